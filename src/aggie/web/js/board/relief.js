/** A temple's levels: each a block with sloping walls, and a gold stairway up the middle of every side. */

import { svg } from "../ui/dom.js";
import { between, starPoints, translate } from "./geometry.js";
import { blocksOf, SIDES } from "./masonry.js";
import { FROM_ABOVE } from "./tilt.js";

/** @import { Geometry } from "./geometry.js" */
/** @import { Block, Side } from "./masonry.js" */

const STAIRS_BEYOND_THE_HOLES = 0.4;
const SUN_RAYS = 12;
const NUMERAL_SCALE = 0.029;
const NUMERAL_BASELINE = 7;

/** @type {(kind: string, points: Point[], more?: Values) => SVGElement} */
const polygon = (kind, points, more = {}) => svg("polygon", { class: kind, points: points.join(" "), ...more });

/** @type {(kind: string, runs: Point[][]) => SVGElement} */
const lines = (kind, runs) => svg("path", { class: kind, d: runs.map((run) => `M${run.join(" ")}`).join("") });

/** @param {Geometry} geometry */
export function drawTemple(geometry) {
  const blocks = blocksOf(geometry);
  const summit = blocks[blocks.length - 1];
  const isTilted = geometry.tilt !== FROM_ABOVE;
  return svg(
    "g",
    { class: "relief" },
    ...blocks.map((block) => drawLevel(block, summit, isTilted)),
    polygon("grain", blocks[0].outline, { filter: "url(#grain)" }),
    drawSun(geometry, summit),
    ...blocks.map((block) => drawNumeral(block, isTilted)),
  );
}

/**
 * @param {Block} block
 * @param {Block} summit
 * @param {boolean} isTilted
 */
function drawLevel(block, summit, isTilted) {
  const width = summit.half + STAIRS_BEYOND_THE_HOLES;
  const faces = [
    ...SIDES.map((side) => polygon(`face wall ${side}`, block.wall(side))),
    polygon("face tread", block.tread),
  ];
  const level = svg(
    "g",
    { class: "level" },
    polygon("cast", block.outline, { transform: "translate(.15 .02)", filter: "url(#soft)" }),
    svg("g", { class: block === summit && "gold" }, ...faces),
    isTilted && block !== summit && drawJoints(block),
    ...(block === summit ? [] : SIDES.map((side) => drawStairway(block, side, width, isTilted))),
    isTilted && block === summit && drawStairs(block.wall("front")),
    polygon("outline", block.outline),
  );
  level.style.setProperty("--height", String((block.level - 1) / (summit.level - 1)));
  return level;
}

/**
 * The front wall is two courses of stone.
 * @param {Block} block
 */
function drawJoints(block) {
  const [topLeft, topRight, footRight, footLeft] = block.wall("front");
  const joints = Array.from({ length: 4 * block.half + 1 }, (_, index) => {
    const [top, , , foot] = block.wall("front", index / 2 - block.half);
    return [index % 2 ? top : foot, between(top, foot, 0.5)];
  });
  return lines("joints", [[between(topLeft, footLeft, 0.5), between(topRight, footRight, 0.5)], ...joints]);
}

/**
 * @param {Block} block
 * @param {Side} side
 * @param {number} width from its middle to each rail
 * @param {boolean} isTilted
 */
function drawStairway(block, side, width, isTilted) {
  const wall = block.wall(side, -width, width);
  const landing = block.landing(side, -width, width);
  const isHidden = isTilted && side === "back";
  const rails = [
    [landing[0], wall[0], ...(isHidden ? [] : [wall[3]])],
    [landing[1], wall[1], ...(isHidden ? [] : [wall[2]])],
  ];
  return svg(
    "g",
    { class: "gold" },
    !isHidden && polygon(`face wall ${side}`, wall),
    !isHidden && drawStairs(wall),
    polygon("face tread", landing),
    lines("rails", rails),
  );
}

/** @param {Point[]} wall */
function drawStairs([topLeft, topRight, footRight, footLeft]) {
  const edges = [1 / 3, 2 / 3].map((share) => [between(topLeft, footLeft, share), between(topRight, footRight, share)]);
  return lines("stairs", edges);
}

/**
 * @param {Geometry} geometry
 * @param {Block} summit
 */
function drawSun(geometry, { half, level }) {
  const radius = Math.max(0.3, 0.7 * (half - 0.5));
  const rays = starPoints(SUN_RAYS, 0.6 * radius, radius).map((point) => geometry.project(point, level));
  return polygon("sun", rays);
}

/**
 * On the front stairway, between two columns of holes.
 * @param {Block} block
 * @param {boolean} isTilted
 */
function drawNumeral(block, isTilted) {
  const [top, , , foot] = block.wall("front", 0, 0);
  const at = isTilted ? between(top, foot, 0.45) : between(top, block.landing("front", 0, 0)[0], 0.2);
  const transform = `${translate(at)} scale(${NUMERAL_SCALE})`;
  return svg("text", { class: "numeral", transform, y: NUMERAL_BASELINE }, String(block.level));
}
