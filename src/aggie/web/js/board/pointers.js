/** What is drawn over a board: the last move, and the choices. */

import { fill, svg } from "../ui/dom.js";
import { closest, translate } from "./geometry.js";
import { letterAt } from "./letters.js";
import { isLap, isSameMarble, lastOf, marbleOf, moverOf, startsAt } from "./moves.js";
import { glass } from "./symbols.js";

/** @import { Board } from "./board.js" */

/**
 * @typedef {object} Marked
 * @property {Marble[]} [movable]
 * @property {Marble | null} [selected]
 * @property {Move[]} [ringed] the moves that have buttons
 * @property {Move[]} [dotted] those that a tap can make all the same
 * @property {Tag[]} [tags]
 *
 * @typedef {{text: string, move: Move} | {text: string, marble: Marble}} Tag
 */

export const STAR = "★";
const TAG_RADIUS = 0.33;

export class Pointers {
  #trail = svg("g", { class: "trail" });
  #ways = svg("g", { class: "way" });
  #labels = svg("g");
  #pointers = svg("g", { class: "pointers" });
  #preview = svg("g", { class: "preview" });
  under = svg("g", {}, this.#trail, this.#ways);
  over = svg("g", {}, this.#labels, this.#preview, this.#pointers);
  /** @type {Map<Element, () => Child[]>} how each layer is drawn */
  #drawings = new Map();
  /** @type {Plate[]} */
  #plates = [];
  #board;

  /** @param {Board} board */
  constructor(board) {
    this.#board = board;
  }

  /** The holes have moved on the screen. */
  redraw() {
    for (const [layer, drawing] of this.#drawings) fill(layer, ...drawing());
    this.#board.element.dispatchEvent(new Event("redrawn"));
  }

  /** @param {Step[]} steps the last move */
  markTrail(steps) {
    const isSentBack = (/** @type {Step} */ { seat, to }) => this.#board.geometry.spotsOf(seat, to)[0].kind === "base";
    this.#draw(this.#trail, () => [
      ...steps.map((step) => trace(this.#route([step]), isSentBack(step) ? "knocked" : "")),
      ...steps
        .flatMap((step) => step.knocks)
        .map(({ seat, from, to }) =>
          trace([this.#pointOfHole(seat, from), this.#board.pointOf({ seat, hole: to })], "knocked"),
        ),
    ]);
  }

  /** @param {Remark[]} warnings */
  markRisks(warnings) {
    const marbles = warnings.flatMap(({ seat, hole }) => (seat && hole ? [{ seat, hole }] : []));
    this.#label(marbles, "risk", () => "!");
  }

  /** @param {Marble[]} marbles */
  markLetters(marbles) {
    this.#label(marbles, "named", letterAt);
  }

  /** @param {Marked} marked */
  markChoices({ movable = [], selected = null, ringed = [], dotted = [], tags = [] }) {
    // A ring that two marbles can reach would not say which of them its letter is for.
    const isOnItsRing = (/** @type {Move} */ move) =>
      !isLap(move) && ringed.every((other) => lastOf(other).to !== lastOf(move).to || startsAt(other, marbleOf(move)));
    const placed = tags.map((tag) =>
      "move" in tag && !isOnItsRing(tag.move) ? { text: tag.text, marble: marbleOf(tag.move) } : tag,
    );
    /** @param {Marble} marble */
    const onMarble = (marble) => ({
      at: this.#board.pointOf(marble),
      kind: this.#isLifted(marble) ? "lifted" : selected && isSameMarble(marble, selected) ? "selected" : "movable",
      tags: placed.filter((tag) => "marble" in tag && isSameMarble(tag.marble, marble)).map(({ text }) => text),
    });
    /** @param {{at: Point, step: Step, kind: string}} end */
    const onTarget = ({ at, step, kind }) => {
      const here = placed.filter((tag) => "move" in tag && lastOf(tag.move).to === step.to);
      return { at, kind: `target ${kind}`, tags: [...new Set(here.map(({ text }) => text))] };
    };
    this.#draw(this.#ways, () => ringed.map((move) => line(this.#wayOf(move))));
    this.#draw(this.#pointers, () => {
      const pointers = [...movable.map(onMarble), ...this.#ends(ringed).map(onTarget)];
      const dots = this.#ends(dotted).map(({ at, kind }) => ring(at, `dot ${kind}`, kind === "hits" ? 0.52 : 0.23));
      this.#plates = pointers.flatMap(platesOf);
      return [...dots, ...drawPointers(pointers)];
    });
  }

  /**
   * A letter may lie nearer to a neighbour than to its own ring.
   * @param {Point} point
   */
  meantBy(point) {
    return closest(this.#plates, ({ at }) => at, point, TAG_RADIUS)?.owner ?? point;
  }

  /**
   * The path of each move, and a ghost of its marble where it would end. Of one move, also what it would knock.
   * @param {Move[]} moves
   */
  preview(moves) {
    const knocks = moves.length === 1 ? moves[0].steps.flatMap((step) => step.knocks) : [];
    const fall = (/** @type {Knock} */ knock) => [
      this.#pointOfHole(knock.seat, knock.from),
      this.#board.targetOf(knock),
    ];
    this.#draw(this.#preview, () => [
      ...moves.flatMap((move) => [line(this.#wayOf(move), "casing"), line(this.#wayOf(move), "path")]),
      ...knocks.map((knock) => line(fall(knock), "knocked")),
      ...[...knocks, ...moves.filter((move) => !isLap(move)).map(lastOf)].map((shift) => this.#ghost(shift)),
    ]);
  }

  /**
   * @param {Element} layer
   * @param {() => Child[]} drawing
   */
  #draw(layer, drawing) {
    this.#drawings.set(layer, drawing);
    fill(layer, ...drawing());
  }

  /**
   * @param {Marble[]} marbles
   * @param {string} kind
   * @param {(index: number) => string} textAt
   */
  #label(marbles, kind, textAt) {
    this.#draw(this.#labels, () =>
      drawPointers(marbles.map((marble, index) => ({ at: this.#board.pointOf(marble), kind, tags: [textAt(index)] }))),
    );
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
        const at = this.#board.targetOf(step);
        const isTaken = this.#board.pieces.all.some((piece) => piece.spot.at === at);
        return { at, step, kind: isTaken ? "hits" : move.steps.length > 1 ? "far" : "" };
      });
    return [...new Map(ends.map((end) => [end.at, end])).values()];
  }

  /** @param {Marble} marble */
  #isLifted({ seat, hole }) {
    const piece = this.#board.pieces.at(seat, hole);
    return !!piece && piece.at !== piece.spot.at;
  }

  /** @param {Step | Knock} shift */
  #ghost(shift) {
    const transform = translate(this.#board.targetOf(shift));
    return svg("g", { class: "ghost", transform }, glass(this.#board.colours[shift.seat]));
  }

  /**
   * Where several holes have one name, it ends in the one that is free.
   * @param {Move} move
   */
  #wayOf(move) {
    return [...this.#route(move.steps).slice(0, -1), this.#board.targetOf(lastOf(move))];
  }

  /** @param {Step[]} steps */
  #route(steps) {
    const holes = steps.flatMap(({ seat, path }) => path.map((hole) => this.#pointOfHole(seat, hole)));
    return [this.#board.pointOf(moverOf(steps)), ...holes];
  }

  /**
   * @param {Seat} seat
   * @param {string} hole
   */
  #pointOfHole(seat, hole) {
    return this.#board.geometry.spotsOf(seat, hole)[0].at;
  }
}

/**
 * @param {Point[]} route
 * @param {string} [kind]
 */
function line(route, kind) {
  return svg("polyline", { class: kind, points: route.join(" ") });
}

/**
 * @param {Point[]} route
 * @param {string} kind
 */
function trace(route, kind) {
  const ends = [route[0], route[route.length - 1]].map((at) => ring(at, "", 0.47));
  return svg("g", { class: kind }, line(route), ...ends);
}

/**
 * @param {Point} at
 * @param {string} kind
 * @param {number} r
 */
function ring([cx, cy], kind, r) {
  return svg("circle", { class: kind, cx, cy, r });
}

/** @typedef {{at: Point, kind: string, tags: string[]}} Pointer a ring, and the letters of its buttons */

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
  return [...rings, ...pointers.flatMap(platesOf).map(drawPlate)];
}

/** @typedef {{tag: string, at: Point, owner: Point}} Plate */

/**
 * @param {Pointer} pointer
 * @returns {Plate[]}
 */
function platesOf({ at: owner, kind, tags }) {
  const isOnEmptyHole = kind.startsWith("target") && !kind.endsWith("hits");
  const aside = isOnEmptyHole ? 0 : 0.48;
  return tags.map((tag, index) => {
    const along = 0.72 * (index - (tags.length - 1) / 2);
    return { tag, at: [owner[0] + aside + along, owner[1] - aside], owner };
  });
}

/** @param {Plate} plate */
function drawPlate({ tag, at }) {
  const width = 0.4 + 0.26 * tag.length;
  const ground = svg("rect", { x: -width / 2, y: -TAG_RADIUS, width, height: 2 * TAG_RADIUS, rx: TAG_RADIUS });
  const text = svg("text", { transform: "scale(.03)", y: 6.5 }, tag);
  return svg("g", { class: tag.includes(STAR) ? "tag best" : "tag", transform: translate(at) }, ground, text);
}
