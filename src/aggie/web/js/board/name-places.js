/** Where each name can stand: as near to its base as it can be, level if there is room, and never over a hole. */

import { distance, nearest } from "./geometry.js";

/** @import { Frame, Geometry } from "./geometry.js" */
/** @typedef {{at: Point, radius: number}} Obstacle */
/** @typedef {{length: number, height: number}} Plate */
/** @typedef {Plate & {at: Point, isSideways: boolean}} Place it may be shorter than was wanted */

const MARBLE = 0.45;
const ARROW = 0.2;
const SEARCH_STEP = 0.1;
const SEARCH_REACH = 4;
const PAST_THE_HOLES = 0.2;
const CLEAR_OF_THE_WALL = 0.55;
const SHORTEST = 2.4;
// What each drawback is worth, as a distance from the base.
const COST = { sideways: 1.3, overAnArrow: 2.7, cut: 1.5, wholeLength: 9, offCentre: 0.3 };

/**
 * @param {Geometry} geometry
 * @param {Record<Seat, Plate>} plates with their whole names
 * @param {Frame} frame
 * @returns {Record<Seat, Place>}
 */
export function placeNames(geometry, plates, frame) {
  const obstacles = geometry.spots.map(({ at }) => ({ at, radius: MARBLE }));
  const arrows = geometry.arrows.flatMap(({ points }) => points.map((at) => ({ at, radius: ARROW })));
  /** @type {Record<Seat, Place>} */
  const places = {};
  for (const [seat, plate] of Object.entries(plates)) {
    const base = middleOfBase(geometry, seat);
    /** @type {(avoided: Obstacle[], drawback: number) => {place: Place, cost: number}[]} */
    const offers = (avoided, drawback) =>
      placesNear(base, plate, avoided, frame)
        .filter((place) => !geometry.isStepped || isRoundTheSteps(geometry, place.at))
        .map((place) => ({ place, cost: drawback + costOf(place, plate, base) }));
    const all = [...offers([...obstacles, ...arrows], 0), ...offers(obstacles, COST.overAnArrow)];
    const best = nearest(all, (offer) => offer.cost).item;
    if (!best) continue;
    places[seat] = best.place;
    obstacles.push(...covering(best.place));
  }
  return places;
}

/**
 * @param {Place} place
 * @param {Point} point
 */
export function covers({ at, length, height, isSideways }, point) {
  const extents = isSideways ? [height, length] : [length, height];
  return extents.every((extent, axis) => Math.abs(point[axis] - at[axis]) < extent / 2);
}

/**
 * @param {Point} base
 * @param {Plate} plate
 * @param {Obstacle[]} obstacles
 * @param {Frame} frame
 * @returns {Place[]}
 */
function placesNear(base, { length: wanted, height }, obstacles, frame) {
  /** @type {(axis: number, aside: number, gap: number[]) => Place} */
  const placeIn = (axis, aside, [from, to]) => {
    const length = Math.min(wanted, to - from);
    const along = Math.min(Math.max(base[axis], from + length / 2), to - length / 2);
    return { at: axis ? [aside, along] : [along, aside], length, height, isSideways: axis === 1 };
  };
  return [0, 1].flatMap((axis) =>
    around(base[1 - axis]).flatMap((aside) =>
      gapsAlong(axis, aside, height, obstacles, frame)
        .filter(([from, to]) => to - from >= Math.min(wanted, SHORTEST * height))
        .map((gap) => placeIn(axis, aside, gap)),
    ),
  );
}

/**
 * @param {Place} place
 * @param {Plate} wanted
 * @param {Point} base
 */
function costOf({ at, length, height, isSideways }, wanted, base) {
  const axis = Number(isSideways);
  const toItsEnd = Math.max(0, Math.abs(at[axis] - base[axis]) - (length - height) / 2);
  const away = Math.hypot(toItsEnd, at[1 - axis] - base[1 - axis]) + COST.offCentre * distance(at, base);
  const lost = 1 - length / wanted.length;
  return away + axis * COST.sideways + (lost && COST.cut + COST.wholeLength * lost);
}

/**
 * The free stretches of a strip across the frame.
 * @param {number} axis 0 if the strip runs from left to right, 1 if from top to bottom
 * @param {number} aside where its middle is on the other axis
 * @param {number} height
 * @param {Obstacle[]} obstacles
 * @param {Frame} frame
 */
function gapsAlong(axis, aside, height, obstacles, frame) {
  const starts = [frame.left, frame.top];
  const ends = [frame.left + frame.width, frame.top + frame.height];
  if (aside - height / 2 < starts[1 - axis] || aside + height / 2 > ends[1 - axis]) return [];
  /** @param {Point} at */
  const clearance = (at) => Math.max(0, Math.abs(at[1 - axis] - aside) - height / 2);
  const blocked = obstacles
    .filter(({ at, radius }) => clearance(at) < radius)
    .map(({ at, radius }) => {
      const half = Math.sqrt(radius ** 2 - clearance(at) ** 2);
      return [at[axis] - half, at[axis] + half];
    });
  let free = starts[axis];
  return [...blocked.sort((a, b) => a[0] - b[0]), [ends[axis], ends[axis]]].map(([from, to]) => {
    const gap = [free, from];
    free = Math.max(free, to);
    return gap;
  });
}

/**
 * A low temple has a wide top with no holes in it, but that is nobody's. Nor may a name hang off the plank.
 * @param {Geometry} geometry
 * @param {Point} at
 */
function isRoundTheSteps(geometry, [x, y]) {
  const down = y / geometry.tilt.depth;
  const [narrowing] = geometry.project([1, down], 0);
  const fromTheMiddle = Math.max(Math.abs(x / narrowing), Math.abs(down));
  return (
    fromTheMiddle > geometry.slabs[1].reach + CLEAR_OF_THE_WALL && fromTheMiddle < geometry.outermost + PAST_THE_HOLES
  );
}

/**
 * @param {Place} place
 * @returns {Obstacle[]}
 */
function covering({ at: [x, y], length, height, isSideways }) {
  const count = Math.ceil((2 * length) / height);
  return Array.from({ length: count + 1 }, (_, index) => {
    const along = (index / count - 0.5) * (length - height);
    return { at: isSideways ? [x, y + along] : [x + along, y], radius: 0.75 * height };
  });
}

/** @param {number} middle */
function around(middle) {
  const count = Math.round(SEARCH_REACH / SEARCH_STEP);
  return Array.from({ length: 2 * count + 1 }, (_, index) => middle + (index - count) * SEARCH_STEP);
}

/**
 * @param {Geometry} geometry
 * @param {Seat} seat
 * @returns {Point}
 */
export function middleOfBase(geometry, seat) {
  const spots = geometry.spots.filter((spot) => spot.kind === "base" && spot.seat === seat);
  /** @param {number} axis */
  const mean = (axis) => spots.reduce((sum, spot) => sum + spot.at[axis], 0) / spots.length;
  return [mean(0), mean(1)];
}
