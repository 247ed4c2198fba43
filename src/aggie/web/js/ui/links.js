/** Addresses: those that this page gives to other devices, and the one that it was opened with. */

import { host } from "../transport/host.js";
import { addressForOthers } from "../transport/network.js";
import { button, fill, h } from "./dom.js";
import { textField } from "./fields.js";
import { t } from "./words.js";

/** @param {string} path */
export function fullLink(path) {
  return new URL(host.hrefTo(path), new URL(location.pathname, addressForOthers() ?? location.origin)).href;
}

/** A link at the end of a sentence often arrives with the sentence's punctuation. */
export function tidyAddress() {
  const tidy = location.href.replace(/(?:[.,;:!)]|%3E)+(?=#|&(?:fbclid|utm_)|$)/g, "");
  if (tidy !== location.href) history.replaceState(history.state, "", tidy);
}

/**
 * @param {string} name
 * @param {string} label
 * @param {string} path
 */
export function linkField(name, label, path) {
  const value = fullLink(path);
  const { input, element } = textField(name, label, { value, readonly: true, onfocus: () => input.select() });
  const copy = async () => {
    input.select();
    // Plain HTTP has no clipboard API, but the older command still works there.
    const copied = await Promise.resolve()
      .then(() => navigator.clipboard.writeText(value))
      .then(
        () => true,
        () => document.execCommand("copy"),
      );
    fill(copyButton, t(copied ? "invite.copied" : "invite.copy_yourself"));
  };
  const copyButton = button(`copy-${name}`, t("invite.copy"), copy, { "aria-live": "polite" });
  return h("div", { class: "row link-row" }, element, copyButton);
}

/**
 * For a link that stands by itself.
 * @type {typeof linkField}
 */
export function explainedLinkField(name, label, path) {
  const warning = !addressForOthers() && h("small", {}, t("wifi.this_computer"));
  return h("div", { class: "stack" }, linkField(name, label, path), warning);
}
