/** The house-rules editor. The server judges every change, and one that it refuses is explained and put back. */

import { call, callWithRetries, LONG_TIMEOUT } from "../base/api.js";
import { attempt } from "../base/dialog.js";
import { fill, h, refill } from "../base/dom.js";
import { choice, segments, textField } from "../base/fields.js";
import { fileButton } from "../base/files.js";
import { t } from "../base/words.js";
import { questions } from "./questions.js";
import { sharingButtons } from "./sharing.js";

const LONGEST_TITLE = 80;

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
  #given;

  /**
   * Rules that the server refuses, such as those of a mistyped link, give way to the usual ones.
   * @param {Offer} offer
   * @param {HouseRules} houseRules
   */
  static async open(offer, houseRules) {
    const { game, rules } = houseRules;
    const info = await attempt(() => callWithRetries("POST", "/board", { body: { game, rules } }));
    if (info) return new RulesEditor(offer, houseRules, info);
    return new RulesEditor(offer, { game, rules: {} }, await callWithRetries("POST", "/board", { body: { game } }));
  }

  /**
   * @param {Offer} offer
   * @param {HouseRules} houseRules
   * @param {BoardInfo} info
   */
  constructor(offer, { rules = {}, title }, info) {
    super();
    this.info = info;
    this.#offer = offer;
    this.#given = rules;
    const attributes = { value: title, maxlength: LONGEST_TITLE, placeholder: t("editor.title_example") };
    this.#title = textField("title", t("editor.title"), attributes);
    const open = fileButton("open-rules", t("editor.open"), (file) =>
      this.#change(() => call("POST", "/files/rules", { body: file })),
    );
    const sharing = sharingButtons(() => ({ ...this.houseRules, colours: this.colours }));
    this.element = h(
      "details",
      { class: "editor", ontoggle: () => this.#estimate() },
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

  /** Resolves once every change so far has been judged. */
  settled() {
    return this.#changing;
  }

  /** @param {(given: Values) => Promise<Partial<HouseRules>> | Partial<HouseRules>} edit */
  #change(edit) {
    this.#changing = this.#changing.then(async () => {
      await attempt(async () => {
        const { game = this.info.game, rules = {}, title } = await edit(this.#given);
        this.info = await call("POST", "/board", { body: { game, rules } });
        // An answer that is the usual one is left to the server, since it may depend on the next change.
        this.#given = this.info.chosen;
        if (title !== undefined) this.#title.input.value = title ?? "";
        this.dispatchEvent(new Event("rules"));
      });
      this.#draw();
    });
  }

  /** @param {Values} changes */
  #set(changes) {
    this.#change((given) => ({ rules: { ...given, ...changes } }));
  }

  #draw() {
    const game = this.#offer.games.find(({ name }) => name === this.info.game) ?? this.#offer.games[0];
    refill(this.shape, ...this.#shapeFields(game));
    refill(this.#preset, ...this.#presetFields(game));
    refill(this.#questions, ...questions(game, this.info, (changes) => this.#set(changes)));
    this.#estimate();
  }

  /** @param {GameInfo} game */
  #shapeFields({ name, seatings }) {
    const { players, team_size } = this.info.rules;
    /** @type {[string, string][]} */
    const games = this.#offer.games.map((game) => [game.name, t(`game.${game.name}`)]);
    /** @type {[unknown, string][]} */
    const counts = seatings.filter((one) => one.team_size === 1).map((one) => [one.players, String(one.players)]);
    /** @type {[unknown, string][]} */
    const teams = seatings
      .filter((one) => one.players === players)
      .map((one) => [one.team_size, t(`setup.teams.${one.team_size}`)]);
    return [
      segments("game", t("setup.game"), games, name, (game) => this.#change(() => ({ game }))),
      segments("players", t("players"), counts, players, (count) => this.#set({ players: count, team_size: 1 })),
      teams.length > 1 &&
        segments("teams", t("setup.teams"), teams, team_size, (size) => this.#set({ team_size: size })),
    ];
  }

  /** @param {GameInfo} game */
  #presetFields({ presets }) {
    const { players, team_size } = this.info.rules;
    /** @param {Values} rules */
    const text = (rules) => JSON.stringify(Object.entries({ ...rules, players, team_size }).sort());
    const current = Object.keys(presets).find((name) => text(presets[name]) === text(this.info.chosen)) ?? "";
    /** @type {[string, string][]} */
    const options = Object.keys(presets).map((name) => [name, t(`preset.${name}`)]);
    if (!current) options.push(["", t("editor.own")]);
    /** @param {string} name */
    const take = (name) => name && this.#change(() => ({ rules: { ...presets[name], players, team_size } }));
    return [
      choice("preset", t("editor.preset"), options, current, take),
      current && h("small", {}, t(`preset.${current}.about`)),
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
