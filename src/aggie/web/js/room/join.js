/** What someone sees who opens an invitation: join as a new player, or say "That's me". */

import { call, callWithRetries } from "../transport/api.js";
import { attempt, closeSheet, openSheet, toast } from "../ui/dialog.js";
import { button, fill, h } from "../ui/dom.js";
import { form, LONGEST_NAME, textField } from "../ui/fields.js";
import { prefs, savePrefs } from "../ui/prefs.js";
import { language, list, t } from "../ui/words.js";
import { deviceLabel } from "./device-label.js";
import { nameOfRole } from "./devices.js";
import { fingerprint } from "./fingerprint.js";
import { latest } from "./showing.js";
import { goesByColour } from "./unnamed.js";

/** @import { RoomScreen } from "./room-screen.js" */

const NAME_FIELD = { maxlength: LONGEST_NAME, required: true };

/**
 * @param {RoomScreen} roomScreen
 * @param {string} invitation
 * @param {() => void} onJoined
 * @param {string | null} seat the one that they would like
 */
export async function openJoin(roomScreen, invitation, onJoined, seat = null) {
  const { body, signal } = openSheet(t("join.title"));
  // If it cannot be checked here, the server will check it.
  const given = await fingerprint(invitation).catch(() => null);
  let shown = "";
  const draw = () => {
    const { room } = roomScreen;
    const { request } = room.you;
    const isCurrent = given === null || given === room.invitation_fingerprint;
    const basis = JSON.stringify([request, isCurrent, room.locked]);
    if (basis === shown) return;
    shown = basis;
    if (request && !request.is_refused) return fill(body, ...waiting(room, request));
    if (!invitation) return fill(body, warning("join.not_let_in"));
    if (!isCurrent) return fill(body, warning("error.bad_invitation"), watchButton());
    const entry = room.locked
      ? [warning("error.room_locked"), watchButton()]
      : newcomer(room, invitation, onJoined, seat);
    fill(body, request && warning("join.refused"), ...entry, ...regular(room, invitation));
    // On a phone the keyboard would hide "That's me".
    if (!matchMedia("(pointer: coarse)").matches) body.querySelector("input")?.focus();
  };
  roomScreen.addEventListener("room", draw, { signal });
  draw();
}

/**
 * For a device that is in the room already, and that one more person will share.
 * @param {Room} room
 * @param {string | null} seat the one that they would like
 */
export function openAddPerson(room, seat = null) {
  const { input, element } = textField("name", t("join.their_name"), NAME_FIELD);
  const add = async () => {
    // The server would take it for the same person asking again.
    const isSame = (/** @type {Player} */ { name }) =>
      !name.localeCompare(input.value.trim(), language, { sensitivity: "accent" });
    if (latest(room).players.some(isSame)) return toast(t("error.same_name"));
    const { invitation } = await callWithRetries("GET", "/rooms/{room_id}/invitation", { room_id: room.id });
    await join(room, { invitation, name: input.value, seat });
  };
  const question = form({ class: "stack" }, () => attempt(add), element, joinButton());
  openSheet(t("join.add_title"), latest(room).locked ? warning("invite.locked") : question);
  input.focus();
}

/** @param {string} key */
const warning = (key) => h("p", { class: "warning", role: "alert" }, t(key));
const watchButton = () => button("watch", t("join.watch"), closeSheet);
const joinButton = () => h("button", { class: "primary", "data-do": "join" }, t("join.join"));

/**
 * @param {Room} room
 * @param {{invitation: string, name: string, seat: string | null}} body
 */
async function join(room, body) {
  const { seat } = await callWithRetries("POST", "/rooms/{room_id}/players", { room_id: room.id, body });
  closeSheet();
  if (!seat) toast(t("join.no_seat"));
  else if (body.seat && seat !== body.seat) toast(t("join.other_seat", { name: body.name }));
}

/**
 * @param {Room} room
 * @param {string} invitation
 * @param {() => void} onJoined
 * @param {string | null} seat
 */
function newcomer(room, invitation, onJoined, seat) {
  const attributes = { ...NAME_FIELD, value: prefs.name, autocomplete: "nickname" };
  const { input, element } = textField("name", t("join.name"), attributes);
  const enter = async () => {
    await join(room, { invitation, name: input.value, seat });
    savePrefs({ name: input.value });
    onJoined();
  };
  const names = room.players.map((player) => player.name);
  return [
    room.name && h("h3", {}, h("bdi", {}, room.name)),
    names.length > 0 && h("p", {}, t("join.company", { names: list(names) })),
    form({ class: "stack" }, () => attempt(enter), element, h("div", { class: "row" }, joinButton(), watchButton())),
  ];
}

/**
 * @param {Room} room
 * @param {string} invitation
 */
function regular(room, invitation) {
  /** @param {string} role */
  const ask = (role) =>
    callWithRetries("POST", "/rooms/{room_id}/requests", {
      room_id: room.id,
      body: { invitation, role, label: deviceLabel() },
    });
  const buttons = room.players
    .filter(({ name }) => !goesByColour(room, name))
    .map(({ id, name }) => button(`thats-me-${id}`, t("join.thats_me", { name }), () => attempt(() => ask(id))));
  return buttons.length ? [h("h3", {}, t("join.been_here")), h("div", { class: "menu" }, ...buttons)] : [];
}

/**
 * @param {Room} room
 * @param {DeviceRequest} request
 */
function waiting(room, { role, number }) {
  const withdraw = () => attempt(() => call("DELETE", "/rooms/{room_id}/requests", { room_id: room.id }));
  return [
    h("p", { role: "status" }, t("join.waiting", { name: nameOfRole(room, role) })),
    h("p", { class: "request-number" }, String(number)),
    h("p", {}, t("join.may_leave")),
    button("withdraw", t("cancel"), withdraw),
  ];
}
