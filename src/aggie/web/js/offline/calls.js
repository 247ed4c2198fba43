/** `fetch` and `WebSocket`, as far as the page uses them, answered by the worker. */

import { onLeaving } from "../transport/visit.js";
import { callPython } from "./python.js";
import { setStatus, status } from "./status.js";

const NO_CONTENT = 204;
const ABNORMAL_CLOSE = 1006;

/**
 * @param {string} path
 * @param {RequestInit} request
 * @returns {Promise<Response>}
 */
export function fetchFromPython(path, request) {
  if (status.python !== "ready") {
    setStatus({ isAwaited: true });
    onLeaving(() => setStatus({ isAwaited: false }));
  }
  return fetchQuietly(path, request);
}

/** @type {typeof fetchFromPython} */
export function fetchQuietly(path, { method = "GET", headers = {}, body, signal }) {
  return new Promise((resolve, reject) => {
    /** @type {ReadableStreamDefaultController} */
    let parts;
    const stream = new ReadableStream({
      start: (controller) => {
        parts = controller;
      },
    });
    const fail = () => {
      const error = new TypeError("The answer was cut short.");
      parts.error(error);
      reject(error);
    };
    const hangUp = callPython({ method, path, headers }, /** @type {string | Blob} */ (body ?? ""), {
      begin: (status, type) =>
        resolve(new Response(status === NO_CONTENT ? null : stream, { status, headers: { "Content-Type": type } })),
      write: (data) => parts.enqueue(data),
      end: (code) => (code ? parts.close() : fail()),
    });
    signal?.addEventListener("abort", () => {
      hangUp();
      fail();
    });
  });
}

/** A worker cannot go out of reach, only be busy, so this opens at once and answers its own pings. */
export class PythonSocket {
  readyState = WebSocket.OPEN;
  /** @type {((event: Event) => void) | null} */
  onopen = null;
  /** @type {((event: MessageEvent) => void) | null} */
  onmessage = null;
  /** @type {((event: CloseEvent) => void) | null} */
  onclose = null;

  /** @param {string} path */
  constructor(path) {
    this.close = callPython({ path, headers: {} }, "", {
      begin: () => {},
      write: (data) => this.#deliver(data),
      end: (code = ABNORMAL_CLOSE) => this.onclose?.(new CloseEvent("close", { code })),
    });
    queueMicrotask(() => this.onopen?.(new Event("open")));
  }

  send() {
    queueMicrotask(() => this.#deliver('{"pong": true}'));
  }

  /** @param {unknown} data */
  #deliver(data) {
    this.onmessage?.(new MessageEvent("message", { data }));
  }
}
