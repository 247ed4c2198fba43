/** Links and QR codes for other devices. */

import { call } from "../base/api.js";
import { attempt, openSheet } from "../base/dialog.js";
import { button, fill, h } from "../base/dom.js";
import { askAddress, fullLink, linkField } from "../base/links.js";
import { t } from "../base/words.js";

/** @param {Room} room */
export function openInvitation(room) {
  return openLinks(t("invite.title"), async () => {
    const { invitation } = await call("GET", "/rooms/{room_id}/invitation", { room_id: room.id });
    const address = `/r/${room.id}`;
    return [
      h("p", {}, t(room.locked ? "invite.locked" : "invite.how")),
      await qrCode(`${address}#invite=${invitation}`),
      linkField("invitation", t("invite.play"), `${address}#invite=${invitation}`),
      linkField("watch", t("invite.watch"), address),
      linkField("tv", t("invite.tv"), `${address}/tv`),
    ];
  });
}

/**
 * @param {Room} room
 * @param {string} role a player's id, or "host"
 * @param {string} name
 */
export function openHandover(room, role, name) {
  return openLinks(t("people.move"), async () => {
    const { key } = await call("POST", "/rooms/{room_id}/handovers", { room_id: room.id, body: { role } });
    const link = `/r/${room.id}#claim=${key}`;
    return [
      h("p", {}, t("invite.handover", { name })),
      await qrCode(link),
      linkField("handover", t("invite.link"), link),
    ];
  });
}

/**
 * Where the Wi-Fi could be opened, links wait until it is.
 * @param {string} title
 * @param {() => Promise<Child[]>} links
 */
function openLinks(title, links) {
  const { body } = openSheet(title);
  /** @type {(open?: boolean) => Promise<unknown>} */
  const show = (open) =>
    attempt(async () => {
      const { canSwitch, reachesOthers } = await askAddress(open);
      const switchOn = button("wifi", t("wifi.open"), () => show(true), { class: "primary" });
      const switchOff = button("wifi-off", t("wifi.close"), () => show(false));
      if (reachesOthers) fill(body, ...(await links()), canSwitch && switchOff);
      else if (canSwitch) fill(body, h("p", {}, t("wifi.ask")), switchOn);
      else fill(body, h("p", { class: "warning" }, t("wifi.loopback")), ...(await links()));
    });
  return show();
}

/** @param {string} path */
async function qrCode(path) {
  const { image } = await call("POST", "/qr", { body: { text: fullLink(path) } });
  return h("img", { class: "qr", src: image, alt: t("invite.qr") });
}
