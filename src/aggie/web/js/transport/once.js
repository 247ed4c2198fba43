/** Requests that make something. A double tap, or a second try after a lost answer, makes it once. */

import { ApiError, backOff, randomHex } from "./api.js";
import { onLeaving, sleep } from "./visit.js";

const TRIES = 3;

/** @type {Map<string, string>} the id of each wish that has had no answer yet */
const unanswered = new Map();

/**
 * @template T
 * @param {unknown} wish all that tells this request from another
 * @param {(id: string) => Promise<T>} send
 * @returns {Promise<T>}
 */
export async function makeOnce(wish, send) {
  const key = JSON.stringify(wish);
  const id = unanswered.get(key) ?? randomHex(16);
  unanswered.set(key, id);
  onLeaving(() => unanswered.delete(key));
  for (let attempt = 1; ; attempt++) {
    try {
      const answer = await send(id);
      unanswered.delete(key);
      return answer;
    } catch (error) {
      if (!(error instanceof ApiError && error.isTemporary) || attempt === TRIES) throw error;
      await sleep(backOff(attempt));
    }
  }
}
