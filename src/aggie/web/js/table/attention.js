/** The chime and the tab's title, when it becomes this device's turn. */

import { sound } from "../ui/sound.js";

let lastAlert = "";

/**
 * @param {string} headline
 * @param {boolean} isYours
 */
export function drawAttention(headline, isYours) {
  document.title = `${isYours ? "● " : ""}${headline} · Aggie`;
  const alert = isYours ? headline : "";
  if (isYours && alert !== lastAlert) sound("turn");
  lastAlert = alert;
}
