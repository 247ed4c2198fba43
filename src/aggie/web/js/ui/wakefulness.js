/** Keep the screen on. Browsers allow it only on HTTPS or localhost, and only while the page is in sight. */

import { onLeaving } from "../transport/visit.js";

// A game can wait for days, and a forgotten tablet must not be kept lit for it.
const AFTER_A_MOVE = 15 * 60_000;

let isWanted = false;
let timer = 0;
/** @type {WakeLockSentinel | null} */
let lock = null;
let changing = Promise.resolve();

export function stayAwake() {
  want(true);
}

export function stayAwakeForAWhile() {
  want(true);
  timer = setTimeout(letSleep, AFTER_A_MOVE);
}

export function letSleep() {
  want(false);
}

/** @param {boolean} wanted */
function want(wanted) {
  clearTimeout(timer);
  isWanted = wanted;
  onLeaving(letSleep);
  follow();
}

function follow() {
  changing = changing.then(async () => {
    const isHeld = lock?.released === false;
    if (isHeld && !isWanted) await lock?.release();
    // It is refused when the battery is low, for one.
    if (!isHeld && isWanted && !document.hidden) lock = await navigator.wakeLock?.request("screen").catch(() => null);
  });
}

// The browser takes the lock away whenever the page is hidden.
document.addEventListener("visibilitychange", follow);
