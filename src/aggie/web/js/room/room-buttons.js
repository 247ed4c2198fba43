/** The buttons that a room adds to its table's: before a game, while it waits for someone, and after it. */

import { openSeats } from "../table/seat-strip.js";
import { ApiError, call } from "../transport/api.js";
import { host } from "../transport/host.js";
import { mayUseTheCoach } from "../transport/network.js";
import { attempt } from "../ui/dialog.js";
import { button, h, link } from "../ui/dom.js";
import { t } from "../ui/words.js";
import { codeForTv, invitationCard, openInvitation } from "./invite.js";
import { whileWaiting } from "./your-turn.js";

/** @import { LiveTable } from "../table/live-table.js" */

const SUBSTITUTE = "medium";

/** @param {Room} room */
export const isMember = (room) => room.you.host || room.you.players.length > 0;

/**
 * @param {LiveTable} table
 * @param {string | null} [invitation] the one in this screen's address
 * @returns {Child[]}
 */
export function roomButtons(table, invitation = null) {
  const { room, state, isWatching } = table;
  if (state.status === "playing") return whileWaiting(table);
  if (state.status !== "waiting") return afterTheGame(table);
  if (!room) return [];
  if (!isWatching) return waitingButtons(room, state.seats);
  return [openSeats(state.seats).length > 0 && codeForTv(room, isMember(room), invitation)];
}

/** @param {LiveTable} table */
function afterTheGame(table) {
  return [
    ...(table.room && !table.isWatching ? rematchButtons(table.room) : []),
    mayUseTheCoach() && link(`/replay/${table.id}#review`, t("review.title"), { "data-do": "review" }),
  ];
}

/** @param {Room} room */
function setUpLink(room, kind = "") {
  const href = `/new/${room.setup.game}?room=${room.id}`;
  return room.you.host && link(href, t("room.set_up"), { "data-do": "set-up", class: `button ${kind}` });
}

/**
 * @param {Room} room
 * @param {Seats} seats
 */
function waitingButtons(room, seats) {
  const open = openSeats(seats);
  if (!open.length || !isMember(room)) return [];
  const standing = room.players.filter(({ id }) => !Object.values(seats).some(({ player }) => player === id));
  /** @param {Occupant} occupant */
  const seat = (occupant) => () =>
    attempt(() =>
      call("PUT", "/rooms/{room_id}/seats/{seat}", {
        room_id: room.id,
        seat: open[0],
        body: { ...occupant, if_open: true },
      }),
    );
  return [
    host.can.invite && invitationCard(room),
    host.can.invite && button("invite", t("invite.title"), () => openInvitation(room), { class: "primary" }),
    ...standing
      .filter(({ id }) => room.you.host || room.you.players.includes(id))
      .map(({ id, name }) => button("seat", t("room.seat", { name }), seat({ player: id }))),
    (room.you.host || !room.host_looking) && button("seat-bot", t("room.seat_bot"), seat({ bot: SUBSTITUTE })),
    setUpLink(room),
  ];
}

/** @param {Room} room */
export function rematchButtons(room) {
  if (!room.players.length && !room.games.length) return [setUpLink(room, "primary")];
  const wash = () =>
    call("POST", "/rooms/{room_id}/tables", { room_id: room.id, body: { after: room.table } }).catch((error) => {
      if (!(error instanceof ApiError && error.code === "already_started")) throw error;
    });
  const label = h("span", {}, t("room.wash"), " ", h("small", {}, t("room.wash_means")));
  return [isMember(room) && button("wash", label, () => attempt(wash), { class: "primary wash" }), setUpLink(room)];
}
