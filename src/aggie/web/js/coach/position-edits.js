/** Changes to a position that keep what else is known of it. The server says which are possible. */

import { callWithRetries } from "../transport/api.js";

/**
 * The first that the server accepts, or else the last.
 * @param {Position[]} positions
 */
export async function firstPossible(...positions) {
  for (const position of positions.slice(0, -1)) {
    if (await callWithRetries("POST", "/position", { body: { position } }).catch(() => null)) return position;
  }
  return positions[positions.length - 1];
}

/**
 * What a position says besides where the marbles are and whose turn it is.
 * @param {Position} position
 * @returns {Values}
 */
export function circumstancesOf({ game, rules, turn, marbles, ...circumstances }) {
  return circumstances;
}

/**
 * The marbles and the turn of a position, for the seats of another's table.
 * @param {Position} position
 * @param {Position} start
 * @returns {Position}
 */
export function fitted(position, start) {
  const staying = Object.entries(start.marbles).map(([seat, holes]) => [seat, position.marbles[seat] ?? holes]);
  const turn = position.turn in start.marbles ? position.turn : start.turn;
  return { ...start, turn, marbles: Object.fromEntries(staying) };
}

/**
 * Whatever named that marble is dropped, so that the referee asks again.
 * @param {Position} position
 * @param {Seat} seat
 * @param {string} from
 * @param {string} to
 */
export function withMarbleMoved(position, seat, from, to) {
  const holes = [...position.marbles[seat]];
  holes[holes.indexOf(from)] = to;
  const moved = { ...position, marbles: { ...position.marbles, [seat]: holes } };
  const [name] =
    Object.entries(circumstancesOf(position)).find(([, value]) => {
      const marble = /** @type {Partial<Marble> | null} */ (value);
      return marble?.seat === seat && marble.hole === from;
    }) ?? [];
  return name ? { ...moved, [name]: null } : moved;
}
