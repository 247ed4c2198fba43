/** The room on this screen, for sheets that must stay true while they are open. */

import { onLeaving } from "../transport/visit.js";
import { noteChange } from "../ui/keep-current.js";

/** @import { RoomScreen } from "./room-screen.js" */

/** @type {RoomScreen | null} */
let roomScreen = null;

/** @param {RoomScreen} screen */
export function noteRoomScreen(screen) {
  roomScreen = screen;
  screen.addEventListener("room", noteChange);
  onLeaving(() => {
    roomScreen = null;
  });
}

export const roomScreenShowing = () => roomScreen;

/**
 * @param {Room} room as it was
 * @returns {Room} as it is
 */
export const latest = (room) => roomScreen?.room ?? room;
