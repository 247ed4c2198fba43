/** A room's short code, with the address at which to type it. */

import { ApiError, callWithRetries } from "../transport/api.js";
import { addressForOthers } from "../transport/network.js";
import { h } from "../ui/dom.js";
import { t } from "../ui/words.js";

const TOO_MANY = 429;
const ADDRESS = "\u{e000}";

/**
 * Nothing if the server has no code to spare, since the link beside it works all the same.
 * @param {Room} room
 * @param {string | null} invitation for a screen that is no member
 */
export async function shortCode(room, invitation = null) {
  const options = { room_id: room.id, body: { invitation } };
  const answer = await callWithRetries("POST", "/rooms/{room_id}/code", options).catch((error) => {
    if (!(error instanceof ApiError && error.status === TOO_MANY)) throw error;
  });
  if (!answer) return null;
  const address = (addressForOthers() ?? location.origin).replace(/^http:\/\//, "");
  const [before, after] = t("code.how", { address: ADDRESS }).split(ADDRESS);
  return h(
    "div",
    { class: "code-to-type" },
    h("p", {}, before, h("b", {}, address), after),
    h("p", { class: "short-code", translate: "no" }, answer.code),
  );
}
