/** One stay on a screen. The document outlives it, so whatever a screen starts must end with its visit. */

let leaving = new AbortController();

/** It is aborted when this screen is left. */
export const visit = () => leaving.signal;

/** @param {() => unknown} tidyUp */
export function onLeaving(tidyUp) {
  visit().addEventListener("abort", tidyUp);
}

export function endVisit() {
  const ended = leaving;
  leaving = new AbortController();
  ended.abort();
}

/**
 * Whatever waits for this is never continued once its screen has been left, as in a document that is gone.
 * @template T
 * @param {Promise<T>} work
 * @returns {Promise<T>}
 */
export function duringThisVisit(work) {
  const signal = visit();
  return work.finally(() => signal.aborted && new Promise(() => {}));
}

/** @param {number} milliseconds */
export function sleep(milliseconds) {
  return duringThisVisit(new Promise((resolve) => setTimeout(resolve, milliseconds)));
}
