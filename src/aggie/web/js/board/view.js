/** Whether this device shows a stepped board tilted or from above. */

import { iconButton } from "../ui/icons.js";
import { loadLocal, saveLocal } from "../ui/storage.js";
import { t } from "../ui/words.js";

/** @import { Geometry } from "./geometry.js" */

const changes = new EventTarget();
let view = loadLocal("view", "tilted");

export const isSeenFromAbove = () => view === "above";

/**
 * @param {() => void} follow
 * @returns {() => void} which stops following
 */
export function onViewChange(follow) {
  changes.addEventListener("change", follow);
  return () => changes.removeEventListener("change", follow);
}

/**
 * It offers the other view. A flat board has only one.
 * @param {{geometry: Geometry}} board
 * @returns {HTMLButtonElement | null}
 */
export function viewButton(board) {
  return board.geometry.isStepped ? otherViewButton() : null;
}

/** @returns {HTMLButtonElement} */
function otherViewButton() {
  const other = isSeenFromAbove() ? "tilted" : "above";
  const control = iconButton(other, t(`view.${other}`), () => {
    view = other;
    saveLocal("view", view);
    changes.dispatchEvent(new Event("change"));
    const hadFocus = document.activeElement === control;
    const successor = otherViewButton();
    control.replaceWith(successor);
    if (hadFocus) successor.focus();
  });
  return control;
}
