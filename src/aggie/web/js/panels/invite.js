/** Links and QR codes for other devices. */

import { call } from "../base/api.js";
import { attempt, openSheet } from "../base/dialog.js";
import { button, fill, h } from "../base/dom.js";
import { textField } from "../base/fields.js";
import { t } from "../base/words.js";

const THIS_COMPUTER = ["localhost", "127.0.0.1", "[::1]"];

/** @param {Room} room */
export function openInvitation(room) {
  return openLinks(t("invite.title"), async (origin) => {
    const { invitation } = await call("GET", "/rooms/{room_id}/invitation", { room_id: room.id });
    const address = `${origin}/r/${room.id}`;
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
  return openLinks(t("people.move"), async (origin) => {
    const { key } = await call("POST", "/rooms/{room_id}/handovers", { room_id: room.id, body: { role } });
    const link = `${origin}/r/${room.id}#claim=${key}`;
    return [
      h("p", {}, t("invite.handover", { name })),
      await qrCode(link),
      linkField("handover", t("invite.link"), link),
    ];
  });
}

/**
 * "localhost" means nothing to another device, so links wait for an address that does.
 * @param {string} title
 * @param {(origin: string) => Promise<Child[]>} links
 */
function openLinks(title, links) {
  const { body } = openSheet(title);
  /** @param {WifiStatus} wifi */
  const show = async ({ can_open, url }) => {
    /** @param {boolean} open */
    const share = (open) => () => attempt(async () => show(await call("PUT", "/wifi", { body: { open } })));
    if (!THIS_COMPUTER.includes(location.hostname)) fill(body, ...(await links(location.origin)));
    else if (url) fill(body, ...(await links(url)), can_open && button("wifi-off", t("wifi.close"), share(false)));
    else if (!can_open) fill(body, h("p", { class: "warning" }, t("wifi.loopback")), ...(await links(location.origin)));
    else fill(body, h("p", {}, t("wifi.ask")), button("wifi", t("wifi.open"), share(true), { class: "primary" }));
  };
  return attempt(async () => show(await call("GET", "/wifi")));
}

/** @param {string} text */
async function qrCode(text) {
  const { image } = await call("POST", "/qr", { body: { text } });
  return h("img", { class: "qr", src: image, alt: t("invite.qr") });
}

/**
 * @param {string} name
 * @param {string} label
 * @param {string} value
 */
export function linkField(name, label, value) {
  const { input, element } = textField(name, label, { value, readonly: true, onfocus: () => input.select() });
  const copy = async () => {
    input.select();
    // Plain HTTP has no clipboard API, but the older command still works there.
    const copied = await Promise.resolve()
      .then(() => navigator.clipboard.writeText(value))
      .then(
        () => true,
        () => document.execCommand("copy"),
      );
    fill(copyButton, t(copied ? "invite.copied" : "invite.copy_yourself"));
  };
  const copyButton = button(`copy-${name}`, t("invite.copy"), copy, { "aria-live": "polite" });
  return h("div", { class: "row link-row" }, element, copyButton);
}
