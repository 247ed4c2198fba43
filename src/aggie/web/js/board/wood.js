/** The board itself: wood, paint and drilled holes. */

import { svg } from "../ui/dom.js";
import { starPoints, translate } from "./geometry.js";
import { drawTemple } from "./relief.js";
import { symbol } from "./symbols.js";
import { FROM_ABOVE, MARGIN } from "./tilt.js";

/** @import { Geometry } from "./geometry.js" */

const TILTED_ROUNDNESS = 0.84;
const PLANK_CORNER = 0.6;
const STAR_POINTS = starPoints(8, 0.37, 0.56).join(" ");

/**
 * @param {Geometry} geometry
 * @param {Record<Seat, string>} colours
 * @param {Spot[]} [spots] those in sight
 */
export function drawWood(geometry, colours, spots = geometry.spots) {
  const { isStepped, tilt } = geometry;
  // A temple's columns are its stairways.
  const marks = geometry.marks.filter((mark) => mark.kind !== "column");
  return svg(
    "g",
    { class: isStepped && (tilt === FROM_ABOVE ? "stepped" : "stepped tilted") },
    isStepped ? drawPlank(geometry) : drawSlab(geometry.slabs[0]),
    ...marks.map((mark) => drawMark(mark, colours)),
    isStepped && drawTemple(geometry),
    ...spots.map((spot) => drawHole(spot, colours, tilt === FROM_ABOVE ? 1 : TILTED_ROUNDNESS)),
  );
}

/** @param {Slab} slab */
function drawSlab({ reach, corner }) {
  /** @type {(half: number) => Values} */
  const square = (half) => ({ x: -half, y: -half, width: 2 * half, height: 2 * half, rx: corner });
  const shape = square(reach);
  return svg(
    "g",
    {},
    svg("rect", { ...shape, class: "cast", filter: "url(#soft)" }),
    svg("rect", { ...square(reach + 0.025), class: "edge", transform: "translate(.02 .05)" }),
    svg("rect", { ...shape, class: "plank" }),
    svg("rect", { ...shape, class: "grain", filter: "url(#grain)" }),
    svg("rect", { ...square(reach - 0.05), fill: "url(#sheen)", stroke: "url(#bevel)", "stroke-width": 0.1 }),
  );
}

/**
 * What a temple stands on.
 * @param {Geometry} geometry
 */
function drawPlank(geometry) {
  const { outermost, tilt } = geometry;
  const across = outermost + MARGIN;
  const deep = outermost + MARGIN / tilt.depth;
  const outline = [-1, 1].flatMap((side) => {
    /** @type {(inwards: number, back: number, end: number) => Point} */
    const at = (inwards, back, end) => geometry.project([side * (across - inwards), side * end * (deep - back)], 0);
    return [
      `${at(PLANK_CORNER, 0, -1)}Q${at(0, 0, -1)} ${at(0, PLANK_CORNER, -1)}`,
      `${at(0, PLANK_CORNER, 1)}Q${at(0, 0, 1)} ${at(PLANK_CORNER, 0, 1)}`,
    ];
  });
  const d = `M${outline.join("L")}z`;
  /** @param {number} share */
  const lowered = (share) => translate([0, share * tilt.thickness]);
  return svg(
    "g",
    {},
    svg("path", { d, class: "cast", transform: lowered(1.15), filter: "url(#soft)" }),
    ...[1, 0.5].map((share) => svg("path", { d, class: "edge", transform: lowered(share) })),
    svg("path", { d, class: "plank" }),
    svg("path", { d, class: "grain", filter: "url(#grain)" }),
    svg("path", { d, class: "arris", fill: "url(#sheen)" }),
  );
}

/**
 * @param {Mark} mark
 * @param {Record<Seat, string>} colours
 */
function drawMark({ kind, points, width, colour }, colours) {
  if (kind === "arrow") return arrow(points[0], points[1]);
  const line = { points: points.join(" "), "stroke-width": width };
  const painted = colour ? colours[colour] : "";
  return svg(
    "g",
    { class: `paint ${kind} ${painted}` },
    painted && svg("polyline", { ...line, class: "border", "stroke-width": width + 0.1 }),
    svg("polyline", line),
  );
}

/**
 * @param {Point} from
 * @param {Point} to
 */
function arrow(from, to) {
  const degrees = (Math.atan2(to[1] - from[1], to[0] - from[0]) * 180) / Math.PI;
  const transform = `${translate(from)} rotate(${degrees})`;
  return svg("path", { class: "arrow", d: "M0 0H.8M.55-.2L.8 0 .55.2", transform });
}

/**
 * @param {Spot} spot
 * @param {Record<Seat, string>} colours
 * @param {number} roundness its height, as a share of its width
 */
function drawHole({ kind, at, colour, hole, seat }, colours, roundness) {
  const transform = `${translate(at)} scale(1 ${roundness})`;
  const painted = colour ? colours[colour] : "";
  const radius = painted ? 0.29 : 0.235;
  return svg(
    "g",
    { class: `hole ${kind} ${painted}`, transform, "data-hole": hole, "data-seat": seat },
    kind === "centre" && svg("circle", { class: "halo", r: 0.72 }),
    ["star", "centre", "starter"].includes(kind) && svg("circle", { class: "ring", r: 0.52 }),
    kind === "star" && svg("polygon", { class: "rays", points: STAR_POINTS }),
    svg("circle", { r: radius, fill: "url(#bore)", stroke: "url(#rim)", "stroke-width": 0.055 }),
    painted && symbol(painted, 0.16),
  );
}
