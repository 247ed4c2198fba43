/** Make a room once, even if the answer is lost. */

import { ApiError, call, callWithRetries } from "../base/api.js";

/**
 * @param {Schemas["GamePlan"]} plan
 * @returns {Promise<string>} its id
 */
export async function openRoom(plan) {
  const before = await call("GET", "/device/rooms");
  try {
    const { room } = await call("POST", "/tables", { body: plan });
    return room.id;
  } catch (error) {
    if (!(error instanceof ApiError && error.isTemporary)) throw error;
    const after = await callWithRetries("GET", "/device/rooms");
    const made = after.rooms.find(({ id }) => before.rooms.every((known) => known.id !== id));
    if (!made) throw error;
    return made.id;
  }
}
