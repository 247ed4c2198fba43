/** Taps and drags on a board, in the board's own units. */

import { doubleTapDetector } from "../ui/double-tap.js";
import { distance } from "./geometry.js";

/** @import { Board } from "./board.js" */
/** @import { Piece } from "./pieces.js" */

const DRAG_BEGINS = 0.6;
// In pixels: less than from one hole to the next on a small phone.
const SAME_PLACE = 10;

/**
 * @typedef {object} GestureHandler
 * @property {(point: Point) => void} tap
 * @property {(point: Point | null) => void} [hover] a finger or the mouse is there, and has not yet tapped
 * @property {(point: Point) => Piece | undefined} pickUp
 * @property {(point: Point) => boolean} drop false if the marble goes back
 */

/**
 * @param {Board} board
 * @param {() => GestureHandler | null} gestureHandler whoever is choosing just now
 */
export function watchGestures({ surface, pieces }, gestureHandler) {
  /** @type {Point | null} */
  let start = null;
  /** @type {Piece | undefined} */
  let held;
  let isSecondTap = false;
  const isSecond = doubleTapDetector(SAME_PLACE);

  /** @type {(event: PointerEvent) => Point} */
  const pointOf = ({ clientX, clientY }) => {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(surface.getScreenCTM()?.inverse());
    return [x, y];
  };
  const letGo = () => {
    if (held) pieces.hold(held, null);
    start = null;
    held = undefined;
  };

  surface.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary || event.button !== 0) return;
    start = pointOf(event);
    isSecondTap = isSecond(event);
    surface.setPointerCapture(event.pointerId);
    gestureHandler()?.hover?.(start);
  });
  surface.addEventListener("pointermove", (event) => {
    if (event.isPrimary && (!start || held)) gestureHandler()?.hover?.(pointOf(event));
    if (!start || !event.isPrimary) return;
    if (!held && distance(start, pointOf(event)) > DRAG_BEGINS) held = gestureHandler()?.pickUp(start);
    if (held) pieces.hold(held, pointOf(event));
  });
  surface.addEventListener("pointerup", (event) => {
    if (!start || !event.isPrimary) return;
    if (!held && !isSecondTap) gestureHandler()?.tap(start);
    if (held && gestureHandler()?.drop(pointOf(event))) held = undefined;
    letGo();
  });
  surface.addEventListener("pointercancel", letGo);
  surface.addEventListener("pointerleave", () => gestureHandler()?.hover?.(null));
}
