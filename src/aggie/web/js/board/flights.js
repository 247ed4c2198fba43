/** The ways in which a marble gets from one hole to the next, as keyframes. */

import { between } from "./geometry.js";

const RISING = "cubic-bezier(.2, .6, .4, 1)";
const FALLING = "cubic-bezier(.6, 0, .8, .4)";
const MOST_BOUNCES = 3;
/** The share of a flight over the top that has gone by when the marble is above the summit. */
export const AT_THE_SUMMIT = 0.22;

/** @type {(at: Point, scale?: number, degrees?: number) => string} */
export const placed = ([x, y], scale = 1, degrees = 0) =>
  `translate(${x}px, ${y}px) scale(${scale}) rotate(${degrees}deg)`;

/** @type {(at: Point, height: number) => Point} */
const above = ([x, y], height) => [x, y - height];

/**
 * @param {Point} start
 * @param {Point} end
 * @param {number} [scale] how much larger the marble looks at the top
 * @returns {Keyframe[]}
 */
export function hop(start, end, scale = 1.25) {
  return [
    { transform: placed(start), easing: "ease-in" },
    { transform: placed(above(between(start, end, 0.5), 0.2), scale), easing: "ease-out" },
    { transform: placed(end) },
  ];
}

/**
 * It springs higher than the step, and drops on to it.
 * @param {Point} start
 * @param {Point} end
 * @returns {Keyframe[]}
 */
export function climb(start, end) {
  return [
    { transform: placed(start), easing: RISING },
    { transform: placed(above(between(start, end, 0.75), 0.75), 1.55), easing: FALLING, offset: 0.62 },
    { transform: placed(end) },
  ];
}

/**
 * It rolls over as it bounces down, and once more where it lands.
 * @param {Point} start
 * @param {Point} end
 * @param {number} levels how many it falls
 * @returns {Keyframe[]}
 */
export function tumble(start, end, levels) {
  const bounces = Math.min(levels, MOST_BOUNCES);
  const spin = (end[0] < start[0] ? -360 : 360) * bounces;
  const falling = 0.72;
  const down = Array.from({ length: 2 * bounces + 1 }, (_, index) => {
    const share = index / (2 * bounces);
    const isInTheAir = index % 2 === 1;
    const at = above(between(start, end, share), isInTheAir ? 0.7 : 0);
    return {
      transform: placed(at, isInTheAir ? 1.4 : 1, spin * share * falling),
      easing: isInTheAir ? FALLING : RISING,
      offset: share * falling,
    };
  });
  return [
    ...down,
    { transform: placed(above(end, 0.28), 1.12, (spin * (1 + falling)) / 2), easing: FALLING },
    { transform: placed(end, 1, spin) },
  ];
}

/**
 * It rises above the summit, hangs there, and sails home.
 * @param {Point} start
 * @param {Point} summit
 * @param {Point} end
 * @returns {Keyframe[]}
 */
export function overTheTop(start, summit, end) {
  return [
    { transform: placed(start), easing: RISING },
    { transform: placed(summit, 2.3), offset: AT_THE_SUMMIT },
    { transform: placed(summit, 2.5), easing: "ease-in", offset: 0.55 },
    { transform: placed(above(between(summit, end, 0.55), 1.4), 2, 180), offset: 0.8 },
    { transform: placed(end, 1, 360) },
  ];
}
