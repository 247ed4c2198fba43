/** A game's highlights, in words. */

import { list, t } from "../ui/words.js";
import { nameOf, seatsAt, turnInWords } from "./narrate.js";

/**
 * It is told of whoever had the seats then.
 * @param {GameHighlight} highlight
 * @param {{seats: Seats, departures: Departure[]}} game
 */
export function highlightInWords({ kind, seats: credited, version, count, turn }, game) {
  const seats = seatsAt(game, version);
  const values = { names: list(credited.map((seat) => nameOf(seats[seat]))), count: count ?? credited.length };
  return {
    heading: t(`highlight.${kind}`),
    told: turn ? turnInWords(turn, seats).text : t(`highlight.told.${kind}`, values),
  };
}
