/** Which of the players is this device's: on the board, and in words as a game opens. */

import { list, t } from "../ui/words.js";
import { briefName } from "./narrate.js";

/** @import { LiveTable } from "./live-table.js" */

/**
 * On a device that several share, "You" could be any of them.
 * @param {Seats} seats
 * @param {Seat[]} [held]
 * @returns {Record<Seat, string>}
 */
export function namesOnTheBoard(seats, held = []) {
  const nameAt = (/** @type {Seat} */ seat) =>
    held.length === 1 && held[0] === seat ? t("seat.you") : briefName(seats[seat]);
  return Object.fromEntries(Object.keys(seats).map((seat) => [seat, nameAt(seat)]));
}

/**
 * The colour and the partners of this device's next player who has yet to roll.
 * @param {LiveTable} table
 */
export function introduction(table) {
  const { state, seatsHeld, board } = table;
  const isShared = seatsHeld.length > 1;
  const seat = isShared ? state.shown_turn : seatsHeld[0];
  if (state.status !== "playing" || !table.plays(seat) || seat in table.rolls) return "";
  const occupant = state.seats[seat];
  const team = board.info.teams.find((one) => one.includes(seat)) ?? [];
  const partners = team.filter((one) => one !== seat).map((one) => briefName(state.seats[one]));
  const values = { name: briefName(occupant), colour: t(`colour.${occupant.colour}`) };
  const told = [
    t(isShared ? "seat.colour_of" : "seat.your_colour", values),
    partners.length > 0 && t("seat.partners", { names: list(partners), count: partners.length }),
  ];
  return told.filter(Boolean).join(" ");
}
