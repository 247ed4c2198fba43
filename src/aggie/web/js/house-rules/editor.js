/** The house-rules editor. The server judges every change, and one that it refuses is explained and put back. */

import { call, callWithRetries, LONG_TIMEOUT } from "../transport/api.js";
import { attempt, toast } from "../ui/dialog.js";
import { fill, h, refill } from "../ui/dom.js";
import { choice, LONGEST_TITLE, segments, textField } from "../ui/fields.js";
import { fileButton } from "../ui/files.js";
import { explain, t } from "../ui/words.js";
import { answerInWords, differences, questions } from "./questions.js";
import { sharingButtons } from "./sharing.js";

/** Dispatches "rules" whenever `info` has changed. */
export class RulesEditor extends EventTarget {
  /** The game, the number of players and the teams. */
  shape = h("div", { class: "stack" });
  /** @type {string[] | undefined} the seats' colours, for printing */
  colours;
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

  /** @param {string} game */
  #switchTo(game) {
    this.#change(() => ({ title: "", ...this.everyGamesRules[game], game }));
  }

  #toggled() {
    this.element.closest(".setup")?.classList.toggle("editing", this.element.open);
    this.#estimate();
  }

  #draw() {
    const game = this.#offer.games.find(({ name }) => name === this.info.game) ?? this.#offer.games[0];
    refill(this.shape, ...this.#shapeFields(game));
    refill(this.#preset, ...this.#presetFields(game));
    refill(this.#questions, ...questions(game, this.info, (changes) => this.#set(changes)));
    this.#estimate();
  }

  /** @param {GameInfo} game */
  #shapeFields({ name, seatings, presets }) {
    const { players, team_size } = this.info.rules;
    /** @type {[string, string][]} */
    const games = this.#offer.games.map((game) => [game.name, t(`game.${game.name}`)]);
    /** @type {[unknown, string][]} */
    const counts = seatings.filter((one) => one.team_size === 1).map((one) => [one.players, String(one.players)]);
    /** @type {[unknown, string][]} */
    const teams = seatings
      .filter((one) => one.players === players)
      .map((one) => [one.team_size, t(`setup.teams.${one.team_size}`)]);
    // A preset may insist on an answer that is the usual one only for some numbers of players.
    const presetInUse = () => Object.values(presets).find((preset) => !differences(this.info, preset).length);
    return [
      segments("game", t("setup.game"), games, name, (game) => this.#switchTo(game)),
      segments("players", t("players"), counts, players, (count) =>
        this.#set(() => ({ ...presetInUse(), players: count, team_size: 1 })),
      ),
      teams.length > 1 &&
        segments("teams", t("setup.teams"), teams, team_size, (size) => this.#set(() => ({ team_size: size }))),
    ];
  }

  /** @param {GameInfo} game */
  #presetFields({ presets }) {
    /** @param {string} name */
    const changesFrom = (name) => differences(this.info, presets[name]);
    const [nearest] = Object.keys(presets).sort((one, other) => changesFrom(one).length - changesFrom(other).length);
    const changes = changesFrom(nearest);
    const current = changes.length ? "" : nearest;
    /** @param {string} name */
    const change = (name) =>
      h("li", {}, `${t(`option.${name}`)} `, h("b", {}, answerInWords(name, this.info.rules[name])));
    /** @type {[string, string][]} */
    const options = Object.keys(presets).map((name) => [name, t(`preset.${name}`)]);
    if (!current) options.push(["", t("editor.own")]);
    /** @param {string} name */
    const take = (name) =>
      name &&
      this.#change(() => {
        const { players, team_size } = this.info.rules;
        return { rules: { ...presets[name], players, team_size } };
      });
    return [
      choice("preset", t("editor.preset"), options, current, take),
      current && h("small", {}, t(`preset.${current}.about`)),
      !current && h("small", {}, t("editor.differs", { preset: t(`preset.${nearest}`) })),
      !current && h("ul", { class: "differences" }, ...changes.map(change)),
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
