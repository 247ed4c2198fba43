/** This browser's own notes. A browser may refuse to keep them, and the page works without. */

/**
 * @template T
 * @param {string} key
 * @param {T} fallback
 * @returns {T}
 */
export function loadLocal(key, fallback) {
  try {
    return JSON.parse(localStorage.getItem(`aggie.${key}`) ?? "null") ?? fallback;
  } catch {
    return fallback;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 */
export function saveLocal(key, value) {
  try {
    localStorage.setItem(`aggie.${key}`, JSON.stringify(value));
  } catch {
    // Private browsing, or a full store.
  }
}
