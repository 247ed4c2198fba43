/** One table, by its own address: a spectator's page, or a past game. */

import { tools } from "../room/menu.js";
import { roomButtons } from "../room/room-buttons.js";
import { LiveTable } from "../table/live-table.js";
import { callWithRetries } from "../transport/api.js";
import { goInstead, showAfresh } from "../ui/address.js";
import { fill, link } from "../ui/dom.js";
import { t } from "../ui/words.js";

/**
 * @param {HTMLElement} main
 * @param {string} id
 */
export async function show(main, id) {
  const { id: room, current, settings } = await callWithRetries("GET", "/tables/{table_id}/room", { table_id: id });
  if (room && current) return goInstead(`/r/${room}`);
  const table = await LiveTable.open(id, { room: null, settings, watching: true, buttons: roomButtons }, showAfresh);
  const back = room && link(`/r/${room}`, t("room.back"));
  fill(table.stage.tools, ...tools(table, null), back);
  fill(main, table.stage.element);
}
