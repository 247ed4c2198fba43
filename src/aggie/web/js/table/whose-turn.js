/** Whose turn it is: in the banner, on the board, in the list of players and in the tab's title. */

import { list, t } from "../ui/words.js";
import { drawAttention } from "./attention.js";
import { awaitTouch } from "./looking.js";
import { briefName, outcome } from "./narrate.js";
import { openSeats, showPlayers } from "./seat-strip.js";
import { speak } from "./voice.js";
import { namesOnTheBoard } from "./who-is-who.js";

/** @import { LiveTable } from "./live-table.js" */

/** @param {LiveTable} table */
export function showTurn(table) {
  const { state, stage } = table;
  const seat = state.status === "playing" ? state.shown_turn : null;
  // At a strict table, naming the partner only when no extra roll is owed would give that away.
  const helped = seat && !state.roll_again_seat ? state.moving.filter((colour) => colour !== seat) : [];
  const isYours = !!seat && table.plays(seat);
  const headline = seat ? turnHeadline(state.seats, seat, helped, isYours) : restHeadline(table);
  const colours = (seat ? [seat, ...helped] : state.winners).map((one) => state.seats[one].colour);
  if (seat && !state.seats[seat].bot && headline !== stage.headline) speak(headline, { isUrgent: true });
  stage.announce(headline, colours, isYours);
  if (state.roll || !seat || isYours) stage.dice.show(state.roll);
  else stage.dice.leave(table.board.info.dice);
  showSeats(table, seat);
  drawAttention(headline, isYours);
  awaitTouch(table, isYours);
}

/**
 * A screen that is behind has no state for the roll that it is about to show.
 * @param {LiveTable} table
 * @param {Seat} seat
 */
export function showRoller(table, seat) {
  const { seats } = table.state;
  table.stage.announce(turnHeadline(seats, seat, [], table.plays(seat)), [seats[seat].colour]);
  showSeats(table, seat);
}

/**
 * @param {LiveTable} table
 * @param {Seat | null} turn
 */
function showSeats({ stage, state, board, room, rolls, seatsHeld, isGathering }, turn) {
  const headStarts = state.head_starts.filter((seat) => !rolls[seat]);
  showPlayers(stage.players, state, board, { room, turn, rolls, headStarts });
  board.showNames(isGathering ? {} : namesOnTheBoard(state.seats, seatsHeld), turn);
}

/**
 * @param {Seats} seats
 * @param {Seat} seat
 * @param {Seat[]} helped
 * @param {boolean} isYours
 */
function turnHeadline(seats, seat, helped, isYours) {
  const owners = helped.map((one) => briefName(seats[one]));
  const values = { name: briefName(seats[seat]), owner: list(owners, "disjunction") };
  const key = isYours ? "turn.yours" : "turn.theirs";
  return t(helped.length ? `${key}_helping` : key, values);
}

/** @param {LiveTable} table */
function restHeadline({ state, room }) {
  const { status, seats, winners, end_reason } = state;
  if (status !== "waiting") return outcome({ winners, end_reason }, seats, briefName);
  const count = openSeats(seats).length;
  if (count) return t("turn.waiting", { count });
  // A spectator of the table alone is not told whether it has been started.
  return t(room && !room.awaits_start ? "turn.opening" : "lobby.ready");
}
