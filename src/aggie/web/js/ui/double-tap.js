/** The second half of a double tap would land on whatever has taken the place of the first. */

const MILLISECONDS = 500;

/**
 * It goes by time and place, because iOS does not count clicks in `event.detail`.
 * @param {number} slop in pixels
 * @returns {(event: PointerEvent) => boolean} to be told of every press: true if this one repeats the last
 */
export function doubleTapDetector(slop) {
  /** @type {PointerEvent | null} */
  let first = null;
  return (event) => {
    const isSoon = first !== null && event.timeStamp - first.timeStamp < MILLISECONDS;
    const isNear = first !== null && Math.hypot(event.clientX - first.clientX, event.clientY - first.clientY) < slop;
    first = isSoon && isNear ? null : event;
    return isSoon && isNear;
  };
}

const FINGERTIP = 32;

/**
 * Buttons that stay where they are can still be pressed as fast as anyone likes.
 * @param {HTMLElement} area
 */
export function ignoreSecondTaps(area) {
  const isSecond = doubleTapDetector(FINGERTIP);
  /** @type {HTMLElement | null} */
  let pressed = null;
  let isStray = false;
  area.addEventListener("pointerdown", (event) => {
    isStray = isSecond(event) && !(pressed?.isConnected && !pressed.hidden);
    pressed = event.target instanceof Element ? event.target.closest("button") : null;
  });
  area.addEventListener("keydown", () => {
    isStray = false;
  });
  const swallow = (/** @type {Event} */ event) => {
    if (!isStray) return;
    isStray = false;
    event.stopPropagation();
    event.preventDefault();
  };
  area.addEventListener("click", swallow, { capture: true });
}
