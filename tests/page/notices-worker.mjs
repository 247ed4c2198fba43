/** Runs the notices' worker in a browser with the faults of both Safari and Chromium, and prints what is showing. */

import { readFileSync } from "node:fs";
import { setImmediate as aMoment } from "node:timers/promises";
import { runInNewContext } from "node:vm";

const [source, steps] = process.argv.slice(2);
const showing = new Set();
const listeners = {};
const timers = [];
let lookings = 0;

const registration = {
  // Safari ignores the tag. Chromium loses a notice if the list is asked for meanwhile.
  async showNotification(title, options) {
    const lookingsBefore = lookings;
    await aMoment();
    const notice = { title, ...options, close: () => showing.delete(notice) };
    if (lookings === lookingsBefore) showing.add(notice);
  },
  async getNotifications() {
    lookings++;
    return [...showing];
  },
};
const self = { registration, addEventListener: (type, listener) => (listeners[type] = listener) };
runInNewContext(readFileSync(source, "utf8"), { self, setTimeout: (job) => timers.push(job) });

const report = () => console.log(JSON.stringify([...showing].map(({ title, silent }) => [title, !!silent])));
const events = [];
for (const { push, seen } of JSON.parse(steps)) {
  const waitUntil = (work) => events.push(work);
  if (push) listeners.push({ data: { json: () => push }, waitUntil });
  else listeners.message({ data: { seen }, waitUntil });
}
await Promise.all(events);
report();
await Promise.all(timers.map((job) => job()));
report();
