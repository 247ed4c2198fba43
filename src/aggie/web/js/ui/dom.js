/** Build elements. Text only ever goes in as text nodes, so a name can never become markup. */

import { leadingTo } from "./address.js";

/**
 * @template {Element} E
 * @param {E} element
 * @param {Values} attributes `onclick` and the like are listeners; false and null are left out
 * @param {Child[]} children
 */
function populate(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") {
      element.addEventListener(name.slice(2), /** @type {EventListener} */ (value));
    } else if (value !== false && value != null) {
      element.setAttribute(name, value === true ? "" : String(value));
    }
  }
  return fill(element, ...children);
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Values} [attributes]
 * @param {Child[]} children
 */
export function h(tag, attributes = {}, ...children) {
  return populate(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} K
 * @param {K} tag
 * @param {Values} [attributes]
 * @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return populate(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * @template {Element} E
 * @param {E} element
 * @param {Child[]} children
 */
export function fill(element, ...children) {
  element.replaceChildren(.../** @type {(Node | string)[]} */ (children.filter(Boolean)));
  return element;
}

/**
 * Fill an element again without losing the keyboard's place. Controls are matched by `data-do`.
 * @param {HTMLElement} element
 * @param {Child[]} children
 */
export function refill(element, ...children) {
  const active = document.activeElement;
  const name = element.contains(active) ? active?.getAttribute("data-do") : null;
  fill(element, ...children);
  const successor = name && element.querySelector(`[data-do="${CSS.escape(name)}"]`);
  if (successor instanceof HTMLElement) successor.focus();
  if (successor instanceof HTMLInputElement && active instanceof HTMLInputElement && active.type === "text") {
    successor.setSelectionRange(active.selectionStart, active.selectionEnd);
  }
}

/**
 * As `refill`, unless it would look the same: that would swallow a tap that is under way, and be read out again.
 * @param {HTMLElement} element
 * @param {Child[]} children
 */
export function redraw(element, children) {
  const next = h("div", {}, ...children);
  if (next.innerHTML !== element.innerHTML) refill(element, ...next.childNodes);
}

/**
 * @param {string} name what the button does, for `refill`
 * @param {Child | Child[]} label
 * @param {() => unknown} onclick
 * @param {Values} [attributes]
 */
export function button(name, label, onclick, attributes = {}) {
  return h("button", { type: "button", "data-do": name, onclick, ...attributes }, ...[label].flat());
}

/**
 * A link to another screen, which looks like a button.
 * @param {string} path
 * @param {Child} label
 * @param {Values} [attributes]
 */
export function link(path, label, attributes = {}) {
  return h("a", { class: "button", ...leadingTo(path), ...attributes }, label);
}
