/** What is drawn over a board: the last move, and the choices. */

import { fill, svg } from "../ui/dom.js";
import { translate } from "./geometry.js";
import { isLap, lastOf, marbleOf, startsAt } from "./moves.js";

/** @import { Board } from "./board.js" */

export class Pointers {
  #trail = svg("g", { class: "trail" });
  #ways = svg("g", { class: "way" });
  #labels = svg("g");
  #pointers = svg("g", { class: "pointers" });
  under = svg("g", {}, this.#trail, this.#ways);
  over = svg("g", {}, this.#labels, this.#pointers);
  #board;

  /** @param {Board} board */
  constructor(board) {
    this.#board = board;
  }

  /** The holes have moved on the screen. */
  redraw() {
    this.#board.element.dispatchEvent(new Event("redrawn"));
  }

  /** @param {Step[]} steps the last move */
  markTrail(steps) {
    const traces = steps.map((step) => {
      const route = this.#route([step]);
      const isSentBack = this.#board.geometry.spotsOf(step.seat, step.to)[0].kind === "base";
      return trace(route, isSentBack ? "knocked" : "");
    });
    const knocks = steps.flatMap((step) => step.knocks);
    const knocked = knocks.map(({ seat, from, to }) =>
      trace([this.#pointOfHole(seat, from), this.#board.pointOf({ seat, hole: to })], "knocked"),
    );
    fill(this.#trail, ...traces, ...knocked);
  }

  /** @param {Remark[]} warnings */
  markRisks(warnings) {
    const marbles = warnings.flatMap(({ seat, hole }) => (seat && hole ? [{ seat, hole }] : []));
    fill(
      this.#labels,
      ...drawPointers(marbles.map((marble) => ({ at: this.#board.pointOf(marble), kind: "risk", tags: ["!"] }))),
    );
  }

  /** @param {Marble[]} marbles */
  markNumbers(marbles) {
    const numbers = marbles.map((marble, index) => ({
      at: this.#board.pointOf(marble),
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
        at: this.#board.pointOf(marble),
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
        const at = this.#board.targetOf(step);
        const isTaken = this.#board.pieces.all.some((piece) => piece.spot.at === at);
        return { at, step, kind: isTaken ? "hits" : move.length > 1 ? "far" : "" };
      });
    return [...new Map(ends.map((end) => [end.at, end])).values()];
  }

  /** @param {Marble} marble */
  #isLifted({ seat, hole }) {
    const piece = this.#board.pieces.at(seat, hole);
    return !!piece && piece.at !== piece.spot.at;
  }

  /** @param {Knock} knock */
  #preview(knock) {
    const from = this.#board.pointOf({ seat: knock.seat, hole: knock.from });
    const to = this.#board.targetOf(knock);
    return svg("g", { class: "preview" }, svg("polyline", { points: `${from} ${to}` }), ring(to, "", 0.4));
  }

  /** @param {Move} move */
  #route(move) {
    const holes = move.flatMap(({ seat, path }) => path.map((hole) => this.#pointOfHole(seat, hole)));
    return [this.#board.pointOf(marbleOf(move)), ...holes];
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
