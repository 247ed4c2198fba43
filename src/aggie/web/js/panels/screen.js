/** Settings for this screen alone. */

import { openSheet } from "../base/dialog.js";
import { choice, segments, toggle } from "../base/fields.js";
import { prefs, SLOWNESS, savePrefs } from "../base/prefs.js";
import { language, languages, t } from "../base/words.js";
import { canNotify } from "../table/attention.js";

export function openScreenSettings() {
  /** @type {(name: "theme" | "speed", values: string[]) => HTMLElement} */
  const pick = (name, values) => {
    /** @type {[string, string][]} */
    const options = values.map((value) => [value, t(`screen.${name}.${value}`)]);
    return segments(name, t(`screen.${name}`), options, prefs[name], (value) => savePrefs({ [name]: value }));
  };
  /** @param {string} code */
  const speak = (code) => {
    savePrefs({ language: code });
    location.reload();
  };
  /** @param {boolean} wanted */
  const notify = async (wanted) =>
    savePrefs({ notify: wanted && (await Notification.requestPermission()) === "granted" });
  openSheet(
    t("screen.title"),
    choice("language", t("screen.language"), Object.entries(languages), language, speak),
    pick("theme", ["auto", "light", "dark"]),
    pick("speed", Object.keys(SLOWNESS)),
    toggle("sound", t("screen.sound"), prefs.sound, (sound) => savePrefs({ sound })),
    canNotify() && toggle("notify", t("screen.notify"), prefs.notify, notify),
  );
}
