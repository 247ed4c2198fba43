/** How long things take: one speed, for this screen's marbles and for the bots of the tables that it hosts. */

import { onLeaving } from "../transport/visit.js";
import { prefs, savePrefs } from "./prefs.js";

/** @type {Record<string, number>} */
export const SLOWNESS = { slow: 2, normal: 1, fast: 0.5, instant: 0 };
const SECONDS_A_PACE = 1.1;
const HASTE = 0.25;

const stillness = matchMedia("(prefers-reduced-motion: reduce)");
let isHurried = false;

/** @type {string | null} */
let roomSpeed = null;

export const speed = () => roomSpeed ?? prefs.speed;
const slowness = () => SLOWNESS[speed()] ?? 1;

/** The table's setting that goes with this screen's speed. */
export const tablePace = () => SECONDS_A_PACE * slowness();

/** @param {string} name */
export function chooseSpeed(name) {
  savePrefs({ speed: name });
  forgetRoomSpeed();
}

function forgetRoomSpeed() {
  roomSpeed = null;
}

/**
 * A room keeps its speed, and its host's screen takes that on. A program's table has none of its own.
 * @param {number} pace
 */
export function followRoomSpeed(pace) {
  const gap = (/** @type {string} */ name) => Math.abs(SECONDS_A_PACE * SLOWNESS[name] - pace);
  roomSpeed = pace ? Object.keys(SLOWNESS).sort((a, b) => gap(a) - gap(b))[0] : null;
  onLeaving(forgetRoomSpeed);
}

/** @param {boolean} wanted */
export function setHurried(wanted) {
  isHurried = wanted;
}

/**
 * For what deserves its moment, however impatient the player is.
 * @param {number} paces
 * @returns {number} milliseconds
 */
export function unhurried(paces) {
  return document.hidden ? 0 : paces * tablePace() * 1000;
}

/** @type {typeof unhurried} */
export function paced(paces) {
  return unhurried(paces) * (isHurried ? HASTE : 1);
}

export function mayAnimate() {
  return paced(1) > 0 && !stillness.matches;
}
