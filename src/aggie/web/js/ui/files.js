/** Open a file from this device, or save one to it. */

import { LONG_TIMEOUT, send } from "../transport/api.js";
import { button, h } from "./dom.js";

/** @import { Method, Options, Route } from "../transport/routes.js" */

const KEPT_MILLISECONDS = 60_000;

/**
 * @param {string} name
 * @param {string} label
 * @param {(file: File) => unknown} onfile
 */
export function fileButton(name, label, onfile) {
  // Without `accept`: phones grey out the kinds of file that they do not know.
  const input = h("input", { type: "file" });
  input.addEventListener("change", () => {
    const file = input.files?.[0];
    if (file) onfile(file);
    input.value = "";
  });
  return button(name, label, () => input.click());
}

/**
 * @template {Method} M
 * @template {Route<M>} R
 * @param {M} method
 * @param {R} route
 * @param {Options<M, R>} options
 * @param {string} name
 */
export async function download(method, route, options, name) {
  saveAs(await send(method, route, { timeout: LONG_TIMEOUT, ...options }, (response) => response.blob()), name);
}

/**
 * @param {Blob} file
 * @param {string} name
 */
export function saveAs(file, name) {
  // A browser would add the ending of any other type to the name.
  const href = URL.createObjectURL(new Blob([file], { type: "application/octet-stream" }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MILLISECONDS);
}
