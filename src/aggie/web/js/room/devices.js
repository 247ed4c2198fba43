/** The devices that play for someone, and those that ask to. */

import { call, callWithRetries } from "../transport/api.js";
import { attempt, confirmFirst, openSheet, toast } from "../ui/dialog.js";
import { button, h, redraw } from "../ui/dom.js";
import { keepCurrent } from "../ui/keep-current.js";
import { language, list, t } from "../ui/words.js";
import { latest } from "./showing.js";

/**
 * @param {Room} room
 * @param {string} role a player's id, or "host"
 */
export const nameOfRole = (room, role) => room.players.find(({ id }) => id === role)?.name ?? t("people.host");

/**
 * One at a time, the oldest first.
 * @param {Room} room
 * @returns {Child[] | null}
 */
export function requestQuestion(room) {
  const [request] = room.requests;
  if (!request) return null;
  const { id, role, label, number } = request;
  /** @type {(approve: boolean, as_host?: boolean) => () => unknown} */
  const answer =
    (approve, as_host = false) =>
    () =>
      attempt(() =>
        call("PUT", "/rooms/{room_id}/requests/{request_id}", {
          room_id: room.id,
          request_id: id,
          body: { approve, as_host },
        }),
      );
  const mayBeHost = room.you.host && room.you.players.includes(role);
  const isHostToo = mayBeHost && role === room.hosts_player;
  const question = t("devices.asks", { name: nameOfRole(room, role), label, number });
  return [
    h("p", { role: "alert", "data-request": id }, question, " ", isHostToo && t("devices.host_too")),
    h(
      "div",
      { class: "row" },
      button("approve", t("devices.approve"), answer(true, isHostToo), { class: "primary" }),
      isHostToo && button("approve-player", t("devices.approve_player"), answer(true)),
      mayBeHost && !isHostToo && button("approve-host", t("devices.approve_host"), answer(true, true)),
      button("refuse", t("devices.refuse"), answer(false)),
    ),
  ];
}

/** @param {Room} room */
export function openDevices(room) {
  const { body } = openSheet(t("devices.title"));
  const draw = async () => {
    const { devices } = await callWithRetries("GET", "/rooms/{room_id}/devices", { room_id: room.id });
    const cards = devices.map((one) => card(latest(room), one));
    redraw(body, [h("p", {}, t("devices.how")), h("ul", { class: "cards" }, ...cards)]);
  };
  return keepCurrent(body, () => latest(room), draw);
}

/**
 * @param {Room} room
 * @param {DeviceView} device
 */
function card(room, { id, label, since, roles, is_this, present }) {
  const names = list(roles.map((role) => nameOfRole(room, role)));
  const revoke = () =>
    confirmFirst(t("devices.revoke_ask", { names }), t("devices.revoke"), async () => {
      await call("DELETE", "/rooms/{room_id}/devices/{device_id}", { room_id: room.id, device_id: id });
      toast(t("devices.revoked"));
    });
  const facts = [
    t("devices.for", { names }),
    is_this ? t("devices.this") : present && t("people.here"),
    since
      ? t("devices.since", { day: new Date(since).toLocaleString(language, { dateStyle: "long", timeStyle: "short" }) })
      : t("devices.others.about"),
  ];
  return h(
    "li",
    {},
    h("h3", {}, h("bdi", {}, label ?? t("devices.others"))),
    h("p", {}, facts.filter(Boolean).join(" · ")),
    !is_this && h("div", { class: "row" }, button("revoke", t("devices.revoke"), revoke)),
  );
}
