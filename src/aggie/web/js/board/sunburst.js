/** The sun comes out for a marble that goes over the top. */

import { svg } from "../ui/dom.js";
import { mayAnimate } from "../ui/pace.js";
import { AT_THE_SUMMIT, placed } from "./flights.js";
import { starPoints } from "./geometry.js";

const RAYS = 12;

/**
 * For those who want less motion, it only shines and is gone.
 * @param {Point} at
 * @param {string} colour
 * @param {number} duration in milliseconds
 */
export function sunburst(at, colour, duration) {
  const element = svg(
    "g",
    { class: `sunburst ${colour}` },
    svg("circle", { r: 3.4, fill: "url(#sunlight)" }),
    svg("polygon", { class: "long", points: starPoints(RAYS, 1.1, 2.6).join(" "), transform: "rotate(15)" }),
    svg("polygon", { points: starPoints(RAYS, 1.25, 2).join(" ") }),
  );
  element.style.transform = placed(at, 0.5);
  const frames = [
    { transform: placed(at, 0.1), opacity: 1, easing: "ease-out" },
    { transform: placed(at, 1, 20), opacity: 1, offset: AT_THE_SUMMIT },
    { transform: placed(at, 1.1, 45), opacity: 1, offset: 0.65 },
    { transform: placed(at, 1.5, 65), opacity: 0 },
  ];
  if (mayAnimate()) element.animate(frames, { duration, fill: "forwards" });
  setTimeout(() => element.remove(), duration);
  return element;
}
