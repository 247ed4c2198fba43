/** Every colour has a shape as well, for eyes that cannot tell the colours apart. */

import { svg } from "../ui/dom.js";

/** @type {Record<string, string>} paths within a circle of radius 10 */
const SHAPES = {
  red: "M0 9C-13 0-9-9-4-8.5-2-8.3-.6-7 0-5.4.6-7 2-8.3 4-8.5 9-9 13 0 0 9z",
  blue: "M-7-7H7V7H-7z",
  yellow: "M0-9.5L9 6.5H-9z",
  green: "M-3-9h6v6h6v6H3v6h-6V3h-6v-6h6z",
  white: "M0-10L8 0 0 10-8 0z",
  black: "M2.5-8.7A9 9 0 1 0 8.7 3 7.2 7.2 0 0 1 2.5-8.7z",
};

/**
 * @param {string} colour
 * @param {number} radius
 */
export function symbol(colour, radius) {
  return svg("path", { class: "symbol", d: SHAPES[colour], transform: `scale(${radius / 10})` });
}

/**
 * A glass marble round (0, 0), for a hole of a board.
 * @param {string} colour
 */
export function glass(colour) {
  return svg(
    "g",
    { class: `glass ${colour}` },
    svg("circle", { class: "shadow", cx: 0.06, cy: 0.1, r: 0.5, fill: "url(#shadow)" }),
    svg("circle", { class: "body", r: 0.43 }),
    svg("circle", { r: 0.43, fill: "url(#depth)" }),
    svg("circle", { r: 0.43, fill: "url(#glow)" }),
    symbol(colour, 0.22),
    svg("ellipse", { cy: -0.32, rx: 0.16, ry: 0.06, fill: "url(#gleam)", transform: "rotate(-32)" }),
  );
}

/**
 * A marble to stand beside a name.
 * @param {string} colour
 */
export function badge(colour) {
  return svg("svg", { class: "badge", viewBox: "-.5 -.5 1 1", "aria-hidden": "true" }, glass(colour));
}

/**
 * @param {string} id
 * @param {Values} shape
 * @param {[offset: number, colour: string][]} stops
 */
function gradient(id, shape, ...stops) {
  const children = stops.map(([offset, colour]) => svg("stop", { offset, "stop-color": colour }));
  return svg("x2" in shape ? "linearGradient" : "radialGradient", { id, ...shape }, ...children);
}

/** The light and the grain that every board and marble on the page refers to. */
export function sharedDefinitions() {
  const diagonal = { x1: 0, y1: 0, x2: 1, y2: 1 };
  const grain = svg(
    "filter",
    { id: "grain", x: 0, y: 0, width: 1, height: 1, "color-interpolation-filters": "sRGB" },
    svg("feTurbulence", { type: "fractalNoise", baseFrequency: "0.09 2.4", numOctaves: 4, seed: 11 }),
    svg("feColorMatrix", { values: "0 0 0 0 .36  0 0 0 0 .19  0 0 0 0 .05  .75 0 0 0 -.27" }),
    svg("feComposite", { in2: "SourceGraphic", operator: "in" }),
  );
  const definitions = [
    gradient("shadow", {}, [0.6, "#1a0d00a0"], [1, "#1a0d0000"]),
    gradient("depth", { cx: 0.4, cy: 0.35, r: 0.7 }, [0, "#ffffff40"], [0.5, "#80808000"], [1, "#00000085"]),
    gradient("glow", { cx: 0.68, cy: 0.84, r: 0.34 }, [0, "#ffffff80"], [1, "#ffffff00"]),
    gradient("gleam", {}, [0.35, "#fffffff0"], [1, "#ffffff20"]),
    gradient("bore", { cx: 0.62, cy: 0.7, r: 0.7 }, [0, "#8a5f33"], [0.55, "#55361a"], [1, "#25150a"]),
    gradient("rim", diagonal, [0.2, "#40230070"], [0.8, "#fff6e0d0"]),
    gradient("bevel", diagonal, [0.49, "#fff8e8a0"], [0.51, "#40230070"]),
    gradient("sheen", diagonal, [0, "#ffffff30"], [0.5, "#ffffff00"], [1, "#40230028"]),
    gradient("sunlight", {}, [0.3, "#fffbe0"], [1, "#ffe45c00"]),
    svg("filter", { id: "soft" }, svg("feGaussianBlur", { stdDeviation: 0.09 })),
    grain,
  ];
  return svg("svg", { class: "materials", "aria-hidden": "true" }, svg("defs", {}, ...definitions));
}
