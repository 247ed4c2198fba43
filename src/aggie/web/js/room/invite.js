/** Links, QR codes and short codes for other devices. */

import { callWithRetries, randomHex } from "../transport/api.js";
import { addressForOthers, askAddress, network, networkChanges, switchDoor, switchWifi } from "../transport/network.js";
import { attempt, confirmFirst, openSheet, toast } from "../ui/dialog.js";
import { button, h, refill } from "../ui/dom.js";
import { keepCurrent, noteChange } from "../ui/keep-current.js";
import { fullLink, linkField } from "../ui/links.js";
import { withOwnersAddress } from "../ui/owner.js";
import { t } from "../ui/words.js";
import { closeDoorButton, doorCondition, isDoorClosed, waysToOpen } from "./door.js";
import { fingerprint } from "./fingerprint.js";
import { shortCode } from "./short-code.js";
import { latest, roomScreenShowing } from "./showing.js";

const HOME_ADDRESS = /^(10|172\.(1[6-9]|2\d|3[01])|192\.168)(\.\d+){2,3}$/;
// A short code lasts for hours after it was last asked for.
const RENEW_EVERY = 30 * 60_000;
// A timer stands still while a device sleeps, so it only says when to look at the clock.
const LOOK_EVERY = 10_000;

/** @type {{basis: string, element: HTMLElement} | null} */
let lastShown = null;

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
      locked ? await qrCode(path) : h("div", { class: "invitation-card" }, ...(await qrAndCode(room, path))),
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
  const element = inPlaceOfTheLast("tv-code", room);
  const toWatch = `/r/${room.id}`;
  const code = async () => {
    if (!addressForOthers()) return [];
    const { invitation_fingerprint, locked } = latest(room);
    const isCurrent = given && (await fingerprint(given)) === invitation_fingerprint;
    const toPlay = isMember ? await linkToPlay(room) : isCurrent && `${toWatch}#invite=${given}`;
    if (locked || !toPlay) return [await qrCode(toWatch), h("p", {}, t("invite.scan_to_watch"))];
    const [picture, letters] = await Promise.all([qrCode(toPlay), shortCode(room, given)]);
    return [picture, h("p", {}, t("invite.scan_to_play")), letters];
  };
  showLinks(element, code, null);
  return element;
}

/**
 * For a member at a waiting table. It is empty while nobody new could use it.
 * @param {Room} room
 */
export function invitationCard(room) {
  const element = inPlaceOfTheLast("invitation-card", room);
  const content = async () =>
    addressForOthers() && !latest(room).locked ? qrAndCode(room, await linkToPlay(room)) : [];
  keepDrawn(element, content);
  return element;
}

/**
 * A table makes its buttons again whenever someone comes or goes, which must not blank a code that is being read.
 * @param {string} kind
 * @param {Room} room
 */
function inPlaceOfTheLast(kind, room) {
  const basis = JSON.stringify([kind, room.invitation_fingerprint, room.locked]);
  const element = h("div", { class: kind }, ...(lastShown?.basis === basis ? lastShown.element.children : []));
  lastShown = { basis, element };
  return element;
}

/** @type {(room: Room, path: string) => Promise<Child[]>} */
const qrAndCode = (room, path) => Promise.all([qrCode(path), shortCode(room)]);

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

  const openDoor = () => {
    const { programs } = network.door;
    if (programs.length === 1) return switchDoor(programs[0]);
    isChoosingTunnel = true;
    return draw();
  };

  /** @returns {Promise<Child[]>} */
  const content = async () => {
    const { door, wifi } = network;
    isChoosingTunnel &&= isDoorClosed();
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
  const draw = keepDrawn(body, content);
}

/**
 * Draw now, and again whenever a link or a code may have changed.
 * @param {HTMLElement} body
 * @param {() => Promise<Child[]>} content
 * @returns {() => Promise<void>} what draws it again
 */
function keepDrawn(body, content) {
  let drawings = 0;
  const draw = async () => {
    const drawing = ++drawings;
    const drawn = await attempt(content);
    if (drawing === drawings) refill(body, ...(drawn ?? []));
  };
  const follow = () => (body.isConnected ? draw() : networkChanges.removeEventListener("change", follow));
  networkChanges.addEventListener("change", follow);
  const timer = setInterval(() => (body.isConnected ? noteChange() : clearInterval(timer)), LOOK_EVERY);
  keepCurrent(body, () => [keysOfTheRoom(), Math.floor(Date.now() / RENEW_EVERY)], draw);
  return draw;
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
