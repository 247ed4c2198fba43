/** The address of a screen, such as /r/ID. A plain file host knows no such paths, so there it follows a #. */

import { hasServer } from "../transport/host.js";

/** The screen's `pathname`, `search` and `hash`. */
export function here() {
  return new URL(hasServer ? location.href : `${location.origin}/${location.hash.replace(/^#\/?/, "")}`);
}

/** @param {string} path */
export const hrefTo = (path) => (hasServer ? path : `#${path}`);

/** @param {string} path */
export const isHere = (path) => new URL(hrefTo(path), location.href).href === location.href;

/** @param {string} path */
export function go(path) {
  if (isHere(path)) showAfresh();
  else location.assign(hrefTo(path));
}

/**
 * Back will not return to this screen.
 * @param {string} path
 */
export function goInstead(path) {
  location.replace(hrefTo(path));
}

export function showAfresh() {
  if (hasServer) location.reload();
  else dispatchEvent(new Event("hashchange"));
}

/**
 * Change the address under the screen, which stays as it is.
 * @param {string} path it may be only a #fragment
 */
export function rewriteAddress(path) {
  const { pathname, search, hash } = new URL(path, here());
  history.replaceState(null, "", hrefTo(pathname + search + hash));
}

/**
 * Without a server, any change shows the screen afresh.
 * @param {() => unknown} follow
 */
export function onFragmentChange(follow) {
  if (hasServer) addEventListener("hashchange", follow);
}
