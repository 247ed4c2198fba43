/** A layout, turned so that one seat is at the bottom, and tilted if it has steps. The light stays where it is. */

import { FROM_ABOVE, MARGIN, tiltFor } from "./tilt.js";

/** @import { Box, Tilt } from "./tilt.js" */
/** @typedef {{left: number, top: number, width: number, height: number}} Frame */

const ROOM_FOR_THE_SHADOW = 0.22;

export class Geometry {
  tilt = FROM_ABOVE;
  /** @type {Map<Spot, {flat: Point, level: number}>} */
  #places;
  #flatMarks;
  #flatSpan;

  /**
   * @param {Layout} layout
   * @param {Seat} facing
   */
  constructor(layout, facing) {
    const angle = (-layout.angles[facing] * Math.PI) / 180;
    const sin = Math.sin(angle);
    const cos = Math.cos(angle);
    /** @type {(point: Point) => Point} */
    const turn = ([x, y]) => [x * cos - y * sin, x * sin + y * cos];
    this.slabs = layout.slabs;
    this.top = Math.max(...layout.slabs.map((slab) => slab.level));
    this.isStepped = this.top > 0;
    this.spots = layout.spots.map((spot) => ({ ...spot, at: turn(spot.at) }));
    this.outermost = Math.max(...this.spots.map((spot) => fromTheMiddle(spot.at)));
    this.#flatMarks = layout.marks.map((mark) => ({ ...mark, points: mark.points.map(turn) }));
    this.#flatSpan = 2 * (layout.slabs[0].reach + ROOM_FOR_THE_SHADOW);
    this.#places = new Map(this.spots.map((spot) => [spot, { flat: spot.at, level: this.#levelAt(spot.at) }]));
  }

  /** @returns {Mark[]} */
  get marks() {
    /** @param {Point} point */
    const shown = (point) => this.project(point, this.#levelAt(point));
    return this.#flatMarks.map((mark) => ({ ...mark, points: mark.points.map(shown) }));
  }

  get arrows() {
    return this.marks.filter((mark) => mark.kind === "arrow");
  }

  /** @returns {Frame} */
  get frame() {
    const width = this.isStepped ? 2 * (this.outermost + MARGIN) : this.#flatSpan;
    const face = width + 2 * this.outermost * (this.tilt.depth - 1);
    return { left: -width / 2, top: -face / 2, width, height: face + this.tilt.thickness };
  }

  get viewBox() {
    const { left, top, width, height } = this.frame;
    return `${left} ${top} ${width} ${height}`;
  }

  /** @param {Box} box */
  steepestIn(box) {
    return tiltFor(box, this.outermost, this.#flatSpan);
  }

  /**
   * The spots stay the same objects, each with a new `at`.
   * @param {Tilt} tilt
   */
  lean(tilt) {
    this.tilt = tilt;
    for (const [spot, { flat, level }] of this.#places) spot.at = this.project(flat, level);
  }

  /**
   * Where a point of the flat board is drawn, if it lies on that level.
   * @param {Point} point
   * @param {number} level
   * @returns {Point}
   */
  project([x, y], level) {
    const { depth, rise, taper } = this.tilt;
    const towardsTheBack = (1 - y / this.outermost) / 2;
    return [x * (1 - taper * towardsTheBack), y * depth - level * rise];
  }

  /**
   * The spots that a seat's marble can have in a hole: one, or several in a base or a home row.
   * @param {Seat} seat
   * @param {string} hole
   */
  spotsOf(seat, hole) {
    return this.spots.filter((spot) => spot.hole === hole && (spot.seat ?? seat) === seat);
  }

  /** @param {Spot} spot */
  levelOf(spot) {
    return this.#places.get(spot)?.level ?? 0;
  }

  /** @param {Point} point */
  #levelAt(point) {
    return Math.max(0, ...this.slabs.map((slab) => (fromTheMiddle(point) < slab.reach ? slab.level : 0)));
  }
}

/** @param {Point} point */
const fromTheMiddle = ([x, y]) => Math.max(Math.abs(x), Math.abs(y));

/** @type {(a: Point, b: Point) => number} */
export const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** @type {(from: Point, to: Point, share: number) => Point} */
export const between = ([x, y], [toX, toY], share) => [x + (toX - x) * share, y + (toY - y) * share];

/**
 * The outline of a star round (0, 0).
 * @param {number} rays
 * @param {number} inner
 * @param {number} outer
 * @returns {Point[]}
 */
export function starPoints(rays, inner, outer) {
  return Array.from({ length: 2 * rays }, (_, index) => {
    const radius = index % 2 ? inner : outer;
    const angle = (index * Math.PI) / rays;
    return [radius * Math.sin(angle), radius * Math.cos(angle)];
  });
}

/**
 * @template T
 * @param {T[]} items
 * @param {(item: T) => Point} place
 * @param {Point} point
 * @param {number} reach
 */
export function closest(items, place, point, reach) {
  const { item, gap } = nearest(items, (one) => distance(point, place(one)));
  return gap <= reach ? item : undefined;
}

/**
 * @template T
 * @param {T[]} items
 * @param {(item: T) => number} measure
 * @returns {{item?: T, gap: number}}
 */
export function nearest(items, measure) {
  return items.map((item) => ({ item, gap: measure(item) })).sort((a, b) => a.gap - b.gap)[0] ?? { gap: Infinity };
}

/** @param {Point} point */
export const translate = ([x, y]) => `translate(${x} ${y})`;
