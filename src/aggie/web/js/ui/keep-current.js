/** Drawings that follow the room and the table on this screen. */

import { visit } from "../transport/visit.js";
import { attempt } from "./dialog.js";

const changes = new EventTarget();

/**
 * Draw now, and again at each "change" of the source.
 * @type {(source: EventTarget, element: HTMLElement, draw: () => unknown, signal?: AbortSignal) => HTMLElement}
 */
export function following(source, element, draw, signal = visit()) {
  source.addEventListener("change", draw, { signal });
  draw();
  return element;
}

export function noteChange() {
  changes.dispatchEvent(new Event("change"));
}

/**
 * Draw now, and again whenever the basis changes. One drawing ends before the next begins.
 * @param {HTMLElement} element it is followed until it has left the page
 * @param {() => unknown} basis all that a drawing depends on
 * @param {() => Promise<unknown>} draw
 */
export async function keepCurrent(element, basis, draw) {
  /** @type {string | null} */
  let drawn = null;
  let isDrawing = false;
  const catchUp = async () => {
    if (isDrawing) return;
    isDrawing = true;
    while (drawn !== JSON.stringify(basis())) {
      drawn = JSON.stringify(basis());
      await attempt(draw);
      if (!element.isConnected) break;
    }
    isDrawing = false;
  };
  const follow = () => (element.isConnected ? catchUp() : changes.removeEventListener("change", follow));
  await catchUp();
  changes.addEventListener("change", follow);
}
