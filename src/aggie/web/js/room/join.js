/** What someone sees who opens an invitation: join as a new player, or say "That's me". */

import { call, callWithRetries } from "../transport/api.js";
import { attempt, closeSheet, openSheet, toast } from "../ui/dialog.js";
import { button, fill, h } from "../ui/dom.js";
import { form, LONGEST_NAME, textField } from "../ui/fields.js";
import { prefs, savePrefs } from "../ui/prefs.js";
import { list, t } from "../ui/words.js";
import { deviceLabel } from "./device-label.js";
import { nameOfRole } from "./devices.js";

/** @import { RoomScreen } from "./room-screen.js" */

/**
 * @param {RoomScreen} roomScreen
 * @param {string} invitation
 * @param {() => void} onJoined
 */
export function openJoin(roomScreen, invitation, onJoined) {
  const { body, signal } = openSheet(t("join.title"));
  let shown = "";
  const draw = () => {
    const { room } = roomScreen;
    const { request } = room.you;
    if (JSON.stringify(request) === shown) return;
    shown = JSON.stringify(request);
    if (request && !request.is_refused) return fill(body, ...waiting(room, request));
    const refusal = request && h("p", { class: "warning", role: "alert" }, t("join.refused"));
    if (!invitation) return fill(body, h("p", { class: "warning" }, t("join.not_let_in")));
    fill(body, refusal, ...newcomer(room, invitation, onJoined), ...regular(room, invitation));
    // On a phone the keyboard would hide "That's me".
    if (!matchMedia("(pointer: coarse)").matches) body.querySelector("input")?.focus();
  };
  roomScreen.addEventListener("room", draw, { signal });
  draw();
}

/**
 * @param {Room} room
 * @param {string} invitation
 * @param {() => void} onJoined
 */
function newcomer(room, invitation, onJoined) {
  const attributes = { value: prefs.name, maxlength: LONGEST_NAME, required: true, autocomplete: "nickname" };
  const { input, element } = textField("name", t("join.name"), attributes);
  const join = async () => {
    const body = { invitation, name: input.value };
    const { seat } = await callWithRetries("POST", "/rooms/{room_id}/players", { room_id: room.id, body });
    savePrefs({ name: input.value });
    onJoined();
    closeSheet();
    if (!seat) toast(t("join.no_seat"));
  };
  const names = room.players.map((player) => player.name);
  const buttons = [h("button", { class: "primary" }, t("join.join")), button("watch", t("join.watch"), closeSheet)];
  return [
    room.name && h("h3", {}, h("bdi", {}, room.name)),
    names.length > 0 && h("p", {}, t("join.company", { names: list(names) })),
    form({ class: "stack" }, () => attempt(join), element, h("div", { class: "row" }, ...buttons)),
  ];
}

/**
 * @param {Room} room
 * @param {string} invitation
 */
function regular(room, invitation) {
  const roles = [...room.players.map(({ id }) => id), ...(room.hosts_player ? [] : ["host"])];
  /** @param {string} role */
  const ask = (role) =>
    callWithRetries("POST", "/rooms/{room_id}/requests", {
      room_id: room.id,
      body: { invitation, role, label: deviceLabel() },
    });
  const buttons = roles.map((role) =>
    button(`thats-me-${role}`, t("join.thats_me", { name: nameOfRole(room, role) }), () => attempt(() => ask(role))),
  );
  return [h("h3", {}, t("join.been_here")), h("div", { class: "menu" }, ...buttons)];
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
