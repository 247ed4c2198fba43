/** The buttons between plays: roll, type in real dice, undo, and what to do about someone who has left. */

import { die, FACES } from "../board/dice.js";
import { call } from "../transport/api.js";
import { attempt, notice } from "../ui/dialog.js";
import { button } from "../ui/dom.js";
import { t } from "../ui/words.js";
import { dicePad } from "./dice-pad.js";
import { briefName } from "./narrate.js";
import { isAway } from "./seat-strip.js";

/** @import { TableView } from "./live-table.js" */

/** @param {TableView} view */
export function turnButtons(view) {
  const { state, room, seatsHeld } = view;
  const seat = state.shown_turn;
  const occupant = state.seats[seat];
  const mayRoll = view.plays(seat) && !state.roll && !state.plays_itself;
  const standIn = () =>
    room && attempt(() => call("POST", "/rooms/{room_id}/seats/{seat}/stand-in", { room_id: room.id, seat }));
  return [
    mayRoll && rollControl(view, seat),
    strictRollAgain(view),
    undoButton(view),
    ...seatsHeld
      .filter((held) => state.seats[held].bot)
      .map((held) => {
        const label = t("turn.return", { name: briefName(state.seats[held]) });
        return button("return", label, () => view.act({ action: "return", seat: held }));
      }),
    (seatsHeld.length > 0 || view.isHost) &&
      !occupant.bot &&
      isAway(room, occupant) &&
      button("stand-in", t("turn.stand_in", { name: briefName(occupant) }), standIn, { class: "aside" }),
  ];
}

/** @param {TableView} view */
export function undoButton(view) {
  const seat = view.state.undo_seat;
  const undo = () => view.act({ action: "undo", seat });
  return (
    !!seat && view.settings.undo && view.plays(seat) && button("undo", t("turn.undo"), undo, { class: "aside undo" })
  );
}

/**
 * @param {TableView} view
 * @param {Seat} seat
 */
function rollControl(view, seat) {
  const isEarned = seat === view.state.position.turn;
  const disabled = view.isInGrace;
  if (!view.state.commitment) return dicePad(view, seat, disabled);
  const label = t(isEarned && view.state.extra_roll ? "turn.roll_again" : "turn.roll");
  const dice = FACES.slice(-view.board.info.dice - 1, -1).map(die);
  return button("roll", [...dice, label], () => view.act({ action: "roll", seat }), {
    class: "roll primary",
    disabled,
  });
}

/**
 * A strict table gives no hint, so this button is there whether or not the roll was earned.
 * @param {TableView} view
 */
function strictRollAgain(view) {
  const seat = view.state.roll_again_seat;
  if (!seat || !view.plays(seat)) return null;
  const rollAgain = () => {
    if (seat !== view.state.position.turn) notice(t("turn.not_earned"));
    // Real dice take a while to throw, and the claim keeps the roll until then.
    else view.act({ action: view.state.commitment ? "roll" : "claim", seat });
  };
  const label = t("turn.claim_roll", { name: briefName(view.state.seats[seat]) });
  return button("roll-again", label, rollAgain, { class: "aside" });
}
