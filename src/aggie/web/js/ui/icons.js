/** Buttons with a line drawing and a one-word caption. */

import { button, fill, h, svg } from "./dom.js";
import { t } from "./words.js";

const PATHS = {
  menu: "M4 7h16M4 12h16M4 17h16",
  close: "M6 6l12 12M18 6L6 18",
  chat: "M4 5h16v11H10l-5 4v-4H4z",
  rules: "M12 6c-2-2-6-2-9-1v13c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v13",
  again: "M5 12a7 7 0 1 0 2.5-5.4M6 3v4.5h4.5",
  earlier: "M15 5l-7 7 7 7",
  later: "M9 5l7 7-7 7",
  more: "M5 9l7 7 7-7",
  top: "M5 15l7-7 7 7",
  log: "M9 7h11M9 12h11M9 17h11M4 7h1M4 12h1M4 17h1",
  home: "M4 11l8-7 8 7M6 10v10h12V10",
  door: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18",
  pause: "M9 6v12M15 6v12",
  resume: "M8 5l11 7-11 7z",
  screen: "M4 7h16M4 17h16M9 4v6M15 14v6",
  above: "M4 4h16v16H4zM9 9h6v6H9z",
  tilted: "M2 19h20v-4h-3v-4h-3V7H8v4H5v4H2z",
};

/** @typedef {keyof typeof PATHS} IconName */

/**
 * @param {IconName} name
 * @param {string} label what it does, in full
 * @param {() => unknown} onclick
 */
export function iconButton(name, label, onclick) {
  return showIcon(button(name, [], onclick, { class: "icon" }), name, label);
}

/**
 * @param {HTMLButtonElement} element
 * @param {IconName} name
 * @param {string} label
 */
export function showIcon(element, name, label) {
  const caption = t(`icon.${name}`);
  // Someone who works the page by voice says the word that they see.
  const hasCaption = label.toLowerCase().includes(caption.toLowerCase());
  element.setAttribute("aria-label", hasCaption ? label : `${caption}, ${label}`);
  element.title = label;
  if (element.textContent === caption) return element;
  const drawing = svg("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: PATHS[name] }));
  return fill(element, drawing, h("span", {}, caption));
}
