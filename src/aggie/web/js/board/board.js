/** A board with its marbles, and the pointers drawn over it. It is only ever told what is legal. */

import { fill, h, svg } from "../ui/dom.js";
import { t } from "../ui/words.js";
import { Geometry, translate } from "./geometry.js";
import { isLap, lastOf, marbleOf, startsAt } from "./moves.js";
import { Pieces } from "./pieces.js";
import { drawWood } from "./wood.js";

export class Board {
  #trail = svg("g", { class: "trail" });
  #ways = svg("g", { class: "way" });
  #labels = svg("g");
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
    this.pieces = new Pieces(this.geometry, colours, info.timing);
    const layers = [this.#trail, this.#ways, this.pieces.element, this.#labels, this.#pointers];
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

  /** @param {Step[]} steps the last move */
  markTrail(steps) {
    const traces = steps.map((step) => {
      const route = this.#route([step]);
      const isSentBack = this.geometry.spotsOf(step.seat, step.to)[0].kind === "base";
      return trace(route, isSentBack ? "knocked" : "");
    });
    const knocks = steps.flatMap((step) => step.knocks);
    const knocked = knocks.map(({ seat, from, to }) =>
      trace([this.#pointOfHole(seat, from), this.pointOf({ seat, hole: to })], "knocked"),
    );
    fill(this.#trail, ...traces, ...knocked);
  }

  /** @param {Remark[]} warnings */
  markRisks(warnings) {
    const marbles = warnings.flatMap(({ seat, hole }) => (seat && hole ? [{ seat, hole }] : []));
    fill(
      this.#labels,
      ...drawPointers(marbles.map((marble) => ({ at: this.pointOf(marble), kind: "risk", tags: ["!"] }))),
    );
  }

  /** @param {Marble[]} marbles */
  markNumbers(marbles) {
    const numbers = marbles.map((marble, index) => ({
      at: this.pointOf(marble),
      kind: "named",
      tags: [`${index + 1}`],
    }));
    fill(this.#labels, ...drawPointers(numbers));
  }

  /**
   * Whichever has a button has its number: the `listed` moves, or else the `movable` marbles.
   * @param {{movable?: Marble[], selected?: Marble | null, listed?: Move[], unlisted?: Move[]}} choices
   */
  markChoices({ movable = [], selected = null, listed = [], unlisted = [] }) {
    /** @param {(move: Move) => boolean} isHere */
    const numbers = (isHere) =>
      listed.length > 1 ? listed.flatMap((move, index) => (isHere(move) ? [String(index + 1)] : [])) : [];
    const isOneHole = new Set(listed.map((move) => lastOf(move).to)).size === 1;
    const isWhichMarble = isOneHole && listed.some((move) => !startsAt(move, marbleOf(listed[0])));
    const marbles = movable.map((marble, index) => {
      const isNumbered = movable.length > 1 && !listed.length;
      const own = numbers((move) => startsAt(move, marble) && (isWhichMarble || isLap(move)));
      const kind = marble === selected ? "selected" : "movable";
      return {
        at: this.pointOf(marble),
        kind: this.#isLifted(marble) ? "lifted" : kind,
        tags: isNumbered ? [String(index + 1)] : own,
      };
    });
    const targets = this.#ends(listed).map(({ at, step, kind }) => {
      const tags = isWhichMarble ? [] : numbers((move) => lastOf(move).to === step.to);
      return { at, kind: `target ${kind}`, tags };
    });
    const dots = this.#ends(unlisted).map(({ at, kind }) => ring(at, `dot ${kind}`, kind === "hits" ? 0.52 : 0.23));
    const previews = listed.flat().flatMap((step) => step.knocks.map((knock) => this.#preview(knock)));
    fill(this.#ways, ...listed.map((move) => svg("polyline", { points: this.#route(move).join(" ") })));
    fill(this.#pointers, ...previews, ...dots, ...drawPointers([...marbles, ...targets]));
  }

  /**
   * Each place that some of the moves lead to, once.
   * @param {Move[]} moves
   */
  #ends(moves) {
    const ends = moves
      .filter((move) => !isLap(move))
      .map((move) => {
        const step = lastOf(move);
        const at = this.targetOf(step);
        const isTaken = this.pieces.all.some((piece) => piece.spot.at === at);
        return { at, step, kind: isTaken ? "hits" : move.length > 1 ? "far" : "" };
      });
    return [...new Map(ends.map((end) => [end.at, end])).values()];
  }

  /** @param {Marble} marble */
  #isLifted({ seat, hole }) {
    const piece = this.pieces.at(seat, hole);
    return !!piece && piece.at !== piece.spot.at;
  }

  /** @param {Knock} knock */
  #preview(knock) {
    const from = this.pointOf({ seat: knock.seat, hole: knock.from });
    const to = this.targetOf(knock);
    return svg("g", { class: "preview" }, svg("polyline", { points: `${from} ${to}` }), ring(to, "", 0.4));
  }

  /** @param {Move} move */
  #route(move) {
    const holes = move.flatMap(({ seat, path }) => path.map((hole) => this.#pointOfHole(seat, hole)));
    return [this.pointOf(marbleOf(move)), ...holes];
  }

  /**
   * @param {Seat} seat
   * @param {string} hole
   */
  #pointOfHole(seat, hole) {
    return this.geometry.spotsOf(seat, hole)[0].at;
  }
}

/**
 * @param {Point[]} route
 * @param {string} kind
 */
function trace(route, kind) {
  const ends = [route[0], route[route.length - 1]].map((at) => ring(at, "", 0.47));
  return svg("g", { class: kind }, svg("polyline", { points: route.join(" ") }), ...ends);
}

/**
 * @param {Point} at
 * @param {string} kind
 * @param {number} r
 */
function ring([cx, cy], kind, r) {
  return svg("circle", { class: kind, cx, cy, r });
}

/** @typedef {{at: Point, kind: string, tags: string[]}} Pointer a ring, and the numbers of its buttons */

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
  const plates = pointers.flatMap(({ at: [x, y], kind, tags }) =>
    tags.map((tag, index) => {
      const along = 0.72 * (index - (tags.length - 1) / 2);
      const isOnEmptyHole = kind.startsWith("target") && !kind.endsWith("hits");
      return plate(tag, isOnEmptyHole ? [x + along, y] : [x + 0.48 + along, y - 0.48]);
    }),
  );
  return [...rings, ...plates];
}

/**
 * @param {string} tag
 * @param {Point} at
 */
function plate(tag, at) {
  const width = 0.4 + 0.26 * tag.length;
  const ground = svg("rect", { x: -width / 2, y: -0.33, width, height: 0.66, rx: 0.33 });
  const text = svg("text", { transform: "scale(.03)", y: 6.5 }, tag);
  return svg("g", { class: "tag", transform: translate(at) }, ground, text);
}
