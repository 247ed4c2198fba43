/** The room and the table on this screen, for sheets that must stay true while they are open. */

import { attempt } from "../base/dialog.js";
import { onLeaving } from "../base/visit.js";

/** @import { RoomScreen } from "../screens/room.js" */

/** @type {RoomScreen | null} */
let roomScreen = null;
const changes = new EventTarget();

/** @param {RoomScreen} screen */
export function noteRoomScreen(screen) {
  roomScreen = screen;
  screen.addEventListener("room", noteChange);
  onLeaving(() => {
    roomScreen = null;
  });
}

export function noteChange() {
  changes.dispatchEvent(new Event("change"));
}

export const roomScreenShowing = () => roomScreen;

/**
 * @param {Room} room as it was
 * @returns {Room} as it is
 */
export const latest = (room) => roomScreen?.room ?? room;

/**
 * Draw now, and again whenever the basis changes. One drawing ends before the next begins.
 * @param {HTMLElement} element it is followed until it has left the page
 * @param {() => unknown} basis all that a drawing depends on
 * @param {() => Promise<unknown>} draw
 */
export async function keepCurrent(element, basis, draw) {
  /** @type {string | null} */
  let drawn = null;
  let isDrawing = false;
  const catchUp = async () => {
    if (isDrawing) return;
    isDrawing = true;
    while (drawn !== JSON.stringify(basis())) {
      drawn = JSON.stringify(basis());
      await attempt(draw);
      if (!element.isConnected) break;
    }
    isDrawing = false;
  };
  const follow = () => (element.isConnected ? catchUp() : changes.removeEventListener("change", follow));
  await catchUp();
  changes.addEventListener("change", follow);
}
