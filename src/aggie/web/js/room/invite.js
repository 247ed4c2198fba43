/** Links and QR codes for other devices. */

import { callWithRetries, randomHex } from "../transport/api.js";
import { addressForOthers, askAddress, network, networkChanges, switchDoor, switchWifi } from "../transport/network.js";
import { attempt, confirmFirst, openSheet, toast } from "../ui/dialog.js";
import { button, h, refill } from "../ui/dom.js";
import { keepCurrent } from "../ui/keep-current.js";
import { fullLink, linkField } from "../ui/links.js";
import { withOwnersAddress } from "../ui/owner.js";
import { t } from "../ui/words.js";
import { closeDoorButton, doorCondition, isDoorClosed, waysToOpen } from "./door.js";
import { fingerprint } from "./fingerprint.js";
import { latest, roomScreenShowing } from "./showing.js";

const HOME_ADDRESS = /^(10|172\.(1[6-9]|2\d|3[01])|192\.168)(\.\d+){2,3}$/;

/** @param {Room} room */
export async function linkToPlay({ id }) {
  const { invitation } = await callWithRetries("GET", "/rooms/{room_id}/invitation", { room_id: id });
  return `/r/${id}#invite=${invitation}`;
}

/** @param {Room} room */
export function openInvitation(room) {
  const change = () => {
    const body = { id: randomHex(16) };
    confirmFirst(t("invite.change_ask"), t("invite.change"), async () => {
      await callWithRetries("POST", "/rooms/{room_id}/invitation", { room_id: room.id, body });
      toast(t("invite.changed"));
    });
  };
  const links = async () => {
    const path = await linkToPlay(room);
    const { locked } = latest(room);
    return [
      (locked || addressForOthers()) && h("p", {}, t(locked ? "invite.locked" : "invite.how")),
      await qrCode(path),
      linkField("invitation", t("invite.play"), path),
      linkField("watch", t("invite.watch"), `/r/${room.id}`),
      linkField("tv", t("invite.tv"), path.replace("#", "/tv#")),
    ];
  };
  return openLinks(t("invite.title"), links, room.you.host && button("change-invitation", t("invite.change"), change));
}

/**
 * For a TV that waits for players. It passes on no more than it was given, and no invitation that has been changed.
 * @param {Room} room
 * @param {boolean} isMember
 * @param {string | null} given the invitation in the TV's own address
 */
export function codeForTv(room, isMember, given) {
  const element = h("div", { class: "tv-code" });
  const toWatch = `/r/${room.id}`;
  const code = async () => {
    if (!addressForOthers()) return [];
    const isCurrent = given && (await fingerprint(given)) === room.invitation_fingerprint;
    const toPlay = isMember ? await linkToPlay(room) : isCurrent && `${toWatch}#invite=${given}`;
    const path = (!room.locked && toPlay) || toWatch;
    return [await qrCode(path), h("p", {}, t(path === toWatch ? "invite.scan_to_watch" : "invite.scan_to_play"))];
  };
  showLinks(element, code, null);
  return element;
}

/**
 * @param {string} title
 * @param {() => Promise<Child[]>} links
 * @param {Child[]} extras
 */
export function openLinks(title, links, ...extras) {
  return showLinks(openSheet(title).body, links, extras);
}

/**
 * Links that follow the room's keys and the ways in. Where a way could be opened, they wait until it is.
 * @param {HTMLElement} body
 * @param {() => Promise<Child[]>} links
 * @param {Child[] | null} extras null for the links alone, once there are any
 */
async function showLinks(body, links, extras) {
  let isChoosingTunnel = false;
  let drawings = 0;

  const draw = async () => {
    const drawing = ++drawings;
    isChoosingTunnel &&= isDoorClosed();
    const drawn = await attempt(content);
    if (drawing === drawings) refill(body, ...(drawn ?? []));
  };

  const openDoor = () => {
    const { programs } = network.door;
    if (programs.length === 1) return switchDoor(programs[0]);
    isChoosingTunnel = true;
    return draw();
  };

  /** @returns {Promise<Child[]>} */
  const content = async () => {
    const { door, wifi } = network;
    if (isChoosingTunnel) return waysToOpen();
    const condition = isDoorClosed() ? [] : doorCondition();
    if (addressForOthers()) {
      if (!extras) return links();
      return [...condition, h("p", {}, reach()), ...(await links()), ...switches(openDoor), ...extras];
    }
    if (!isDoorClosed()) return [...condition, ...switches(openDoor)];
    if (wifi.can_open || door.can_open) return [h("p", {}, t("wifi.ask")), ...switches(openDoor)];
    const why = door.needs_owner ? withOwnersAddress(t("owner.invites")) : t("wifi.loopback");
    return [h("p", { class: "warning" }, why), ...(await links()), ...(extras ?? [])];
  };

  await attempt(askAddress);
  const follow = () => (body.isConnected ? draw() : networkChanges.removeEventListener("change", follow));
  networkChanges.addEventListener("change", follow);
  await keepCurrent(body, keysOfTheRoom, draw);
}

/** @param {() => Promise<unknown>} openDoor */
function switches(openDoor) {
  const { door, wifi } = network;
  const kind = { class: !addressForOthers() && isDoorClosed() && "primary" };
  /** @type {(name: string, label: Child, onclick: () => Promise<unknown>, kind?: Values) => HTMLElement} */
  const offer = (name, label, onclick, kind) => button(name, label, () => attempt(onclick), kind);
  const farAway = h("span", {}, t("door.far_away"), " ", h("small", {}, t("door.far_away.means")));
  return [
    wifi.can_open && !wifi.url && !door.url && offer("wifi", t("wifi.open"), () => switchWifi(true), kind),
    door.can_open && isDoorClosed() && !door.url && offer("far-away", farAway, openDoor, kind),
    !isDoorClosed() && closeDoorButton(),
    wifi.can_open && wifi.url && offer("wifi-off", t("wifi.close"), () => switchWifi(false)),
  ];
}

function keysOfTheRoom() {
  const room = roomScreenShowing()?.room;
  return [room?.invitation_fingerprint, room?.handovers, room?.locked, room?.you];
}

/** Where the links work, and for how long. */
function reach() {
  const { door, wifi } = network;
  if (!door.lasts && door.url) return t("door.address_changes");
  if (!door.url && (wifi.url || HOME_ADDRESS.test(location.hostname))) return t("wifi.only_here");
  return t("invite.lasts");
}

/**
 * None where no other device could follow it.
 * @param {string} path
 */
export async function qrCode(path) {
  if (!addressForOthers()) return null;
  const { image } = await callWithRetries("POST", "/qr", { body: { text: fullLink(path) } });
  return h("img", { class: "qr", src: image, alt: t("invite.qr") });
}
