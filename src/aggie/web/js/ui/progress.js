/** Work that the server reports on as it goes, a line at a time. */

import { ApiError, LONG_TIMEOUT, send } from "../transport/api.js";
import { fill, h } from "./dom.js";
import { t } from "./words.js";

/** @import { Method, OptionsArgument, Route, StreamedResult } from "../transport/routes.js" */

/**
 * Show progress in `place` until the result comes.
 * @template {Method} M
 * @template {Route<M>} R
 * @param {HTMLElement} place
 * @param {M} method
 * @param {R} route
 * @param {OptionsArgument<M, R>} options
 * @returns {Promise<StreamedResult<M, R>>}
 */
export function callWithProgress(place, method, route, ...[options]) {
  return sendWithProgress(place, t("review.working"), method, route, options ?? {});
}

/**
 * For a route that is not in the schema.
 * @template Result
 * @param {HTMLElement} place
 * @param {string} label
 * @param {Method} method
 * @param {string} route
 * @param {object} options
 * @returns {Promise<Result>}
 */
export function sendWithProgress(place, label, method, route, options) {
  const bar = h("progress", { max: 1 });
  fill(place, h("label", { class: "field" }, h("span", {}, label), bar));
  return send(method, route, { timeout: LONG_TIMEOUT, ...options }, async (response, restartTimeout) => {
    const reader = /** @type {ReadableStream} */ (response.body).pipeThrough(new TextDecoderStream()).getReader();
    let unread = "";
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      restartTimeout();
      const lines = (unread + chunk.value).split("\n");
      unread = lines.pop() ?? "";
      for (const text of lines) {
        /** @type {Schemas["Progress"] | Schemas["ErrorJson"] | {result: Result}} */
        const line = JSON.parse(text);
        if ("error" in line) throw new ApiError(response.status, line.error);
        if ("result" in line) return line.result;
        bar.value = line.progress;
      }
    }
    throw new Error("The answer stopped short.");
  }).finally(() => fill(place));
}
