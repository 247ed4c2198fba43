/** Sheets that open over the page, and toasts: lines of text that pass by. */

import { button, fill, h } from "./dom.js";
import { iconButton } from "./icons.js";
import { explain, t } from "./words.js";

const TOAST_MILLISECONDS = 6000;
const MOST_TOASTS = 3;

const toasts = h("div", { class: "toasts", role: "status" });
/** For a question that stays until it is answered. */
export const pinned = h("div", { class: "pinned" });
document.body.append(toasts, pinned);

/**
 * Open a sheet in place of any other. `signal` is aborted when it closes.
 * @param {string} title
 * @param {Child[]} children
 */
export function openSheet(title, ...children) {
  closeSheet();
  const closing = new AbortController();
  const body = h("div", { class: "sheet-body", tabindex: 0, role: "group", "aria-label": title }, ...children);
  const dialog = h(
    "dialog",
    { "aria-label": title, onclick: (/** @type {Event} */ event) => event.target === dialog && closeSheet() },
    h("div", { class: "sheet-head" }, h("h2", {}, title), iconButton("close", t("close"), closeSheet)),
    h("p", { class: "problem", role: "alert" }),
    body,
    // Behind a modal dialog they would be neither seen nor read out.
    toasts,
    pinned,
  );
  dialog.addEventListener("close", () => {
    remove(dialog);
    closing.abort();
  });
  document.body.append(dialog);
  dialog.showModal();
  return { body, signal: closing.signal };
}

export function closeSheet() {
  const dialog = document.querySelector("dialog");
  if (!dialog) return;
  dialog.close();
  remove(dialog);
}

/** @param {HTMLDialogElement} dialog */
function remove(dialog) {
  if (dialog.contains(toasts)) document.body.append(toasts, pinned);
  dialog.remove();
}

/**
 * @param {string} question
 * @param {string} answer what the button that goes ahead says
 * @param {() => Promise<unknown>} action
 * @param {Child} [field]
 */
export function confirmFirst(question, answer, action, field) {
  const goAhead = () => attempt(() => action().then(closeSheet));
  const buttons = [
    button("cancel", t("cancel"), closeSheet),
    button("yes", answer, goAhead, { class: "primary grave" }),
  ];
  openSheet(answer, h("p", {}, question), field, h("div", { class: "row" }, ...buttons));
}

/** @param {Child[]} children */
export function toast(...children) {
  const element = h("p", { class: "toast" }, ...children);
  toasts.append(element);
  if (toasts.childElementCount > MOST_TOASTS) toasts.firstElementChild?.remove();
  setTimeout(() => element.remove(), TOAST_MILLISECONDS);
}

/**
 * Do something that the server may refuse, and say why if it does.
 * @template T
 * @param {() => Promise<T>} action
 * @returns {Promise<T | undefined>}
 */
export async function attempt(action) {
  const problem = () => document.querySelector("dialog .problem") ?? document.querySelector(".page .problem");
  problem()?.replaceChildren();
  try {
    return await action();
  } catch (error) {
    const place = problem();
    if (place) fill(place, explain(error));
    else toast(explain(error));
  }
}
