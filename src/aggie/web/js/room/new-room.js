/** Make a room. */

import { call } from "../transport/api.js";
import { makeOnce } from "../transport/once.js";

/**
 * @param {Schemas["GamePlan"]} plan
 * @param {"/tables" | "/rooms"} [route] the second lays no table
 * @returns {Promise<string>} its id
 */
export async function openRoom(plan, route = "/tables") {
  const made = await makeOnce([route, plan], (id) => call("POST", route, { body: { ...plan, id } }));
  return made.room.id;
}
