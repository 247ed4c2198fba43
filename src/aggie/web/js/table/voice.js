/** An optional voice. It uses only what is on the device, so that names are sent nowhere. */

import { onLeaving } from "../transport/visit.js";
import { prefs } from "../ui/prefs.js";
import { language } from "../ui/words.js";

/** @type {SpeechSynthesis | undefined} */
const synthesis = window.speechSynthesis;
/** @type {SpeechSynthesisUtterance | null} */
let current = null;
/** @type {string[]} */
let waiting = [];

/** Some browsers start listing their voices when first asked, and say when they have finished. */
export const voicesListed = new Promise((resolve) => {
  if (!synthesis) return;
  synthesis.onvoiceschanged = resolve;
  if (prefs.voice) synthesis.getVoices();
});

export function findVoice() {
  const tagOf = (/** @type {SpeechSynthesisVoice} */ voice) => voice.lang.replace("_", "-");
  const voices = (synthesis?.getVoices() ?? []).filter(
    (voice) => voice.localService && tagOf(voice).split("-")[0] === language,
  );
  const regional = voices.filter((voice) => tagOf(voice) === navigator.language);
  return [...regional, ...voices].find((voice) => voice.default) ?? regional[0] ?? voices[0];
}

/**
 * A line waits for the one that is being said, and is dropped if a newer one comes first.
 * An urgent line keeps the line just before it, and cuts short anything older.
 * @param {string} text
 * @param {{isUrgent?: boolean}} [manner]
 */
export function speak(text, { isUrgent = false } = {}) {
  if (!prefs.voice || !text) return;
  waiting = isUrgent ? [...waiting.slice(-1), text] : [text];
  if (waiting.length > 1) cutShort();
  if (!current || !(synthesis?.speaking || synthesis?.pending)) sayNext();
}

export function hush() {
  waiting = [];
  cutShort();
}

function cutShort() {
  current = null;
  synthesis?.cancel();
}

function sayNext() {
  const [text, voice] = [waiting.shift(), findVoice()];
  current = null;
  if (!text || !voice) return;
  const line = Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang });
  for (const ending of ["end", "error"]) line.addEventListener(ending, () => line === current && sayNext());
  current = line;
  onLeaving(hush);
  synthesis?.speak(line);
}

// An iPhone lets a page speak only once it has done so during a tap.
addEventListener("click", () => current || speak(" "), { once: true });
