/** The shape of a temple's levels on the screen. The walls take the room between rows that the holes do not need. */

import { FROM_ABOVE } from "./tilt.js";

/** @import { Geometry } from "./geometry.js" */
/** @typedef {"back" | "left" | "right" | "front"} Side */
/** @typedef {Record<Side, number>} Reaches how far beyond a level's ring of holes, on each side */

/** @type {Side[]} in the order that they are painted */
export const SIDES = ["back", "left", "right", "front"];

/** @type {Record<"tilted" | "above", {lip: Reaches, foot: Reaches}>} */
const PROFILES = {
  tilted: {
    lip: { back: 0.38, left: 0.38, right: 0.38, front: 0.27 },
    foot: { back: 0.42, left: 0.66, right: 0.66, front: 0.75 },
  },
  above: {
    lip: { back: 0.4, left: 0.4, right: 0.4, front: 0.4 },
    foot: { back: 0.62, left: 0.62, right: 0.62, front: 0.62 },
  },
};
// A slab of the layout ends half way to the next ring of holes.
const SLAB_BEYOND_ITS_HOLES = 0.5;

/**
 * From the ground up.
 * @param {Geometry} geometry
 */
export function blocksOf(geometry) {
  return geometry.slabs.filter((slab) => slab.level).map((slab) => new Block(geometry, slab));
}

export class Block {
  #geometry;
  #profile;

  /**
   * @param {Geometry} geometry
   * @param {Slab} slab
   */
  constructor(geometry, { reach, level }) {
    this.#geometry = geometry;
    this.#profile = PROFILES[geometry.tilt === FROM_ABOVE ? "above" : "tilted"];
    this.level = level;
    /** From the middle to its ring of holes. */
    this.half = reach - SLAB_BEYOND_ITS_HOLES;
  }

  get tread() {
    const [back, front] = [this.wall("back"), this.wall("front")];
    return [back[0], back[1], front[1], front[0]];
  }

  /** All that it covers. */
  get outline() {
    const [back, front] = [this.wall("back"), this.wall("front")];
    return [back[3], back[0], back[1], back[2], front[2], front[3]].map(
      /** @returns {Point} */ ([x, y], index) => [x, index === 1 || index === 2 ? Math.min(y, back[3][1]) : y],
    );
  }

  /**
   * A wall or a stretch of it: both ends of its top, then back along its foot.
   * @param {Side} side
   * @param {number} [from] along the side from its middle, rightwards or towards the front
   * @param {number} [to]
   */
  wall(side, from = -Infinity, to = Infinity) {
    const { lip, foot } = this.#profile;
    const top = [from, to].map((along) => this.#point(side, along, lip, this.level));
    return [...top, ...[to, from].map((along) => this.#point(side, along, foot, this.level - 1))];
  }

  /**
   * A stretch of the tread: both ends of its inner edge, under the level above, then back along its lip.
   * @param {Side} side
   * @param {number} from
   * @param {number} to
   */
  landing(side, from, to) {
    const { lip } = this.#profile;
    const inner = { ...lip, [side]: lip[side] - 1 };
    const ends = [from, to].map((along) => this.#point(side, along, inner, this.level));
    return [...ends, ...this.wall(side, to, from).slice(0, 2)];
  }

  /**
   * @param {Side} side
   * @param {number} along it stops at the corners
   * @param {Reaches} reaches
   * @param {number} level
   */
  #point(side, along, reaches, level) {
    const [left, back] = [-this.half - reaches.left, -this.half - reaches.back];
    const [right, front] = [this.half + reaches.right, this.half + reaches.front];
    const x = Math.min(Math.max(along, left), right);
    const y = Math.min(Math.max(along, back), front);
    /** @type {Record<Side, Point>} */
    const points = { back: [x, back], left: [left, y], right: [right, y], front: [x, front] };
    return this.#geometry.project(points[side], level);
  }
}
