/** Settings for this screen, and the speed, which a host's table follows. */

import { findVoice, hush, speak, voicesListed } from "../table/voice.js";
import { callWithRetries } from "../transport/api.js";
import { host } from "../transport/host.js";
import { showAfresh } from "../ui/address.js";
import { attempt, openSheet } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { choice, segments, toggle } from "../ui/fields.js";
import { chooseSpeed, SLOWNESS, speed, tablePace } from "../ui/pace.js";
import { prefs, savePrefs } from "../ui/prefs.js";
import { language, languages, t } from "../ui/words.js";
import { noticesField } from "./your-turn.js";

/** @import { RoomScreen } from "./room-screen.js" */

/** @type {(name: string, values: string[], chosen: string, onchange: (value: string) => unknown) => HTMLElement} */
function pick(name, values, chosen, onchange) {
  /** @type {[string, string][]} */
  const options = values.map((value) => [value, t(`screen.${name}.${value}`)]);
  return segments(name, t(`screen.${name}`), options, chosen, onchange);
}

/** @param {() => unknown} [onchange] */
export function speedField(onchange) {
  return pick("speed", Object.keys(SLOWNESS), speed(), (name) => {
    chooseSpeed(name);
    onchange?.();
  });
}

function voiceField() {
  const field = toggle("voice", t("screen.voice"), prefs.voice, (voice) => {
    savePrefs({ voice });
    if (voice) speak(t("screen.voice"));
    else hush();
  });
  const offerIfPossible = () => field.toggleAttribute("hidden", !findVoice());
  offerIfPossible();
  voicesListed.then(offerIfPossible);
  return field;
}

/** @type {WeakMap<RoomScreen, Promise<void>>} */
const pacing = new WeakMap();

/**
 * One at a time, so that a slow request cannot overtake a later one.
 * @param {RoomScreen} roomScreen
 */
function paceTheTable(roomScreen) {
  const pace = tablePace();
  const send = async () => {
    const { id, settings } = roomScreen.room;
    const body = { settings: { ...settings, pace } };
    await attempt(() => callWithRetries("PATCH", "/rooms/{room_id}", { room_id: id, body }));
  };
  pacing.set(roomScreen, Promise.resolve(pacing.get(roomScreen)).then(send));
}

/** @param {RoomScreen | null} roomScreen */
export function openScreenSettings(roomScreen) {
  const isHost = !!roomScreen?.room.you.host;
  /** @param {string} code */
  const chooseLanguage = (code) => {
    savePrefs({ language: code });
    showAfresh();
  };
  openSheet(
    t("screen.title"),
    pick("text_size", ["normal", "large", "largest"], prefs.textSize, (textSize) => savePrefs({ textSize })),
    speedField(() => roomScreen && isHost && paceTheTable(roomScreen)),
    roomScreen && !isHost && h("small", {}, t("screen.speed.guest")),
    choice("language", t("screen.language"), Object.entries(languages), language, chooseLanguage),
    pick("theme", ["auto", "light", "dark"], prefs.theme, (theme) => savePrefs({ theme })),
    toggle("sound", t("screen.sound"), prefs.sound, (sound) => savePrefs({ sound })),
    voiceField(),
    host.can.notify && noticesField(),
  );
}
