/** Moving between screens. The document stays, and the address bar says which screen it shows. */

import { host } from "../transport/host.js";

let showScreen = () => {};
let timer = 0;

/** @param {() => void} show the screen that the address names, in place of the last */
export function followAddress(show) {
  showScreen = show;
  // This comes for Back and Forward, and for a link or a typed address that differs only after the #.
  addEventListener("popstate", showAfresh);
  // A page that comes back from the browser's cache would show a game as it used to be.
  addEventListener("pageshow", (event) => event.persisted && location.reload());
}

/** Not at once, so that whatever the old screen still starts ends with its visit. */
export function showAfresh() {
  clearTimeout(timer);
  timer = setTimeout(showScreen);
}

/** The screen's `pathname`, `search` and `hash`. */
export const here = () => new URL(location.origin + host.path());

/** @param {string} path */
export function go(path) {
  if (new URL(path, here()).href !== here().href) history.pushState(null, "", host.hrefTo(path));
  showAfresh();
}

/**
 * Back will not return to this screen.
 * @param {string} path
 */
export function goInstead(path) {
  rewriteAddress(path);
  showAfresh();
}

/**
 * Change the address under the screen, which stays as it is.
 * @param {string} path it may be only a #fragment
 */
export function rewriteAddress(path) {
  const { pathname, search, hash } = new URL(path, here());
  history.replaceState(null, "", host.hrefTo(pathname + search + hash));
}

/**
 * The attributes of a link to a screen. With a key held, it opens elsewhere as any link does.
 * @param {string} path
 */
export function leadingTo(path) {
  /** @param {MouseEvent} event */
  const onclick = (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    go(path);
  };
  return { href: host.hrefTo(path), onclick };
}
