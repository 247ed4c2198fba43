/** The house-rules editor. The server judges every change, and one that it refuses is explained and put back. */

import { call, callWithRetries, LONG_TIMEOUT } from "../transport/api.js";
import { attempt, toast } from "../ui/dialog.js";
import { fill, h, refill } from "../ui/dom.js";
import { choice, LONGEST_TITLE, segments, textField } from "../ui/fields.js";
import { fileButton } from "../ui/files.js";
import { explain, t } from "../ui/words.js";
import { BoardPicker, boardName, boardOf, isSameBoard } from "./board-picker.js";
import { answerInWords, differences, questions } from "./questions.js";
import { sharingButtons } from "./sharing.js";

/** @import { GameBoard } from "./board-picker.js" */

/** Dispatches "rules" whenever `info` has changed. */
export class RulesEditor extends EventTarget {
  /** The game and its board, the number of players and the teams. */
  shape = h("div", { class: "stack" });
  /** @type {string[] | undefined} the seats' colours, for printing */
  colours;
  #seating = h("div", { class: "stack" });
  #preset = h("div", { class: "question" });
  #length = h("p", { class: "length", role: "status" });
  #questions = h("div", { class: "stack" });
  #changing = Promise.resolve();
  /** @type {BoardInfo | null} */
  #estimated = null;
  #isEstimating = false;
  #offer;
  #title;
  #pendingChanges = 0;
  #setAside;
  #boards;
  /** @type {GameBoard | null} the last that was chosen by its picture, even if it was the usual one */
  #picked = null;

  /**
   * Rules that the server refuses, such as those of a mistyped link, give way to the usual ones.
   * @param {Offer} offer
   * @param {HouseRules} houseRules
   * @param {Record<string, HouseRules>} setAside each game's rules, for when it is switched to
   */
  static async open(offer, { game, rules, title }, setAside) {
    try {
      const info = await callWithRetries("POST", "/board", { body: { game, rules } });
      return new RulesEditor(offer, info, title, setAside);
    } catch (error) {
      const info = await callWithRetries("POST", "/board", { body: { game } });
      toast(t("editor.refused", { reason: explain(error) }));
      return new RulesEditor(offer, info, "", setAside);
    }
  }

  /**
   * @param {Offer} offer
   * @param {BoardInfo} info
   * @param {HouseRules["title"]} title
   * @param {Record<string, HouseRules>} setAside
   */
  constructor(offer, info, title, setAside) {
    super();
    this.info = info;
    this.#offer = offer;
    this.#setAside = setAside;
    this.#boards = new BoardPicker(offer, (board) => this.#pick(board));
    fill(this.shape, this.#boards.element, this.#seating);
    const attributes = { value: title, maxlength: LONGEST_TITLE, placeholder: t("editor.title_example") };
    this.#title = textField("title", t("editor.title"), attributes);
    const open = fileButton("open-rules", t("editor.open"), (file) =>
      this.#change(() => call("POST", "/files/rules", { body: file })),
    );
    const sharing = sharingButtons(() => ({ ...this.houseRules, colours: this.colours }));
    this.element = h(
      "details",
      { class: "editor", ontoggle: () => this.#toggled() },
      h("summary", {}, t("setup.house_rules")),
      h(
        "div",
        { class: "stack" },
        this.#preset,
        this.#title.element,
        this.#length,
        this.#questions,
        h("div", { class: "menu" }, ...sharing, open),
      ),
    );
    this.#draw();
  }

  /** @returns {HouseRules} */
  get houseRules() {
    return { game: this.info.game, rules: this.info.chosen, title: this.#title.input.value };
  }

  /** @returns {Record<string, HouseRules>} */
  get everyGamesRules() {
    return { ...this.#setAside, [this.info.game]: this.houseRules };
  }

  get #game() {
    return this.#offer.games.find(({ name }) => name === this.info.game) ?? this.#offer.games[0];
  }

  /** Resolves once every change so far has been judged. */
  settled() {
    return this.#changing;
  }

  /**
   * Changes are judged one after another, each from the answer to the one before.
   * @param {() => Promise<Partial<HouseRules>> | Partial<HouseRules>} edit
   */
  #change(edit) {
    this.#pendingChanges++;
    this.#changing = this.#changing.then(async () => {
      await attempt(async () => {
        const { game = this.info.game, rules = {}, title } = await edit();
        const info = await callWithRetries("POST", "/board", { body: { game, rules } });
        this.#setAside = this.everyGamesRules;
        this.#tellOfAnotherBoard(boardOf(info));
        this.info = info;
        if (title !== undefined) this.#title.input.value = title ?? "";
        this.dispatchEvent(new Event("rules"));
      });
      // Drawing sooner would take back the ticks that are still on their way.
      if (--this.#pendingChanges === 0) this.#draw();
    });
  }

  /**
   * An answer that is the usual one is left to the server, since it may depend on the next change.
   * @param {(rules: BoardInfo["rules"]) => Values} changes
   */
  #set(changes) {
    this.#change(() => ({ rules: { ...this.info.chosen, ...changes(this.info.rules) } }));
  }

