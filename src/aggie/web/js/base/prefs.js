/** How this screen looks and sounds. */

import { loadLocal, saveLocal } from "./storage.js";

/** @type {Record<string, number>} */
export const SLOWNESS = { slow: 1.7, normal: 1, fast: 0.5, instant: 0 };

export const prefs = {
  language: "",
  theme: "auto",
  speed: "normal",
  sound: true,
  notify: false,
  name: "",
  ...loadLocal("prefs", {}),
};

const darkness = matchMedia("(prefers-color-scheme: dark)");
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {Partial<typeof prefs>} changes */
export function savePrefs(changes) {
  saveLocal("prefs", Object.assign(prefs, changes));
  applyTheme();
}

export function applyTheme() {
  const dark = prefs.theme === "auto" ? darkness.matches : prefs.theme === "dark";
  document.documentElement.dataset.theme = dark ? "dark" : "light";
}

darkness.addEventListener("change", applyTheme);

/** @param {number} milliseconds at normal speed */
export function paced(milliseconds) {
  return document.hidden ? 0 : milliseconds * (SLOWNESS[prefs.speed] ?? 1);
}

export function mayAnimate() {
  return paced(1) > 0 && !stillness.matches;
}
