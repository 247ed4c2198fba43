/** A room by its address, with the invitation or the key that may follow it. */

import { announceDoor } from "../room/door.js";
import { forgetSecrets, RoomScreen } from "../room/room-screen.js";
import { withShownName, withShownNames } from "../room/unnamed.js";
import { callWithRetries } from "../transport/api.js";
import { watchDoor } from "../transport/network.js";
import { here, showAfresh } from "../ui/address.js";
import { attempt, closeSheet, openSheet } from "../ui/dialog.js";
import { button, h } from "../ui/dom.js";
import { t } from "../ui/words.js";

/**
 * @param {HTMLElement} main
 * @param {string} id
 * @param {string} [mode]
 */
export async function show(main, id, mode) {
  // Secrets travel after the # because browsers never send that part, so no proxy logs it.
  const secrets = new URLSearchParams(here().hash.slice(1));
  announceDoor();
  watchDoor();
  const key = secrets.get("claim");
  const handover = key === null ? null : await attempt(() => shareOrPreview(id, key));
  const room = await callWithRetries("GET", "/rooms/{room_id}", { room_id: id });
  const roomScreen = new RoomScreen(main, withShownNames(room), secrets.get("invite"), mode === "tv");
  if (handover && key) askToTakeOver(id, key, withShownName(room, handover));
  else if (roomScreen.mayJoin) roomScreen.offerToJoin();
  // A TV needs its invitation again after a reload, for the code that it shows.
  else if (!roomScreen.isTv || key !== null) forgetSecrets();
}

/** @type {(room_id: string, key: string) => Promise<unknown>} */
const claim = (room_id, key) => callWithRetries("POST", "/rooms/{room_id}/claims", { room_id, body: { key } });

/**
 * A key that only shares a seat is used at once. A handover is not, because link previews open links too.
 * @param {string} room_id
 * @param {string} key
 */
async function shareOrPreview(room_id, key) {
  const preview = await callWithRetries("POST", "/rooms/{room_id}/claims/preview", { room_id, body: { key } });
  if (preview.handover) return preview;
  await claim(room_id, key);
  return null;
}

/**
 * @param {string} room
 * @param {string} key
 * @param {Schemas["ClaimPreview"]} preview
 */
function askToTakeOver(room, key, { name, as_host }) {
  const takeOver = async () => {
    await claim(room, key);
    forgetSecrets();
    showAfresh();
  };
  const buttons = [
    button("cancel", t("cancel"), closeSheet),
    button("yes", t("claim.yes"), () => attempt(takeOver), { class: "primary" }),
  ];
  const question = name === null ? t("claim.host") : t("claim.player", { name });
  openSheet(
    t("claim.title"),
    h("p", {}, question, " ", as_host && t("claim.host_too")),
    h("div", { class: "row" }, ...buttons),
  );
}
