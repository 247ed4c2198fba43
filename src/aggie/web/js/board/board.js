/** A board with its marbles, and the pointers drawn over it. It is only ever told what is legal. */

import { h, svg } from "../ui/dom.js";
import { t } from "../ui/words.js";
import { Geometry } from "./geometry.js";
import { Pieces } from "./pieces.js";
import { Pointers } from "./pointers.js";
import { drawWood } from "./wood.js";

export class Board {
  /**
   * @param {BoardInfo} info
   * @param {Record<Seat, string>} colours
   * @param {Seat} facing the seat at the bottom
   */
  constructor(info, colours, facing) {
    this.info = info;
    this.colours = colours;
    this.geometry = new Geometry(info.layout, facing);
    this.pieces = new Pieces(this.geometry, colours, info.timing);
    this.pointers = new Pointers(this);
    const layers = [this.pointers.under, this.pieces.element, this.pointers.over];
    // The wood is a picture of its own, so that its grain is not painted again for every frame.
    this.surface = svg("svg", { viewBox: this.geometry.viewBox, "aria-hidden": "true" }, ...layers);
    const label = t("board.label", { game: t(`game.${info.game}`) });
    this.element = h("div", { class: "board", role: "img", "aria-label": label });
    this.element.append(drawWood(this.geometry, colours), this.surface);
  }

  /** @param {Marble} marble */
  pointOf({ seat, hole }) {
    return (this.pieces.at(seat, hole) ?? this.pieces.freeSpot(seat, hole)).at;
  }

  /** @param {Step | Knock} shift */
  targetOf({ seat, to }) {
    return this.pieces.freeSpot(seat, to).at;
  }

  /**
   * Where a tap means this step's end. That is never on a marble of its own colour.
   * @param {Step} step
   */
  landingPoints({ seat, to }) {
    const isOwn = (/** @type {Spot} */ spot) => this.pieces.all.some((one) => one.spot === spot && one.seat === seat);
    return this.geometry
      .spotsOf(seat, to)
      .filter((spot) => !isOwn(spot))
      .map((spot) => spot.at);
  }

  /** @param {Marble} marble */
  isHome({ seat, hole }) {
    return this.geometry.spotsOf(seat, hole)[0].kind === "home";
  }

  /**
   * A hole in words, for those who cannot see the board.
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
}
