/** Where each name can stand: as near to its base as it can be, level if there is room, and never over a hole. */

import { distance } from "./geometry.js";

/** @import { Frame, Geometry } from "./geometry.js" */
/** @typedef {{at: Point, radius: number}} Obstacle */
/** @typedef {{at: Point, length: number, isSideways: boolean}} Place `length` may be less than was wanted */

const MARBLE = 0.47;
const ARROW = 0.2;
const SEARCH_STEP = 0.125;
const SEARCH_REACH = 5.5;
// What each drawback is worth, as a distance from the base.
const COST = { sideways: 2.2, overAnArrow: 2.4, cut: 6, offCentre: 0.3 };

/**
 * @param {Geometry} geometry
 * @param {Record<Seat, number>} lengths of the plates with their whole names
 * @param {number} height of every plate
 * @returns {Record<Seat, Place>}
 */
export function placeNames(geometry, lengths, height) {
  const obstacles = geometry.spots.map(({ at }) => ({ at, radius: MARBLE }));
  const arrows = geometry.marks
    .filter((mark) => mark.kind === "arrow")
    .flatMap(({ points }) => points.map((at) => ({ at, radius: ARROW })));
  /** @type {Record<Seat, Place>} */
  const places = {};
  for (const [seat, length] of Object.entries(lengths)) {
    const place = bestPlace(geometry, seat, { length, height }, obstacles, arrows);
    if (!place) continue;
    places[seat] = place;
    obstacles.push(...covering(place, height));
  }
  return places;
}

/**
 * @param {Geometry} geometry
 * @param {Seat} seat
 * @param {{length: number, height: number}} plate
 * @param {Obstacle[]} obstacles
 * @param {Obstacle[]} arrows
 */
function bestPlace(geometry, seat, plate, obstacles, arrows) {
  const base = middleOf(geometry.spots.filter((spot) => spot.kind === "base" && spot.seat === seat));
  const shortest = Math.min(plate.length, 1.6 * plate.height);
  /** @type {Place | undefined} */
  let best;
  let lowestCost = Infinity;
  for (const axis of [0, 1]) {
    for (const aside of around(base[1 - axis])) {
      /** @param {Obstacle[]} things */
      const gapsAmong = (things) => gapsAlong(axis, aside, plate.height, things, geometry.frame);
      const gaps = [
        ...gapsAmong([...obstacles, ...arrows]).map((gap) => ({ gap, cost: 0 })),
        ...gapsAmong(obstacles).map((gap) => ({ gap, cost: COST.overAnArrow })),
      ];
      for (const { gap, cost } of gaps) {
        const length = Math.min(plate.length, gap[1] - gap[0]);
        if (length < shortest) continue;
        const along = Math.min(Math.max(base[axis], gap[0] + length / 2), gap[1] - length / 2);
        /** @type {Point} */
        const at = axis ? [aside, along] : [along, aside];
        const toItsEnd = Math.max(0, Math.abs(along - base[axis]) - (length - plate.height) / 2);
        const away = Math.hypot(toItsEnd, aside - base[1 - axis]) + COST.offCentre * distance(at, base);
        const total = away + cost + axis * COST.sideways + COST.cut * (1 - length / plate.length);
        if (total >= lowestCost || isOnTheSteps(geometry, at)) continue;
        lowestCost = total;
        best = { at, length, isSideways: axis === 1 };
      }
    }
  }
  return best;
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
  const blocked = obstacles.flatMap(({ at, radius }) => {
    const clearance = Math.max(0, Math.abs(at[1 - axis] - aside) - height / 2);
    if (clearance >= radius) return [];
    const half = Math.sqrt(radius ** 2 - clearance ** 2);
    return [[at[axis] - half, at[axis] + half]];
  });
  let free = starts[axis];
  return [...blocked.sort((a, b) => a[0] - b[0]), [ends[axis], ends[axis]]].map(([from, to]) => {
    const gap = [free, from];
    free = Math.max(free, to);
    return gap;
  });
}

/**
 * A low temple has a wide top with no holes in it, but that is nobody's.
 * @param {Geometry} geometry
 * @param {Point} at
 */
function isOnTheSteps(geometry, [x, y]) {
  if (!geometry.isStepped) return false;
  const reach = geometry.slabs[1].reach - 1;
  return Math.abs(x) < reach && Math.abs(y) < reach * geometry.tilt.depth;
}

/**
 * @param {Place} place
 * @param {number} height
 * @returns {Obstacle[]}
 */
function covering({ at: [x, y], length, isSideways }, height) {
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
 * @param {Spot[]} spots
 * @returns {Point}
 */
function middleOf(spots) {
  /** @param {number} axis */
  const mean = (axis) => spots.reduce((sum, spot) => sum + spot.at[axis], 0) / spots.length;
  return [mean(0), mean(1)];
}
