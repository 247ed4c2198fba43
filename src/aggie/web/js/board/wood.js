/** The board itself: wood, paint and drilled holes. */

import { svg } from "../ui/dom.js";
import { translate } from "./geometry.js";
import { symbol } from "./symbols.js";

/** @import { Geometry } from "./geometry.js" */

const STAR_POINTS = Array.from({ length: 16 }, (_, index) => {
  const radius = index % 2 ? 0.37 : 0.56;
  const angle = (index * Math.PI) / 8;
  return [radius * Math.sin(angle), radius * Math.cos(angle)];
}).join(" ");

/**
 * @param {Geometry} geometry
 * @param {Record<Seat, string>} colours
 */
export function drawWood(geometry, colours) {
  const top = Math.max(...geometry.slabs.map((slab) => slab.level));
  return svg(
    "svg",
    { class: top ? "wood stepped" : "wood", viewBox: geometry.viewBox, "aria-hidden": "true" },
    ...geometry.slabs.map((slab) => drawSlab(slab, top)),
    ...geometry.marks.map((mark) => drawMark(mark, colours)),
    ...geometry.spots.map((spot) => drawHole(spot, colours)),
  );
}

/**
 * Higher levels are paler, and every other one a shade darker, so that neighbours never look alike.
 * @param {Slab} slab
 * @param {number} top
 */
function drawSlab({ reach, corner, level }, top) {
  /** @type {(half: number) => Values} */
  const square = (half) => ({ x: -half, y: -half, width: 2 * half, height: 2 * half, rx: corner });
  const shape = square(reach);
  const face = svg("rect", { ...shape, class: level ? "level" : "plank" });
  if (level) face.style.setProperty("--height", String(level / top - ((top - level) % 2) * 0.2));
  return svg(
    "g",
    {},
    svg("rect", { ...shape, class: "cast", transform: level ? "translate(.1 .14)" : "", filter: "url(#soft)" }),
    svg("rect", { ...square(reach + 0.025), class: "edge", transform: "translate(.02 .05)" }),
    face,
    svg("rect", { ...shape, class: "grain", filter: "url(#grain)" }),
    svg("rect", { ...square(reach - 0.05), fill: "url(#sheen)", stroke: "url(#bevel)", "stroke-width": 0.1 }),
    ...(level && level < top ? slopes(reach) : []),
  );
}

/**
 * Light from the top left on the four sides of a level, which is what makes rings look like a pyramid.
 * @param {number} reach
 */
function slopes(reach) {
  const edge = reach - 0.04;
  return ["#40230026", "#ffffff14", "#ffffff30", "#40230038"].map((shade, side) =>
    svg("path", { d: `M0 0L${-edge} ${edge}H${edge}z`, fill: shade, transform: `rotate(${90 * side})` }),
  );
}

/**
 * @param {Mark} mark
 * @param {Record<Seat, string>} colours
 */
function drawMark({ kind, points, width, colour }, colours) {
  if (kind === "arrow") return arrow(points[0], points[1], "arrow");
  const line = { points: points.join(" "), "stroke-width": width };
  const painted = colour ? colours[colour] : "";
  return svg(
    "g",
    { class: `paint ${kind} ${painted}` },
    painted && svg("polyline", { ...line, class: "border", "stroke-width": width + 0.1 }),
    svg("polyline", line),
    ...(kind === "column" ? chevrons(points[0], points[1]) : []),
  );
}

/**
 * @param {Point} from
 * @param {Point} to
 * @param {"arrow" | "chevron"} kind
 */
function arrow(from, to, kind) {
  const degrees = (Math.atan2(to[1] - from[1], to[0] - from[0]) * 180) / Math.PI;
  const d = kind === "arrow" ? "M0 0H.8M.55-.2L.8 0 .55.2" : "M.4-.14L.62 0 .4.14z";
  return svg("path", { class: kind, d, transform: `${translate(from)} rotate(${degrees})` });
}

/**
 * @param {Point} from
 * @param {Point} to
 */
function chevrons(from, to) {
  const count = Math.round(Math.hypot(to[0] - from[0], to[1] - from[1]));
  /** @type {(index: number) => Point} */
  const along = (index) => [
    from[0] + ((to[0] - from[0]) * index) / count,
    from[1] + ((to[1] - from[1]) * index) / count,
  ];
  return Array.from({ length: count }, (_, index) => arrow(along(index), to, "chevron"));
}

/**
 * @param {Spot} spot
 * @param {Record<Seat, string>} colours
 */
function drawHole({ kind, at, colour, hole, seat }, colours) {
  const painted = colour ? colours[colour] : "";
  const radius = painted ? 0.29 : 0.235;
  return svg(
    "g",
    { class: `hole ${kind} ${painted}`, transform: translate(at), "data-hole": hole, "data-seat": seat },
    kind === "centre" && svg("circle", { class: "halo", r: 0.72 }),
    ["star", "centre", "starter", "column"].includes(kind) &&
      svg("circle", { class: "ring", r: kind === "column" ? 0.31 : 0.52 }),
    kind === "star" && svg("polygon", { class: "rays", points: STAR_POINTS }),
    svg("circle", { r: radius, fill: "url(#bore)", stroke: "url(#rim)", "stroke-width": 0.055 }),
    painted && symbol(painted, 0.16),
  );
}
