/** A question for each of a game's options. The server says which there are, and their usual answers. */

import { h } from "../ui/dom.js";
import { choice, segments, toggle } from "../ui/fields.js";
import { has, list, t } from "../ui/words.js";

const ASKED_WITH_THE_SEATS = ["players", "team_size"];

/**
 * @param {GameInfo} game
 * @param {BoardInfo} info
 * @param {(changes: (rules: Values) => Values) => unknown} change
 */
export function questions(game, info, change) {
  /** @param {RuleOption} option */
  const question = (option) => {
    const { name } = option;
    const answers = field(option, info.rules[name], info.defaults[name], (answer) =>
      change((rules) => ({ [name]: answer(rules[name]) })),
    );
    const note = info.idle.includes(name) && h("small", {}, t("editor.idle"));
    return h("div", { class: name in info.chosen ? "question changed" : "question" }, answers, note);
  };
  return Object.entries(game.topics).flatMap(([topic, names]) => [
    h("h2", { class: "topic" }, t(`topic.${topic}`)),
    has(`topic.${topic}.${game.name}`) && h("p", {}, t(`topic.${topic}.${game.name}`)),
    ...names.flatMap((name) => game.options.filter((option) => option.name === name).map(question)),
  ]);
}

/**
 * The options whose answers are not a preset's. A preset that names no board goes with any.
 * @param {BoardInfo} info
 * @param {Values} preset
 */
export function differences({ rules, defaults, board }, preset) {
  const isFree = (/** @type {string} */ name) =>
    ASKED_WITH_THE_SEATS.includes(name) || (name in board.rules && !(name in preset));
  const differs = (/** @type {string} */ name) => String(rules[name]) !== String(preset[name] ?? defaults[name]);
  return Object.keys(rules).filter((name) => !isFree(name) && differs(name));
}

/**
 * @param {string} name
 * @param {unknown} answer
 * @returns {string}
 */
export function answerInWords(name, answer) {
  if (Array.isArray(answer))
    return answer.length ? list(answer.map((one) => answerInWords(name, one))) : t("answer.none");
  const key = [`option.${name}.${answer}`, `answer.${answer}`].find(has);
  return key ? t(key) : String(answer);
}

/**
 * @param {RuleOption} option
 * @param {unknown} chosen
 * @param {unknown} usual
 * @param {(answer: (latest: unknown) => unknown) => unknown} set
 */
function field({ name, values }, chosen, usual, set) {
  const question = t(`option.${name}`);
  const wording = (/** @type {unknown} */ value) => answerInWords(name, value);
  if (Array.isArray(chosen) && Array.isArray(usual)) {
    const boxes = values.map((value) =>
      toggle(`${name}-${value}`, wording(value), chosen.includes(value), (on) =>
        set((latest) => values.filter((other) => (other === value ? on : [latest].flat().includes(other)))),
      ),
    );
    const usually = t("editor.usually", { answer: wording(usual) });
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
