/** A tab that is showing may have been forgotten. Only a touch tells the server that its player is there. */

import { call } from "../transport/api.js";
import { onLeaving } from "../transport/visit.js";
import { clearNotices } from "../ui/push.js";

/** @import { LiveTable } from "./live-table.js" */

// Well within the minute for which rooms/push/notifier.py waits.
const REPORT_EVERY = 20_000;

/** @type {{table: string, room: string, reportAfter: number} | null} */
let turn = null;
/** @type {Map<string, {room: string, isReported: boolean}>} by table. The board may be washed before the touch */
const ends = new Map();

/**
 * @param {LiveTable} table
 * @param {boolean} isYourTurn
 */
export function awaitTouch({ id, room, state, seatsHeld }, isYourTurn) {
  const isNotified = room?.players.some((player) => player.notified && room.you.players.includes(player.id));
  const isOver = state.status === "finished" || state.status === "abandoned";
  if (!room || !isNotified || !isYourTurn) turn = null;
  else if (turn?.table !== id) turn = { table: id, room: room.id, reportAfter: 0 };
  if (room && isNotified && isOver && seatsHeld.length > 0 && !ends.has(id))
    ends.set(id, { room: room.id, isReported: false });
  onLeaving(forget);
}

function forget() {
  turn = null;
  ends.clear();
}

function reportTouch() {
  if (turn && performance.now() >= turn.reportAfter) {
    turn.reportAfter = performance.now() + REPORT_EVERY;
    report(turn.table, turn.room);
  }
  for (const [table, end] of ends) {
    if (!end.isReported) report(table, end.room);
    end.isReported = true;
  }
}

/**
 * If it is lost, the worst that follows is a needless notice.
 * @param {string} table_id
 * @param {string} room
 */
function report(table_id, room) {
  clearNotices(room);
  call("POST", "/tables/{table_id}/attention", { table_id }).catch(() => {});
}

for (const touch of ["pointerdown", "keydown"]) addEventListener(touch, reportTouch, { capture: true });
