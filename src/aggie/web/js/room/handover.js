/** "Move to another device". A role has one link at a time, so a link is replaced only when someone asks for that. */

import { callWithRetries, randomHex } from "../transport/api.js";
import { attempt } from "../ui/dialog.js";
import { button, h } from "../ui/dom.js";
import { toggle } from "../ui/fields.js";
import { linkField } from "../ui/links.js";
import { loadLocal, saveLocal } from "../ui/storage.js";
import { t } from "../ui/words.js";
import { fingerprint } from "./fingerprint.js";
import { openLinks, qrCode } from "./invite.js";
import { latest } from "./showing.js";

/** @typedef {{key: string, as_host: boolean}} Offer */

/**
 * @param {Room} room
 * @param {string} role a player's id, or "host"
 * @param {string} name
 */
export function openHandover(room, role, name) {
  const storedAs = `handover.${room.id}.${role}`;
  /** @type {Offer | null} the last that this device made */
  let offer = loadLocal(storedAs, null);
  /** @type {Promise<unknown> | null} */
  let offering = null;
  let hasReplaced = false;

  // The room's socket may not have heard yet of a link that was made just now.
  const unusedLinks = async () => {
    const { handovers } = await callWithRetries("GET", "/rooms/{room_id}", { room_id: room.id });
    return handovers[role] ?? [];
  };

  const makeOffer = async (as_host = role === room.hosts_player) => {
    const body = { id: randomHex(16), role, as_host };
    const { key } = await callWithRetries("POST", "/rooms/{room_id}/handovers", { room_id: room.id, body });
    offer = { key, as_host };
    saveLocal(storedAs, offer);
  };

  /** @type {(replaces: boolean, asHost?: boolean) => unknown} */
  const renew = (replaces, asHost) => {
    hasReplaced = replaces;
    offering = makeOffer(asHost);
    return attempt(open);
  };

  /** @returns {Promise<Child[]>} */
  const content = async () => {
    offering ??= unusedLinks().then((unused) => (unused.length ? undefined : makeOffer()));
    await offering;
    const unused = await unusedLinks();
    const shown = offer;
    const isOut = unused.length > 0;
    const label = t(isOut ? "invite.handover_replace" : "invite.handover_new");
    const renewButton = button("new-handover", label, () => renew(isOut), { class: !isOut && "primary" });
    const { id, you } = latest(room);
    const isOwn = you.players.includes(role);
    if (!isOut) return [h("p", {}, t("invite.handover_spent")), (you.host || isOwn) && renewButton];
    if (!shown || !unused.includes(await fingerprint(shown.key))) {
      return [h("p", {}, t("invite.handover_unused", { name })), renewButton];
    }
    const link = `/r/${id}#claim=${shown.key}`;
    return [
      hasReplaced && h("p", { class: "warning", role: "status" }, t("invite.handover_replaced")),
      h("p", {}, t("invite.handover", { name })),
      you.host && isOwn && toggle("as-host", t("devices.host_too"), shown.as_host, (wish) => renew(true, wish)),
      await qrCode(link),
      linkField("handover", t("invite.link"), link),
      renewButton,
    ];
  };

  const open = () => openLinks(t("people.move"), content);
  return open();
}
