/** Keep an element of the page over a point of the board. */

/** @import { Board } from "./board.js" */

/**
 * @param {HTMLElement} element which is about to be shown
 * @param {Board} board
 * @param {() => Point} pointOf
 * @param {AbortSignal} signal says that the element has gone
 */
export function pin(element, board, pointOf, signal) {
  const place = () => {
    const toScreen = board.surface.getScreenCTM();
    if (!toScreen) return;
    const { x, y } = new DOMPoint(...pointOf()).matrixTransform(toScreen);
    const { left, top } = element.offsetParent?.getBoundingClientRect() ?? { left: 0, top: 0 };
    const pixels = { "--x": x - left, "--y": y - top, "--hole": toScreen.a };
    for (const [name, value] of Object.entries(pixels)) element.style.setProperty(name, `${value}px`);
  };
  place();
  const sizes = new ResizeObserver(place);
  sizes.observe(board.element);
  signal.addEventListener("abort", () => sizes.disconnect());
  board.element.addEventListener("redrawn", place, { signal });
}