  /** @param {GameBoard} board that some other answer has brought with it */
  #tellOfAnotherBoard(board) {
    const isExpected = [boardOf(this.info), this.#picked].some((one) => one && isSameBoard(one, board));
    if (!isExpected) toast(t("boards.changed", { board: boardName(board) }));
    if (this.#picked && !isSameBoard(this.#picked, board)) this.#picked = null;
  }

  /**
   * Each game has its own rules, but the same people play.
   * @param {GameBoard} board
   */
  #pick(board) {
    this.#change(() => {
      const { players, team_size } = this.info.rules;
      const { rules, title = "" } = this.everyGamesRules[board.game] ?? {};
      this.#picked = board;
      return { game: board.game, rules: { ...rules, ...board.rules, players, team_size }, title };
    });
  }

  /** The board's rules, unless nobody has chosen it. The usual board depends on the number of players. */
  #chosenBoard() {
    const { board, chosen } = this.info;
    const isChosen = this.#picked || Object.keys(board.rules).some((name) => name in chosen);
    return isChosen ? board.rules : {};
  }

  /** @param {Values} preset */
  #namesABoard(preset) {
    return Object.keys(this.info.board.rules).some((name) => name in preset);
  }

  /**
   * The board stays if it has room for them.
   * @param {number} players
   */
  #rulesFor(players) {
    const { presets, boards } = this.#game;
    // A preset may insist on an answer that is the usual one only for some numbers of players.
    const preset = Object.values(presets).find((one) => !differences(this.info, one).length) ?? {};
    const hasRoom = (/** @type {Schemas["BoardShape"]} */ board) => players <= board.most_players;
    const chosen = this.#namesABoard(preset) ? {} : this.#chosenBoard();
    const mustChange = Object.keys(chosen).length > 0 && !hasRoom(this.info.board);
    return { ...preset, ...(mustChange ? boards.find(hasRoom)?.rules : chosen), players, team_size: 1 };
  }

  /** @returns {string} the preset from which the rules differ least */
  #nearestPreset() {
    const { presets } = this.#game;
    const distance = (/** @type {string} */ name) => differences(this.info, presets[name]).length;
    return Object.keys(presets).sort((one, other) => distance(one) - distance(other))[0];
  }

  /**
   * The board stays, unless this preset names one or it came with the last.
   * @param {string} name
   */
  #takePreset(name) {
    this.#change(() => {
      const { presets } = this.#game;
      const { players, team_size } = this.info.rules;
      const cameWithPreset = !this.#picked && this.#namesABoard(presets[this.#nearestPreset()]);
      const board = cameWithPreset || this.#namesABoard(presets[name]) ? {} : this.#chosenBoard();
      return { rules: { ...presets[name], ...board, players, team_size } };
    });
  }

  #toggled() {
    this.element.closest(".setup")?.classList.toggle("editing", this.element.open);
    this.#estimate();
  }

  #draw() {
    const game = this.#game;
    this.#boards.show(this.info);
    refill(this.#seating, ...this.#seatingFields(game));
    refill(this.#preset, ...this.#presetFields(game));
    refill(this.#questions, ...questions(game, this.info, (changes) => this.#set(changes)));
    this.#estimate();
  }

  /** @param {GameInfo} game */
  #seatingFields({ seatings }) {
    const { players, team_size } = this.info.rules;
    /** @type {[number, string][]} */
    const counts = seatings.filter((one) => one.team_size === 1).map((one) => [one.players, String(one.players)]);
    /** @type {[unknown, string][]} */
    const teams = seatings
      .filter((one) => one.players === players)
      .map((one) => [one.team_size, t(`setup.teams.${one.team_size}`)]);
    return [
      segments("players", t("players"), counts, Number(players), (count) => this.#set(() => this.#rulesFor(count))),
      teams.length > 1 &&
        segments("teams", t("setup.teams"), teams, team_size, (size) => this.#set(() => ({ team_size: size }))),
    ];
  }

  /** @param {GameInfo} game */
  #presetFields({ presets }) {
    const nearest = this.#nearestPreset();
    const changes = differences(this.info, presets[nearest]);
    const ofRules = changes.filter((name) => !(name in this.info.board.rules));
    const otherBoard = ofRules.length < changes.length && h("li", {}, h("b", {}, boardName(boardOf(this.info))));
    const current = changes.length ? "" : nearest;
    /** @param {string} name */
    const change = (name) =>
      h("li", {}, `${t(`option.${name}`)} `, h("b", {}, answerInWords(name, this.info.rules[name])));
    /** @type {[string, string][]} */
    const options = Object.keys(presets).map((name) => [name, t(`preset.${name}`)]);
    if (!current) options.push(["", t("editor.own")]);
    return [
      choice("preset", t("editor.preset"), options, current, (name) => name && this.#takePreset(name)),
      current && h("small", {}, t(`preset.${current}.about`)),
      !current && h("small", {}, t("editor.differs", { preset: t(`preset.${nearest}`) })),
      !current && h("ul", { class: "differences" }, otherBoard, ...ofRules.map(change)),
    ];
  }

  /** One simulation at a time, and none until someone looks. */
  async #estimate() {
    if (this.#isEstimating) return;
    this.#isEstimating = true;
    while (this.element.open && this.#estimated !== this.info) {
      const { game, chosen } = this.info;
      this.#estimated = this.info;
      fill(this.#length, t("length.working"));
      const length = await call("POST", "/length", { body: { game, rules: chosen }, timeout: LONG_TIMEOUT }).catch(
        () => null,
      );
      fill(this.#length, ...(length ? lengthInWords(length) : []));
    }
    this.#isEstimating = false;
  }
}

/** @param {GameLength} length */
function lengthInWords({ rolls, minutes, at_least, long }) {
  const time = minutes > 90 ? t("hours", { count: Math.round(minutes / 60) }) : t("minutes", { count: minutes });
  return [
    t(at_least ? "length.at_least" : "length.about", { time, rolls }),
    long && h("strong", { class: "warning" }, t("length.long")),
  ];
}
