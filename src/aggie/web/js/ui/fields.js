/** Labelled form controls. */

import { fill, h } from "./dom.js";

export const LONGEST_NAME = 40;
export const LONGEST_TITLE = 80;

/**
 * @template T
 * @param {string} name
 * @param {string} label
 * @param {[T, string][]} options each a value and its wording
 * @param {T} chosen
 * @param {(value: T) => unknown} onchange
 */
export function choice(name, label, options, chosen, onchange) {
  const select = h(
    "select",
    { "data-do": name },
    ...options.map(([value, text]) => h("option", { value: String(value), selected: value === chosen }, text)),
  );
  // Most browsers cut a long answer short, so it is shown in an element that wraps, under the unseen control.
  const wording = () => options[select.selectedIndex]?.[1];
  const answer = h("span", { "aria-hidden": "true" }, wording());
  select.addEventListener("change", () => {
    fill(answer, wording());
    onchange(options[select.selectedIndex][0]);
  });
  return h("label", { class: "field" }, h("span", {}, label), h("div", { class: "drop-down" }, select, answer));
}

/**
 * @param {string} name
 * @param {string} label
 * @param {boolean} checked
 * @param {(checked: boolean) => unknown} onchange
 */
export function toggle(name, label, checked, onchange) {
  const input = h("input", { type: "checkbox", "data-do": name, checked, onchange: () => onchange(input.checked) });
  return h("label", { class: "toggle" }, input, h("span", {}, label));
}

/**
 * A row of large radio buttons.
 * @template T
 * @param {string} name
 * @param {string} label
 * @param {[T, string][]} options
 * @param {T} chosen
 * @param {(value: T) => unknown} onchange
 */
export function segments(name, label, options, chosen, onchange) {
  const radios = options.map(([value, text]) => {
    const attributes = { name, "data-do": `${name}-${value}`, checked: value === chosen };
    const input = h("input", { type: "radio", ...attributes, onchange: () => onchange(value) });
    return h("label", {}, input, h("span", {}, text));
  });
  return h("fieldset", {}, h("legend", {}, label), h("div", { class: "segments" }, ...radios));
}

/**
 * @param {string} name
 * @param {string} label
 * @param {Values} attributes
 */
export function textField(name, label, attributes) {
  const input = h("input", { type: "text", "data-do": name, dir: "auto", autocomplete: "off", ...attributes });
  return { input, element: h("label", { class: "field" }, h("span", {}, label), input) };
}

/**
 * A form whose button cannot be pressed again until `submit` has finished.
 * @param {Values} attributes
 * @param {() => Promise<unknown>} submit
 * @param {Child[]} children
 */
export function form(attributes, submit, ...children) {
  let busy = false;
  const onsubmit = async (/** @type {Event} */ event) => {
    event.preventDefault();
    if (busy) return;
    busy = true;
    await submit().finally(() => {
      busy = false;
    });
  };
  return h("form", { ...attributes, onsubmit }, ...children);
}
