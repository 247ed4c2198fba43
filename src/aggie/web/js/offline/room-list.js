/** This device's rooms as they last were, so that the front page can list them before Python has started. */

import { loadLocal, saveLocal } from "../ui/storage.js";
import { fetchQuietly } from "./calls.js";
import { changes } from "./status.js";

const QUIET_MILLISECONDS = 2000;

/** @returns {DeviceRooms} */
export const rememberedRooms = () => loadLocal("rooms", { rooms: [], has_more: false });

/** @returns {Promise<DeviceRooms>} */
export async function freshRooms(pages = 1) {
  const response = await fetchQuietly(`/api/device/rooms?pages=${pages}`, {});
  if (!response.ok) return rememberedRooms();
  const listed = await response.json();
  if (pages === 1) saveLocal("rooms", listed);
  return listed;
}

export function keepRoomListFresh() {
  let timer = 0;
  changes.addEventListener("stored", () => {
    clearTimeout(timer);
    timer = setTimeout(freshRooms, QUIET_MILLISECONDS);
  });
}
