/** The buttons between plays: roll, type in real dice, undo, and what to do about someone who has left. */

import { die, FACES } from "../board/dice.js";
import { call } from "../transport/api.js";
import { attempt, toast } from "../ui/dialog.js";
import { button } from "../ui/dom.js";
import { t } from "../ui/words.js";
import { dicePad } from "./dice-pad.js";
import { briefName } from "./narrate.js";
import { isAway } from "./seat-strip.js";

/** @import { LiveTable } from "./live-table.js" */

/** @param {LiveTable} table */
export function turnButtons(table) {
  const { state, room, seatsHeld } = table;
  const seat = state.shown_turn;
  const occupant = state.seats[seat];
  const mayRoll = table.plays(seat) && !state.roll && !state.plays_itself;
  const standIn = () =>
    room && attempt(() => call("POST", "/rooms/{room_id}/seats/{seat}/stand-in", { room_id: room.id, seat }));
  return [
    mayRoll && rollControl(table, seat),
    strictRollAgain(table),
    undoButton(table),
    ...seatsHeld
      .filter((held) => state.seats[held].bot)
      .map((held) => {
        const label = t("turn.return", { name: briefName(state.seats[held]) });
        return button("return", label, () => table.act({ action: "return", seat: held }));
      }),
    (seatsHeld.length > 0 || table.isHost) &&
      !occupant.bot &&
      isAway(room, occupant) &&
      button("stand-in", t("turn.stand_in", { name: briefName(occupant) }), standIn, { class: "aside" }),
  ];
}

/** @param {LiveTable} table */
export function undoButton(table) {
  const seat = table.state.undo_seat;
  const undo = () => table.act({ action: "undo", seat });
  return (
    !!seat && table.settings.undo && table.plays(seat) && button("undo", t("turn.undo"), undo, { class: "aside undo" })
  );
}

/**
 * @param {LiveTable} table
 * @param {Seat} seat
 */
function rollControl(table, seat) {
  const isEarned = seat === table.state.position.turn;
  const disabled = table.isInGrace;
  if (!table.state.commitment) return dicePad(table, seat, disabled);
  const label = t(isEarned && table.state.extra_roll ? "turn.roll_again" : "turn.roll");
  const dice = FACES.slice(-table.board.info.dice - 1, -1).map(die);
  return button("roll", [...dice, label], () => table.act({ action: "roll", seat }), {
    class: "roll primary",
    disabled,
  });
}

/**
 * A strict table gives no hint, so this button is there whether or not the roll was earned.
 * @param {LiveTable} table
 */
function strictRollAgain(table) {
  const seat = table.state.roll_again_seat;
  if (!seat || !table.plays(seat)) return null;
  const rollAgain = () => {
    if (seat !== table.state.position.turn) toast(t("turn.not_earned"));
    // Real dice take a while to throw, and the claim keeps the roll until then.
    else table.act({ action: table.state.commitment ? "roll" : "claim", seat });
  };
  const label = t("turn.claim_roll", { name: briefName(table.state.seats[seat]) });
  return button("roll-again", label, rollAgain, { class: "aside" });
}
