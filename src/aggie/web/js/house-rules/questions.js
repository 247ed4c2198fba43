/** A question for each of a game's options. The server says which there are, and their usual answers. */

import { h } from "../base/dom.js";
import { choice, segments, toggle } from "../base/fields.js";
import { has, list, t } from "../base/words.js";

const ASKED_WITH_THE_SEATS = ["players", "team_size"];

/**
 * @param {GameInfo} game
 * @param {BoardInfo} info
 * @param {(changes: (rules: Values) => Values) => unknown} change
 */
export function questions(game, info, change) {
  return game.options
    .filter(({ name }) => !ASKED_WITH_THE_SEATS.includes(name))
    .map((option) => {
      const { name } = option;
      const answers = field(option, info.rules[name], info.defaults[name], (answer) =>
        change((rules) => ({ [name]: answer(rules[name]) })),
      );
      const note = info.idle.includes(name) && h("small", {}, t("editor.idle"));
      return h("div", { class: name in info.chosen ? "question changed" : "question" }, answers, note);
    });
}

/**
 * @param {RuleOption} option
 * @param {unknown} chosen
 * @param {unknown} usual
 * @param {(answer: (latest: unknown) => unknown) => unknown} set
 */
function field({ name, values }, chosen, usual, set) {
  const question = t(`option.${name}`);
  /** @param {unknown} value */
  const wording = (value) => {
    const key = [`option.${name}.${value}`, `answer.${value}`].find(has);
    return key ? t(key) : String(value);
  };
  if (Array.isArray(chosen) && Array.isArray(usual)) {
    const boxes = values.map((value) =>
      toggle(`${name}-${value}`, wording(value), chosen.includes(value), (on) =>
        set((latest) => values.filter((other) => (other === value ? on : [latest].flat().includes(other)))),
      ),
    );
    const usually = t("editor.usually", { answer: usual.length ? list(usual.map(wording)) : t("answer.none") });
    return h("fieldset", {}, h("legend", {}, question), h("div", { class: "row" }, ...boxes), h("small", {}, usually));
  }
  /** @type {[unknown, string][]} */
  const answers = values.map((value) => [
    value,
    value === usual ? t("editor.usual", { answer: wording(value) }) : wording(value),
  ]);
  const control = typeof chosen === "string" ? choice : segments;
  return control(name, question, answers, chosen, (value) => set(() => value));
}
