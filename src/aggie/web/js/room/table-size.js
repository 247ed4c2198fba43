/** The host's sheet for a table that waits: how many seats, which teams, and a shuffle. */

import { call, callWithRetries } from "../transport/api.js";
import { attempt, closeSheet, confirmFirst } from "../ui/dialog.js";
import { button, h } from "../ui/dom.js";
import { t } from "../ui/words.js";
import { openLiveSheet } from "./live-sheet.js";
import { roomScreenShowing } from "./showing.js";

/** @param {() => Child} furtherChanges a way to the whole set-up */
export async function openTableSize(furtherChanges) {
  const { games } = await callWithRetries("GET", "/games");
  const roomScreen = roomScreenShowing();
  if (!roomScreen) return;
  openLiveSheet(roomScreen, t("lobby.arrange"), () => {
    const { room } = roomScreen;
    const seatings = games.find(({ name }) => name === room.setup.game)?.seatings ?? [];
    return [...sizeFields(room, seatings), h("div", { class: "menu" }, shuffleButton(room), furtherChanges())];
  });
}

/** @param {Room} room */
const teamSize = (room) => Number(room.setup.rules.team_size ?? 1);

/**
 * @param {Room} room
 * @param {Schemas["Seating"][]} seatings
 */
function sizeFields(room, seatings) {
  const seats = Object.values(room.setup.seats);
  const people = seats.filter(({ player }) => player).length;
  /** @type {(name: string, label: string, isChosen: boolean, body: Schemas["Seating"]) => HTMLElement} */
  const option = (name, label, isChosen, body) => {
    const resize = () => callWithRetries("PUT", "/rooms/{room_id}/seats", { room_id: room.id, body });
    const endsTeams = body.players !== seats.length && body.team_size !== teamSize(room);
    const askFirst = () =>
      confirmFirst(t("lobby.ends_teams", { count: body.players }), t("lobby.without_teams"), resize);
    return button(name, label, endsTeams ? askFirst : () => attempt(resize), {
      "aria-pressed": String(isChosen),
      disabled: body.players < people,
    });
  };
  const counts = seatings
    .filter(({ team_size }) => team_size === 1)
    .map((alone) => seatings.find((one) => one.players === alone.players && one.team_size === teamSize(room)) ?? alone)
    .map((one) => option(`players-${one.players}`, String(one.players), one.players === seats.length, one));
  const teams = seatings
    .filter(({ players }) => players === seats.length)
    .map((one) =>
      option(`teams-${one.team_size}`, t(`setup.teams.${one.team_size}`), one.team_size === teamSize(room), one),
    );
  return [group(t("lobby.count"), counts), teams.length > 1 && group(t("setup.teams"), teams)];
}

/**
 * Buttons, not radio buttons: an arrow key must not lay a table, and what is pressed is what the server has.
 * @param {string} label
 * @param {HTMLElement[]} options
 */
function group(label, options) {
  return h("fieldset", {}, h("legend", {}, label), h("div", { class: "row sizes" }, ...options));
}

/** @param {Room} room */
function shuffleButton(room) {
  const shuffle = () => call("POST", "/rooms/{room_id}/shuffle", { room_id: room.id }).then(closeSheet);
  return button("shuffle", t(teamSize(room) > 1 ? "lobby.shuffle_teams" : "lobby.shuffle"), () => attempt(shuffle));
}
