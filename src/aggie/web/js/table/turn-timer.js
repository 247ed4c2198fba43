/** The time that is left, in the banner, and the button that pauses it. */

import { callWithRetries } from "../transport/api.js";
import { attempt } from "../ui/dialog.js";
import { redraw } from "../ui/dom.js";
import { iconButton } from "../ui/icons.js";
import { t } from "../ui/words.js";

/** @import { LiveTable } from "./live-table.js" */

/** @param {number} seconds */
function timeLeft(seconds) {
  const minutes = Math.floor(seconds / 60);
  const hours = Math.floor(minutes / 60);
  if (hours >= 24) return t("timer.days", { days: Math.floor(hours / 24), hours: hours % 24 });
  if (hours) return t("timer.hours", { hours, minutes: String(minutes % 60).padStart(2, "0") });
  return `${minutes}:${String(seconds % 60).padStart(2, "0")}`;
}

/**
 * @param {LiveTable} table
 * @param {number} now by the server's clock
 */
export function showTimer({ state, stage, room, settings, seatsHeld, isHost }, now) {
  const isTimed = state.status === "playing" && settings.turn_seconds !== null;
  const isPaused = isTimed && !!room?.pause;
  const left = state.deadline !== null && timeLeft(Math.max(0, Math.ceil(state.deadline - now)));
  redraw(stage.clock, [isPaused ? t("timer.paused") : left]);
  const mayPause = isTimed && room && (seatsHeld.length > 0 || isHost);
  const deed = isPaused ? "resume" : "pause";
  const flip = () =>
    room && attempt(() => callWithRetries(isPaused ? "DELETE" : "PUT", "/rooms/{room_id}/pause", { room_id: room.id }));
  redraw(stage.besideClock, [mayPause && iconButton(deed, t(`timer.${deed}`), flip)]);
}

/**
 * @param {Room | null} before
 * @param {Room} after
 * @returns {string} empty if the pause is as it was
 */
export function pauseNews(before, { pause, settings }) {
  if (!pause === !before?.pause || !settings.turn_seconds) return "";
  return pause ? t("timer.paused_by", { name: pause.name ?? t("people.host") }) : t("timer.resumed");
}
