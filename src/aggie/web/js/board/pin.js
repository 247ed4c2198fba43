/** Keep an element of the page over a hole of the board. */

/** @import { Board } from "./board.js" */

/**
 * @param {HTMLElement} element which is about to be shown, and is forgotten once it has gone
 * @param {Board} board
 * @param {() => Point} pointOf
 */
export function pin(element, board, pointOf) {
  const place = () => {
    const toScreen = board.surface.getScreenCTM();
    if (!element.isConnected || !toScreen) return stop();
    const { x, y } = new DOMPoint(...pointOf()).matrixTransform(toScreen);
    const pixels = { "--x": x, "--y": y, "--hole": toScreen.a };
    for (const [name, value] of Object.entries(pixels)) element.style.setProperty(name, `${value}px`);
  };
  const sizes = new ResizeObserver(place);
  const stop = () => {
    sizes.disconnect();
    board.element.removeEventListener("redrawn", place);
  };
  sizes.observe(board.element);
  board.element.addEventListener("redrawn", place);
}
