/** This browser's own notes. A browser may refuse to keep them, and the page works without. */

/**
 * @template T
 * @param {string} key
 * @param {T} fallback
 * @param {"localStorage" | "sessionStorage"} [area]
 * @returns {T}
 */
export function loadLocal(key, fallback, area = "localStorage") {
  try {
    return JSON.parse(window[area].getItem(`aggie.${key}`) ?? "null") ?? fallback;
  } catch {
    return fallback;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 * @param {"localStorage" | "sessionStorage"} [area]
 */
export function saveLocal(key, value, area = "localStorage") {
  try {
    window[area].setItem(`aggie.${key}`, JSON.stringify(value));
  } catch {
    // Private browsing, or a full store.
  }
}
