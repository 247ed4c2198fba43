/** What a tap on the board means while a play is being chosen. */

import { distance, nearest } from "../board/geometry.js";
import { lastOf } from "../board/moves.js";

/** @import { Board } from "../board/board.js" */

export const ON_A_MARBLE = 0.55;
// A tap further than this from anything legal is taken for a slip, not for a move.
export const REACH = 1.45;
const REACH_TO_SELECT = 2.5;
// Before a marble is chosen, a tap on nothing in particular is likelier.
const FIRST_REACH = 1.1;

/**
 * @typedef {object} Offered
 * @property {Marble[]} movable
 * @property {Marble | null} selected
 * @property {Move[]} shown the moves whose ends are marked
 * @property {Move[]} moves all of them
 * @property {Remark[]} why
 *
 * @typedef {{select: Marble | null} | {moves: Move[]} | {reasons: Remark[]}} Meaning
 */

/**
 * A tap on a marble never moves anything, unless it is another colour's and can be landed on.
 * @param {Board} board
 * @param {Point} point
 * @param {Offered} offered
 * @returns {Meaning | null}
 */
export function meaningOfTap(board, point, { movable, selected, shown, moves, why }) {
  const marble = nearestMarble(board, point, movable);
  const end = nearestEnd(board, point, shown);
  const touched = nearest(board.pieces.all, (piece) => distance(point, piece.at));
  if (touched.item && touched.gap < Math.min(ON_A_MARBLE, end.gap, marble.gap)) {
    const reasons = reasonsAbout(why, { seat: touched.item.seat, hole: touched.item.spot.hole });
    if (reasons.length) return { reasons };
    return barredWayAt(board, point, why, selected, ON_A_MARBLE);
  }
  const gapToAnythingShown = Math.min(ON_A_MARBLE, end.gap, marble.gap);
  const barred = barredWayAt(board, point, why, selected, gapToAnythingShown);
  if (barred) return barred;
  // A hole that only another marble can reach is no slip, and must not move this one elsewhere.
  if (nearestEnd(board, point, moves).gap < gapToAnythingShown) return { select: null };
  if (end.gap < marble.gap && end.gap <= (selected ? REACH : FIRST_REACH)) return { moves: end.moves };
  return marble.item && marble.gap <= REACH_TO_SELECT ? { select: marble.item } : null;
}

/**
 * @param {Board} board
 * @param {Point} point
 * @param {Marble[]} marbles
 */
export function nearestMarble(board, point, marbles) {
  /** @param {Marble} marble */
  const pieces = ({ seat, hole }) => board.pieces.all.filter((one) => one.seat === seat && one.spot.hole === hole);
  return nearest(marbles, (marble) => Math.min(...pieces(marble).map(({ at }) => distance(point, at))));
}

/**
 * The nearest place that a move ends, and all the moves that end there.
 * @param {Board} board
 * @param {Point} point
 * @param {Move[]} moves
 */
export function nearestEnd(board, point, moves) {
  /** @param {Move} move */
  const gapTo = (move) => Math.min(...board.landingPoints(lastOf(move)).map((at) => distance(point, at)));
  const { gap } = nearest(moves, gapTo);
  return { gap, moves: moves.filter((move) => gapTo(move) === gap) };
}

/**
 * @param {Remark[]} why
 * @param {Marble} marble
 */
export function reasonsAbout(why, { seat, hole }) {
  return why.filter((reason) => (reason.seat ?? seat) === seat && (reason.hole ?? hole) === hole);
}

/**
 * @param {Board} board
 * @param {Point} point
 * @param {Remark[]} why
 * @param {Marble | null} selected
 * @param {number} reach
 */
function barredWayAt(board, point, why, selected, reach) {
  const { item, gap } = nearest(selected ? reasonsAbout(why, selected) : why, ({ seat, target }) => {
    const spots = seat && target ? board.geometry.spotsOf(seat, target) : [];
    return Math.min(...spots.map((spot) => distance(point, spot.at)));
  });
  return item && gap < reach ? { reasons: [item] } : null;
}
