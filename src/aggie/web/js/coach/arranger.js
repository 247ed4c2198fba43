/** Put marbles anywhere: by dragging, by two taps, or from lists. */

import { closest } from "../board/geometry.js";
import { nameOf } from "../table/narrate.js";
import { choice } from "../ui/fields.js";
import { t } from "../ui/words.js";

/** @import { Board } from "../board/board.js" */
/** @import { Piece } from "../board/pieces.js" */

const ON_A_MARBLE = 0.6;
const REACH = 1.5;

export class Arranger {
  /** @type {Piece | undefined} */
  #held;
  /** @type {Set<Piece>} */
  #listed = new Set();
  #board;
  #move;

  /**
   * @param {Board} board
   * @param {(seat: Seat, from: string, to: string) => unknown} move
   */
  constructor(board, move) {
    this.#board = board;
    this.#move = move;
  }

  get isHolding() {
    return !!this.#held;
  }

  /** @param {Point} point */
  tap(point) {
    const touched = this.#pieceAt(point, ON_A_MARBLE);
    if (touched || !this.#held) this.#hold(touched === this.#held ? undefined : touched);
    else this.drop(point);
  }

  /** @param {Point} point */
  pickUp(point) {
    return this.#hold(this.#pieceAt(point, REACH));
  }

  /**
   * The marble always goes back, and is moved once the new position has been accepted.
   * @param {Point} point
   */
  drop(point) {
    const piece = this.#held;
    // A taken hole counts too, so that the move is refused and does not land beside it.
    const spots = this.#board.geometry.spots.filter((spot) => (spot.seat ?? piece?.seat) === piece?.seat);
    const spot = piece && closest(spots, (one) => one.at, point, REACH);
    this.#hold(undefined);
    if (piece && spot && spot.hole !== piece.spot.hole) this.#move(piece.seat, piece.spot.hole, spot.hole);
    return false;
  }

  /**
   * @param {Seats} seats
   */
  lists(seats) {
    // The board reorders its marbles as they move, and a list must stay with its own.
    for (const piece of this.#board.pieces.all) this.#listed.add(piece);
    return Object.keys(seats).flatMap((seat) =>
      [...this.#listed]
        .filter((piece) => piece.seat === seat)
        .map((piece, index) => {
          /** @type {[string, string][]} */
          const holes = [...new Set(this.#spotsFor(piece).map(({ hole }) => hole))].map((hole) => [
            hole,
            this.#board.placeOf({ seat, hole }),
          ]);
          const label = t("referee.marble", { name: nameOf(seats[seat]), number: index + 1 });
          const move = (/** @type {string} */ hole) => this.#move(seat, piece.spot.hole, hole);
          return choice(`marble-${seat}-${index}`, label, holes, piece.spot.hole, move);
        }),
    );
  }

  /** @param {Piece} piece */
  #spotsFor(piece) {
    const { geometry, pieces } = this.#board;
    const taken = pieces.all.filter((other) => other !== piece).map((other) => other.spot);
    return geometry.spots.filter((spot) => (spot.seat ?? piece.seat) === piece.seat && !taken.includes(spot));
  }

  /** @type {(point: Point, reach: number) => Piece | undefined} */
  #pieceAt = (point, reach) => closest(this.#board.pieces.all, (piece) => piece.spot.at, point, reach);

  /** @param {Piece | undefined} piece */
  #hold(piece) {
    this.#held = piece;
    const marble = piece ? { seat: piece.seat, hole: piece.spot.hole } : null;
    this.#board.pointers.markChoices({ movable: marble ? [marble] : [], selected: marble });
    return piece;
  }
}
