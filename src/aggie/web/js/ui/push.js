/** This browser's subscription to "your turn" notices, which each of its rooms is told of. */

import { ApiError, call, callWithRetries } from "../transport/api.js";
import { prefs, savePrefs } from "./prefs.js";
import { language } from "./words.js";

/** Why this browser cannot have them, if it is known not to. */
export function pushObstacle() {
  if (!isSecureContext) return "insecure";
  const canPush = "serviceWorker" in navigator && "PushManager" in window && "Notification" in window;
  // Only iOS has `standalone`, and there only an app on the Home Screen has push.
  if (!canPush) return "standalone" in navigator && !navigator.standalone ? "home_screen" : "unsupported";
  return Notification.permission === "denied" ? "denied" : null;
}

export const isPushOn = () => prefs.notify && !pushObstacle() && Notification.permission === "granted";

/**
 * It must be called straight from a tap.
 * @returns {Promise<string | null>} what stood in the way
 */
export async function turnPushOn() {
  if ((await Notification.requestPermission()) !== "granted") return pushObstacle() ?? "unanswered";
  const obstacle = await subscribeIn(await ownRooms());
  savePrefs({ notify: !obstacle });
  return obstacle;
}

export async function turnPushOff() {
  savePrefs({ notify: false });
  const registration = await navigator.serviceWorker.getRegistration();
  await (await registration?.pushManager.getSubscription())?.unsubscribe();
  for (const room_id of await ownRooms()) await callWithRetries("DELETE", "/rooms/{room_id}/push", { room_id });
}

/**
 * At each visit, since the room may be new, or the browser may have replaced its subscription.
 * @param {string} room
 */
export async function renewPush(room) {
  if (isPushOn() && (await subscribeIn([room])) === "unknown_service") savePrefs({ notify: false });
}

/**
 * Those that the player has now seen for themselves.
 * @param {string} room
 */
export async function clearNotices(room) {
  const registration = isPushOn() ? await navigator.serviceWorker.getRegistration() : null;
  registration?.active?.postMessage({ seen: room });
}

async function ownRooms() {
  const { rooms } = await callWithRetries("GET", "/device/rooms");
  return rooms.map(({ id }) => id);
}

/**
 * @param {string[]} rooms
 * @returns {Promise<string | null>} what stood in the way
 */
async function subscribeIn(rooms) {
  try {
    const given = /** @type {Schemas["PushSubscription"]} */ ((await subscription()).toJSON());
    for (const room_id of rooms)
      await callWithRetries("PUT", "/rooms/{room_id}/push", { room_id, body: { ...given, language } });
    return null;
  } catch (error) {
    return error instanceof ApiError && error.code === "bad_endpoint" ? "unknown_service" : "failed";
  }
}

async function subscription() {
  const { key } = await call("GET", "/push");
  // The worker needs the language when it subscribes again by itself.
  await navigator.serviceWorker.register(`/service-worker.js?language=${language}`);
  const { pushManager } = await navigator.serviceWorker.ready;
  const subscribe = () => pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
  return subscribe().catch(async (error) => {
    // It has one for another key: the server at this address has other data now.
    if (error.name !== "InvalidStateError") throw error;
    await (await pushManager.getSubscription())?.unsubscribe();
    return subscribe();
  });
}
