/** A layout, turned so that one seat is at the bottom. The light stays where it is. */

export class Geometry {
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
    this.marks = layout.marks.map((mark) => ({ ...mark, points: mark.points.map(turn) }));
    this.spots = layout.spots.map((spot) => ({ ...spot, at: turn(spot.at) }));
    const edge = layout.slabs[0].reach + 0.22;
    this.viewBox = `${-edge} ${-edge} ${2 * edge} ${2 * edge}`;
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
  levelOf({ at: [x, y] }) {
    return Math.max(0, ...this.slabs.map((slab) => (Math.max(x, -x, y, -y) < slab.reach ? slab.level : 0)));
  }
}

/** @type {(a: Point, b: Point) => number} */
export const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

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
