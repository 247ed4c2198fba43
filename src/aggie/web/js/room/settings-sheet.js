/** A room's settings, while its game is played. */

import { askedOf, settingInWords, settingsChanges, settingsFields } from "../table/settings.js";
import { callWithRetries } from "../transport/api.js";
import { attempt, openSheet } from "../ui/dialog.js";
import { h, refill } from "../ui/dom.js";
import { t } from "../ui/words.js";

/** @import { RoomScreen } from "./room-screen.js" */

/**
 * Everyone can see the settings, and the host can change them.
 * @param {RoomScreen} roomScreen
 */
export function openTableSettings(roomScreen) {
  const { body, signal } = openSheet(t("settings.title"));
  let settings = roomScreen.room.settings;
  let saving = Promise.resolve();
  let unsaved = 0;
  const draw = () => {
    settings = { ...roomScreen.room.settings };
    if (roomScreen.room.you.host) return drawFields();
    const lines = askedOf(settings).map((name) => h("li", {}, settingInWords(settings, name)));
    refill(body, h("p", {}, t("settings.hosts")), h("ul", { class: "cards" }, ...lines));
  };
  const drawFields = () => refill(body, ...settingsFields(settings, change));
  /** @param {string} name */
  const change = (name) => {
    save();
    if (name === "strict") drawFields();
  };
  // One at a time, so that a slow request cannot overtake a later one.
  const save = () => {
    unsaved++;
    saving = saving.then(async () => {
      const request = { room_id: roomScreen.room.id, body: { settings } };
      const isSaved = await attempt(() => callWithRetries("PATCH", "/rooms/{room_id}", request).then(() => true));
      unsaved--;
      if (!isSaved) draw();
    });
  };
  let heard = settings;
  const follow = () => {
    const latest = roomScreen.room.settings;
    if (!unsaved && settingsChanges(heard, latest) && settingsChanges(settings, latest)) draw();
    heard = latest;
  };
  roomScreen.addEventListener("room", follow, { signal });
  draw();
}
