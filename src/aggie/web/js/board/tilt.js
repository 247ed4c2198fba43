/** How far a stepped board may be tilted in the room that it has, with no hole harder to hit for it. */

/**
 * In the board's units, where neighbouring holes in the front row are 1 apart.
 * @typedef {object} Tilt
 * @property {number} depth from one row to the next on the same level
 * @property {number} rise how far up the screen each level is lifted
 * @property {number} taper how much narrower the back of the board is than its front
 * @property {number} thickness how much of the plank's front edge shows
 *
 * @typedef {{width: number, height: number}} Box in pixels
 */

/** The wood beyond the outermost holes. */
export const MARGIN = 0.6;
/** @type {Tilt} */
export const FROM_ABOVE = { depth: 1, rise: 0, taper: 0, thickness: 0 };
/** @type {Tilt} for a board that nobody taps */
export const STEEP = { depth: 0.96, rise: 0.26, taper: 0.14, thickness: 0.4 };

// Holes this many pixels apart are easy for any finger.
const ROOMY = 34;
// Any closer, and a marble would begin to cover the hole behind it.
const CLOSEST = 0.74;
const SHALLOWEST = 0.92;
const DEEPEST = 1.18;
const HIGHEST_RISE = 0.3;
const THINNEST = 0.16;

/**
 * The rows at the back are the closest. They stay as far apart as on the whole board laid flat in the same box.
 * @param {Box} box
 * @param {number} outermost from the middle to the farthest row of holes
 * @param {number} flatSpan the width of the whole board laid flat
 * @returns {Tilt}
 */
export function tiltFor({ width, height }, outermost, flatSpan) {
  const flatSpacing = Math.min(width, height) / flatSpan;
  const thickness = flatSpacing > ROOMY ? STEEP.thickness : THINNEST;
  const edges = 2 * MARGIN + thickness;
  const scale = Math.min(width / (2 * (outermost + MARGIN)), height / (2 * outermost * SHALLOWEST + edges));
  const depth = Math.min((height / scale - edges) / (2 * outermost), DEEPEST);
  const closest = Math.max(Math.min(flatSpacing, ROOMY) / scale, CLOSEST);
  const rise = Math.max(0, Math.min(depth - closest, HIGHEST_RISE));
  return { depth, rise, taper: Math.min(1 - closest, STEEP.taper), thickness };
}
