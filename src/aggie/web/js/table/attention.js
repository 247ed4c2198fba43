/** The chime and the tab's title, when it becomes this device's turn. */

import { visit } from "../transport/visit.js";
import { sound } from "../ui/sound.js";

/** @type {WeakMap<AbortSignal, string>} by visit, so that the same turn in another room chimes too */
const lastAlert = new WeakMap();

/**
 * @param {string} headline
 * @param {boolean} isYours
 */
export function drawAttention(headline, isYours) {
  document.title = `${isYours ? "● " : ""}${headline} · Aggie`;
  const alert = isYours ? headline : "";
  if (isYours && alert !== lastAlert.get(visit())) sound("turn");
  lastAlert.set(visit(), alert);
}
