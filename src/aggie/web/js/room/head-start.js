/** The host lets a small child or a newcomer begin with marbles out. */

import { call } from "../transport/api.js";
import { attempt } from "../ui/dialog.js";
import { toggle } from "../ui/fields.js";
import { t } from "../ui/words.js";

/**
 * @param {Room} room
 * @param {Player} player
 */
export function headStartToggle(room, { id, head_start }) {
  if (room.real_board || !room.you.host) return null;
  /** @param {boolean} isGiven */
  const give = async (isGiven) => {
    const request = { room_id: room.id, player: id, body: { head_start: isGiven } };
    try {
      await call("PUT", "/rooms/{room_id}/players/{player}/head-start", request);
    } catch (error) {
      /** @type {HTMLInputElement} */ (label.control).checked = !isGiven;
      throw error;
    }
  };
  const label = toggle(`head-start-${id}`, t("head_start.give"), head_start, (isGiven) => attempt(() => give(isGiven)));
  return label;
}
