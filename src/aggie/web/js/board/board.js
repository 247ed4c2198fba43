/** A board with its marbles, and the pointers drawn over it. It is only ever told what is legal. */

import { fill, h, svg } from "../base/dom.js";
import { t } from "../base/words.js";
import { Geometry, translate } from "./geometry.js";
import { Pieces } from "./pieces.js";
import { drawWood } from "./wood.js";

export class Board {
  #trail = svg("g", { class: "trail" });
  #ways = svg("g", { class: "way" });
  #risks = svg("g");
  #pointers = svg("g", { class: "pointers" });

  /**
   * @param {BoardInfo} info
   * @param {Record<Seat, string>} colours
   * @param {Seat} facing the seat at the bottom
   */
  constructor(info, colours, facing) {
    this.info = info;
    this.colours = colours;
    this.geometry = new Geometry(info.layout, facing);
    this.pieces = new Pieces(this.geometry, colours);
    const layers = [this.#trail, this.#ways, this.pieces.element, this.#risks, this.#pointers];
    // The wood is a picture of its own, so that its grain is not painted again for every frame.
    this.surface = svg("svg", { viewBox: this.geometry.viewBox, "aria-hidden": "true" }, ...layers);
    const label = t("board.label", { game: t(`game.${info.game}`) });
    this.element = h("div", { class: "board", role: "img", "aria-label": label });
    this.element.append(drawWood(this.geometry, colours), this.surface);
  }

  /** @param {Marble} marble */
  pointOf({ seat, hole }) {
    return (this.pieces.at(seat, hole)?.spot ?? this.pieces.freeSpot(seat, hole)).at;
  }

  /** @param {Step | Knock} shift */
  targetOf({ seat, to }) {
    return this.pieces.freeSpot(seat, to).at;
  }

  /** @param {Marble} marble */
  isHome({ seat, hole }) {
    return this.geometry.spotsOf(seat, hole)[0].kind === "home";
  }

  /**
   * A hole in words.
   * @param {Marble} marble
   */
  placeOf({ seat, hole }) {
    const spot = this.geometry.spotsOf(seat, hole)[0];
    const level = this.geometry.levelOf(spot);
    if (level) return t("place.level", { level, hole: hole.slice(1) });
    const isNumbered = this.geometry.spotsOf(seat, hole).length === 1 && spot.seat;
    const kind = isNumbered ? `${spot.kind}_hole` : spot.kind;
    return t(`place.${kind}`, { hole, number: hole.at(-1) });
  }

  /** @param {Step[]} steps the last move */
  markTrail(steps) {
    const traces = steps.flatMap((step) => {
      const route = this.#route(step);
      return [
        svg("polyline", { points: route.join(" ") }),
        ...[route[0], route[route.length - 1]].map((at) => ring(at, "", 0.47)),
      ];
    });
    fill(this.#trail, ...traces);
  }

  /** @param {Remark[]} warnings */
  markRisks(warnings) {
    const marbles = warnings.flatMap(({ seat, hole }) => (seat && hole ? [{ seat, hole }] : []));
    fill(this.#risks, ...drawPointers(marbles.map((marble) => ({ at: this.pointOf(marble), kind: "risk", tag: "!" }))));
  }

  /**
   * @param {Marble[]} movable
   * @param {Marble | null} selected
   * @param {Step[]} steps where the selected marble can go
   */
  markChoices(movable, selected, steps) {
    /** @type {(items: unknown[], index: number) => string} */
    const number = (items, index) => (items.length > 1 ? String(index + 1) : "");
    fill(this.#ways, ...steps.map((step) => svg("polyline", { points: this.#route(step).join(" ") })));
    const marbles = movable.map((marble, index) => ({
      at: this.pointOf(marble),
      kind: marble === selected ? "selected" : "movable",
      tag: selected ? "" : number(movable, index),
    }));
    const targets = steps.map((step) => {
      const at = this.targetOf(step);
      const isTaken = this.pieces.all.some((piece) => piece.spot.at === at);
      const sharing = steps.flatMap((other, place) => (other.to === step.to ? [number(steps, place)] : []));
      return { at, kind: isTaken ? "target hits" : "target", tag: sharing.join("·") };
    });
    const previews = steps.flatMap((step) => step.knocks.map((knock) => this.#preview(knock)));
    fill(this.#pointers, ...previews, ...drawPointers([...marbles, ...targets]));
  }

  /** @param {Knock} knock */
  #preview(knock) {
    const from = this.pointOf({ seat: knock.seat, hole: knock.from });
    const to = this.targetOf(knock);
    return svg("g", { class: "preview" }, svg("polyline", { points: `${from} ${to}` }), ring(to, "", 0.4));
  }

  /** @param {Step} step */
  #route({ seat, from, path }) {
    const first = (/** @type {string} */ hole) => this.geometry.spotsOf(seat, hole)[0].at;
    return [this.pointOf({ seat, hole: from }), ...path.map(first)];
  }
}

/**
 * @param {Point} at
 * @param {string} kind
 * @param {number} r
 */
function ring([cx, cy], kind, r) {
  return svg("circle", { class: kind, cx, cy, r });
}

/** @typedef {{at: Point, kind: string, tag: string}} Pointer a ring, and the number of its button */

/**
 * Every ring, and then every tag, so that no tag is hidden by a neighbour's ring.
 * @param {Pointer[]} pointers
 */
function drawPointers(pointers) {
  const rings = pointers.map(({ at, kind }) =>
    svg(
      "g",
      { class: `pointer ${kind}`, transform: translate(at) },
      ring([0, 0], "outer", 0.52),
      ring([0, 0], "inner", 0.52),
    ),
  );
  const tags = pointers.map(({ at: [x, y], kind, tag }) => {
    const width = 0.4 + 0.26 * tag.length;
    const plate = svg("rect", { x: -width / 2, y: -0.33, width, height: 0.66, rx: 0.33 });
    const transform = translate(kind === "target" ? [x, y] : [x + 0.48, y - 0.48]);
    return tag && svg("g", { class: "tag", transform }, plate, svg("text", { transform: "scale(.03)", y: 6.5 }, tag));
  });
  return [...rings, ...tags];
}
