/** How a table is run: the same fields when a game is set up and while it is played. */

import { call } from "../base/api.js";
import { attempt, openSheet } from "../base/dialog.js";
import { choice, toggle } from "../base/fields.js";
import { t } from "../base/words.js";

/** @type {Settings} */
export const FAMILY_SETTINGS = {
  undo: true,
  hints: true,
  auto: "passes",
  pace: 1.1,
  turn_seconds: null,
  strict: false,
  grace_seconds: 5,
  entropy_seconds: 5,
};

const PACES = { slow: 1.8, normal: FAMILY_SETTINGS.pace, fast: 0.5, instant: 0 };
const TURN_SECONDS = [15, 30, 60, 120, 600];
const GRACE_SECONDS = [2, 5, 10, 20];

/**
 * @param {Settings} settings changed in place
 * @param {() => unknown} [onchange]
 */
export function settingsFields(settings, onchange) {
  /** @type {(name: keyof Settings) => (value: unknown) => unknown} */
  const set = (name) => (value) => {
    Object.assign(settings, { [name]: value });
    onchange?.();
  };
  /** @type {(name: keyof Settings, options: [unknown, string][]) => HTMLElement} */
  const pick = (name, options) => {
    const isListed = options.some(([value]) => value === settings[name]);
    const all = isListed ? options : [...options, seconds(Number(settings[name]))];
    return choice(name, t(`settings.${name}`), all, settings[name], set(name));
  };
  return [
    toggle("undo", t("settings.undo"), settings.undo, set("undo")),
    toggle("hints", t("settings.hints"), settings.hints, set("hints")),
    pick(
      "auto",
      ["never", "passes", "forced"].map((value) => [value, t(`settings.auto.${value}`)]),
    ),
    pick(
      "pace",
      Object.entries(PACES).map(([name, value]) => [value, t(`screen.speed.${name}`)]),
    ),
    pick("turn_seconds", [[null, t("settings.no_timer")], ...TURN_SECONDS.map(seconds)]),
    toggle("strict", t("settings.strict"), settings.strict, set("strict")),
    pick("grace_seconds", GRACE_SECONDS.map(seconds)),
  ];
}

/** @type {(count: number) => [number, string]} */
const seconds = (count) => [count, count % 60 ? t("seconds", { count }) : t("minutes", { count: count / 60 })];

/** @param {Room} room */
export function openTableSettings(room) {
  const settings = { ...room.settings };
  const save = () => attempt(() => call("PATCH", "/rooms/{room_id}", { room_id: room.id, body: { settings } }));
  openSheet(t("settings.title"), ...settingsFields(settings, save));
}
