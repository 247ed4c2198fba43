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
  return new Handover(room, role, name).open();
}

class Handover {
  /** @type {Offer | null} the last that this device made */
  #offer;
  /** @type {Promise<void> | null} */
  #firstOffer = null;
  #hasReplaced = false;
  #room;
  #role;
  #name;
  #storedAs;

  /**
   * @param {Room} room
   * @param {string} role
   * @param {string} name
   */
  constructor(room, role, name) {
    this.#room = room;
    this.#role = role;
    this.#name = name;
    this.#storedAs = `handover.${room.id}.${role}`;
    this.#offer = loadLocal(this.#storedAs, null);
  }

  open() {
    return openLinks(t("people.move"), () => this.#content());
  }

  /** @returns {Promise<Child[]>} */
  async #content() {
    this.#firstOffer ??= this.#offerUnlessOneIsOut();
    await this.#firstOffer;
    const unused = await this.#unusedLinks();
    const offer = this.#offer;
    const isOut = unused.length > 0;
    const label = t(isOut ? "invite.handover_replace" : "invite.handover_new");
    const renew = button("new-handover", label, () => this.#renew(isOut), { class: !isOut && "primary" });
    const { id, you } = latest(this.#room);
    const isOwn = you.players.includes(this.#role);
    if (!isOut) return [h("p", {}, t("invite.handover_spent")), (you.host || isOwn) && renew];
    const name = this.#name;
    if (!offer || !unused.includes(await fingerprint(offer.key))) {
      return [h("p", {}, t("invite.handover_unused", { name })), renew];
    }
    const link = `/r/${id}#claim=${offer.key}`;
    return [
      this.#hasReplaced && h("p", { class: "warning", role: "status" }, t("invite.handover_replaced")),
      h("p", {}, t("invite.handover", { name })),
      you.host && isOwn && toggle("as-host", t("devices.host_too"), offer.as_host, (wish) => this.#renew(true, wish)),
      await qrCode(link),
      linkField("handover", t("invite.link"), link),
      renew,
    ];
  }

  /** The room's socket may not have heard yet of a link that was made just now. */
  async #unusedLinks() {
    const { handovers } = await callWithRetries("GET", "/rooms/{room_id}", { room_id: this.#room.id });
    return handovers[this.#role] ?? [];
  }

  async #offerUnlessOneIsOut() {
    if (!(await this.#unusedLinks()).length) await this.#makeOffer();
  }

  /**
   * @param {boolean} replaces
   * @param {boolean} [asHost]
   */
  #renew(replaces, asHost) {
    this.#hasReplaced = replaces;
    this.#firstOffer = this.#makeOffer(asHost);
    return attempt(() => this.open());
  }

  async #makeOffer(as_host = this.#role === this.#room.hosts_player) {
    const body = { id: randomHex(16), role: this.#role, as_host };
    const { key } = await callWithRetries("POST", "/rooms/{room_id}/handovers", { room_id: this.#room.id, body });
    this.#offer = { key, as_host };
    saveLocal(this.#storedAs, this.#offer);
  }
}
