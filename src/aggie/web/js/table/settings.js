/** How a table is run: the same fields when a game is set up and while it is played. */

import { h } from "../ui/dom.js";
import { choice, segments, toggle } from "../ui/fields.js";
import { tablePace } from "../ui/pace.js";
import { t } from "../ui/words.js";

/**
 * @param {boolean} hasBots
 * @returns {Settings}
 */
export function familySettings(hasBots) {
  return {
    undo: true,
    hints: true,
    auto: hasBots ? "forced" : "passes",
    pace: tablePace(),
    turn_seconds: null,
    strict: false,
    grace_seconds: 5,
    entropy_seconds: 5,
  };
}

const ASKED = /** @type {const} */ (["undo", "hints", "auto", "turn_seconds", "strict", "grace_seconds"]);
const DAY = 86_400;
const DAY_LIMITS = [1, 2, 3, 7].map((days) => days * DAY);
const TURN_SECONDS = [15, 30, 60, 120, 600, ...DAY_LIMITS];
const GRACE_SECONDS = [2, 5, 10, 20];

/** @param {Settings} settings */
export const askedOf = ({ strict }) => ASKED.filter((name) => strict || name !== "grace_seconds");

/** @param {Settings} settings */
export const isSlow = ({ auto }) => auto === "rolls";

/**
 * @param {number} count
 * @returns {[number, string]}
 */
function seconds(count) {
  if (count % DAY === 0 && count) return [count, t("days", { count: count / DAY })];
  return [count, count % 60 ? t("seconds", { count }) : t("minutes", { count: count / 60 })];
}

/**
 * The one choice that sets a table up for people who are seldom there together.
 * @param {Settings} settings changed in place
 * @param {() => unknown} onchange
 */
export function slowGameFields(settings, onchange) {
  /** @param {Partial<Settings>} changes */
  const change = (changes) => {
    Object.assign(settings, changes);
    onchange();
  };
  /** @type {[string, string][]} */
  const whens = ["together", "slow"].map((when) => [when, t(`setup.when.${when}`)]);
  const chooseWhen = (/** @type {string} */ when) =>
    change({ auto: when === "slow" ? "rolls" : "passes", turn_seconds: null, strict: false });
  const limit = settings.turn_seconds;
  const limits = [...new Set([...DAY_LIMITS, ...(limit ? [limit] : [])])].map(seconds);
  /** @type {[number | null, string][]} */
  const answers = [[null, t("settings.no_timer")], ...limits];
  return [
    segments("when", t("setup.when"), whens, isSlow(settings) ? "slow" : "together", chooseWhen),
    isSlow(settings) && h("p", {}, t("setup.when.slow.about")),
    isSlow(settings) && choice("days", t("setup.days"), answers, limit, (turn_seconds) => change({ turn_seconds })),
  ];
}

/**
 * The answers that a setting offers, with its present one. A switch has none.
 * @param {string} name
 * @param {unknown} value
 * @returns {[unknown, string][]}
 */
function answersFor(name, value) {
  /** @type {Record<string, [unknown, string][]>} */
  const offered = {
    auto: ["never", "passes", "forced", "rolls"].map((one) => [one, t(`settings.auto.${one}`)]),
    turn_seconds: [[null, t("settings.no_timer")], ...TURN_SECONDS.map(seconds)],
    grace_seconds: GRACE_SECONDS.map(seconds),
  };
  if (typeof value === "boolean") return [];
  const answers = offered[name] ?? [];
  return answers.some(([one]) => one === value) ? answers : [...answers, seconds(Number(value))];
}

/**
 * @param {Settings} settings changed in place
 * @param {(name: string) => unknown} onchange
 */
export function settingsFields(settings, onchange) {
  return askedOf(settings).map((name) => {
    const value = settings[name];
    /** @param {unknown} answer */
    const set = (answer) => {
      Object.assign(settings, { [name]: answer });
      onchange(name);
    };
    const label = t(`settings.${name}`);
    return typeof value === "boolean"
      ? toggle(name, label, value, set)
      : choice(name, label, answersFor(name, value), value, set);
  });
}

/**
 * @param {Settings} before
 * @param {Settings} after
 * @returns {string} empty if nothing that is asked has changed
 */
export function settingsChanges(before, after) {
  return askedOf(after)
    .filter((name) => before[name] !== after[name])
    .map((name) => settingInWords(after, name))
    .join(" ");
}

/**
 * @param {Settings} settings
 * @param {(typeof ASKED)[number]} name
 */
export function settingInWords(settings, name) {
  const value = settings[name];
  const answer = answersFor(name, value).find(([one]) => one === value)?.[1] ?? t(`answer.${value}`);
  return t("settings.change", { setting: t(`settings.${name}`), answer });
}
