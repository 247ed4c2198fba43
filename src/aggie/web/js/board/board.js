/** A board with its marbles, and the pointers drawn over it. It is only ever told what is legal. */

import { onLeaving } from "../transport/visit.js";
import { fill, h, svg } from "../ui/dom.js";
import { t } from "../ui/words.js";
import { Geometry } from "./geometry.js";
import { Names } from "./names.js";
import { Pieces } from "./pieces.js";
import { Pointers } from "./pointers.js";
import { FROM_ABOVE, STEEP } from "./tilt.js";
import { isSeenFromAbove, onViewChange } from "./view.js";
import { drawWood } from "./wood.js";

/** @import { Box } from "./tilt.js" */

export class Board {
  // The wood is a picture of its own, so that its grain is not painted again for every frame.
  #wood = svg("svg", { class: "wood", "aria-hidden": "true" });
  /** @type {Box | null} */
  #box = null;
  #isPicture;
  #names;

  /**
   * @param {BoardInfo} info
   * @param {Record<Seat, string>} colours
   * @param {Seat} facing the seat at the bottom
   * @param {{isPicture?: boolean}} [use] nobody taps a picture, so it is tilted steeply however small it is
   */
  constructor(info, colours, facing, { isPicture = false } = {}) {
    this.info = info;
    this.colours = colours;
    this.#isPicture = isPicture;
    this.geometry = new Geometry(info.layout, facing);
    this.geometry.lean(this.#wantedTilt());
    this.pieces = new Pieces(this.geometry, colours, info.timing);
    this.pointers = new Pointers(this);
    this.#names = new Names(this.geometry, colours, this.#wood);
    const layers = [this.#names.element, this.pointers.under, this.pieces.element, this.pointers.over];
    this.surface = svg("svg", { "aria-hidden": "true" }, ...layers);
    const label = t("board.label", { game: t(`game.${info.game}`) });
    this.element = h("div", { class: "board", role: "img", "aria-label": label }, this.#wood, this.surface);
    this.#draw();
    this.#followBoxAndView();
  }

  /**
   * @param {Record<Seat, string>} names
   * @param {Seat | null} turn whose name stands out
   */
  showNames(names, turn) {
    this.#names.show(names, turn);
  }

  /** Until the screen is left, or the board is taken off it. An observer hears of that as a change of size. */
  #followBoxAndView() {
    const observer = new ResizeObserver(([{ contentRect: box }]) => {
      if (this.#box && !this.element.isConnected) return stop();
      if (!box.width || !box.height) return;
      this.#box = box;
      this.#fit();
    });
    const ignoreView = onViewChange(() => this.#fit());
    const stop = () => {
      observer.disconnect();
      ignoreView();
    };
    observer.observe(this.element);
    onLeaving(stop);
  }

  #wantedTilt() {
    if (!this.geometry.isStepped || isSeenFromAbove()) return FROM_ABOVE;
    return this.#box && !this.#isPicture ? this.geometry.steepestIn(this.#box) : STEEP;
  }

  #fit() {
    const tilt = this.#wantedTilt();
    if (tilt !== this.geometry.tilt) {
      this.geometry.lean(tilt);
      this.#draw();
      this.pieces.followHoles();
      this.pointers.redraw();
    }
    if (this.#box) this.#names.fit(this.#box);
  }

  #draw() {
    fill(this.#wood, drawWood(this.geometry, this.colours));
    for (const layer of [this.#wood, this.surface]) layer.setAttribute("viewBox", this.geometry.viewBox);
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
