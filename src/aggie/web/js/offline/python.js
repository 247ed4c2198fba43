/** The worker that runs Python, and the calls that are open to it. */

import { changes, setStatus, status } from "./status.js";

/** @import { Site } from "./app.js" */

/**
 * @typedef {object} Listener
 * @property {(status: number, contentType: string) => void} begin
 * @property {(data: Uint8Array | string) => void} write
 * @property {(code: number | undefined) => void} end without a code, the answer was cut short
 */

/** @type {Map<number, Listener>} */
const listeners = new Map();
let lastId = 0;
/** @type {Worker} */
let worker;

/** @param {Site} site */
export function startPython(site) {
  const files = Object.entries(site.python).map(([name, { url, bytes }]) => [
    name,
    { url: new URL(url, location.href).href, bytes },
  ]);
  worker = new Worker(new URL("../../workers/python.js", import.meta.url), { type: "module" });
  worker.onmessage = ({ data }) => hear(data);
  // A script that cannot be fetched gives a bare event, and one that cannot be understood says why.
  worker.onerror = (event) => {
    const isTooOld = event instanceof ErrorEvent && /SyntaxError/.test(event.message);
    if (status.python !== "ready") setStatus({ python: isTooOld ? "too_old" : "failed" });
  };
  // Safari keeps a page that is left, and its frozen worker would hold the database against the next visit.
  addEventListener("pagehide", () => worker.terminate());
  worker.postMessage({ type: "start", files: Object.fromEntries(files) });
}

/**
 * @param {{method?: string, path: string, headers: object}} request a socket has no method
 * @param {string | Blob} body
 * @param {Listener} listener
 * @returns {() => void} hangs up
 */
export function callPython(request, body, listener) {
  const id = ++lastId;
  listeners.set(id, listener);
  worker.postMessage({ type: "call", id, request: JSON.stringify(request), body });
  return () => listeners.delete(id) && worker.postMessage({ type: "hang-up", id });
}

/** @param {FromWorker} message */
function hear(message) {
  if (message.type === "status") setStatus(message.news);
  if (message.type === "stored" && status.isFull) setStatus({ isFull: false });
  if (message.type === "stored") changes.dispatchEvent(new Event("stored"));
  if (message.type === "begin") listeners.get(message.id)?.begin(message.status, message.contentType);
  if (message.type === "write") listeners.get(message.id)?.write(message.data);
  if (message.type === "end") {
    listeners.get(message.id)?.end(message.code);
    listeners.delete(message.id);
  }
}
