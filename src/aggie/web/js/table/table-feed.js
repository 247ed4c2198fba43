/** One table's events, in order and once each, and the actions sent to it. */

import { ApiError, call, callWithRetries, randomHex } from "../transport/api.js";
import { ReconnectingSocket } from "../transport/reconnecting-socket.js";

const HISTORY = 24;
// A screen may be set slower than its table. It shows a whole round of bots before it skips any.
const MOST_BEHIND = 10;
// These are about a seat, not a position, so they still hold when the game has moved on.
const NEVER_STALE = ["resign", "return"];

/**
 * The page asks for a play's steps as it needs them.
 * @param {string} table_id
 */
export const withoutPlays = (table_id) => ({ table_id, minimal: true });

/** @param {unknown} error */
const isStale = (error) => error instanceof ApiError && error.code === "stale_version";

/**
 * @typedef {object} FeedListener
 * @property {(message: TableMessage, isOld: boolean, hurry: boolean) => Promise<void>} show
 * @property {() => void} settle every event so far has been shown
 * @property {(up: boolean, isCrowded: boolean) => void} status
 * @property {() => void} gone
 */

export class TableFeed {
  /** @type {TableMessage[]} */
  #waiting = [];
  /** @type {(() => Promise<void>) | null} */
  #interruption = null;
  #showing = false;
  /** Events up to this version happened while the screen was hidden or cut off. */
  #missedUntil = document.hidden ? Infinity : 0;
  #absences = 0;
  #closing = new AbortController();
  #tab = randomHex(8);
  #listener;
  #received;
  #shown;
  /** @type {WeakMap<TableState, number>} when each state arrived, by a clock that nobody can set */
  #arrivals = new WeakMap();
  #socket;

  /**
   * @param {string} id
   * @param {TableState} state
   * @param {number} seen it hears everything after this version, and what led up to that
   * @param {FeedListener} listener
   */
  constructor(id, state, seen, listener) {
    this.id = id;
    /** @type {TableState} */
    this.state = state;
    this.#listener = listener;
    this.#shown = state.version;
    this.#received = Math.max(0, Math.min(seen, state.version) - HISTORY);
    this.#noteArrival(state);
    const parameters = () => ({ table_id: id, query: { since: String(this.#received) } });
    this.#socket = new ReconnectingSocket("/tables/{table_id}/events", parameters, {
      message: (message) => this.#receive(message),
      status: (up, isCrowded) => {
        listener.status(up, isCrowded);
        if (up) this.refresh();
        this.#notePresence(up);
      },
      gone: listener.gone,
    });
    document.addEventListener("visibilitychange", () => this.#notePresence(true), { signal: this.#closing.signal });
  }

  get #closed() {
    return this.#closing.signal.aborted;
  }

  get isSettled() {
    return !this.#showing && this.#shown === this.state.version;
  }

  /** Even the events from before this screen opened have been shown. */
  get hasHeardAll() {
    return this.#received >= this.state.version && !this.#waiting.length;
  }

  /** @param {number} version */
  wasMissed(version) {
    return version <= this.#missedUntil;
  }

  /** The server's clock, in seconds. */
  now() {
    const age = performance.now() - (this.#arrivals.get(this.state) ?? 0);
    return this.state.server_time + age / 1000;
  }

  /**
   * Sent until it is answered, and again if only the seats have changed meanwhile.
   * @param {Action} action
   * @returns {Promise<number | null>} the version that it led to, or null if the game had moved on
   */
  async act(action) {
    const tapped = this.state.version;
    // A second tap at the same version is the same action.
    const id = `${this.#tab}-${tapped}-${action.action}`;
    for (let version = tapped; ; ) {
      const answer = await this.#send({ ...action, id, version });
      if (answer) return answer.version;
      const latest = await callWithRetries("GET", "/tables/{table_id}", withoutPlays(this.id));
      if (latest.moved_at > tapped && !NEVER_STALE.includes(action.action)) return null;
      version = latest.version;
    }
  }

  /**
   * Show something else between two events. Later ones wait for it.
   * @param {() => Promise<void>} interruption
   */
  runBetweenEvents(interruption) {
    this.#interruption ??= interruption;
    this.#work();
  }

  /** A restart or a new setting changes the deadline and the turn shown without an event. */
  async refresh() {
    const state = await call("GET", "/tables/{table_id}", withoutPlays(this.id)).catch(() => null);
    if (this.#closed || !state) return;
    this.#noteArrival(state);
    const unshown = this.#waiting.find((message) => message.state?.version === state.version);
    if (unshown) unshown.state = state;
    if (state.version !== this.state.version) return;
    this.state = state;
    if (this.isSettled) this.#listener.settle();
  }

  close() {
    this.#closing.abort();
    this.#socket.close();
  }

  /**
   * A phone that wakes hears the old events as if they were new, so the server is asked where they end.
   * @param {boolean} isConnected
   */
  async #notePresence(isConnected) {
    if (!isConnected || document.hidden) {
      this.#absences++;
      this.#missedUntil = Infinity;
    } else if (this.#missedUntil === Infinity) {
      const absences = this.#absences;
      const state = await callWithRetries("GET", "/tables/{table_id}", withoutPlays(this.id)).catch(() => null);
      if (state && absences === this.#absences) this.#missedUntil = Math.min(this.#missedUntil, state.version);
    }
  }

  /** @param {Schemas["Action"]} body */
  async #send(body) {
    try {
      return await callWithRetries("POST", "/tables/{table_id}/actions", { ...withoutPlays(this.id), body });
    } catch (error) {
      if (isStale(error)) return null;
      throw error;
    } finally {
      if (this.#received <= body.version) this.#socket.check();
    }
  }

  /** @param {TableState} state */
  #noteArrival(state) {
    this.#arrivals.set(state, performance.now());
  }

  /** @param {TableMessage} message */
  #receive(message) {
    this.#received = message.version;
    if (message.state) this.#noteArrival(message.state);
    this.#waiting.push(message);
    this.#work();
  }

  async #work() {
    if (this.#showing) return;
    this.#showing = true;
    while (!this.#closed) {
      if (this.#interruption && this.#shown === this.state.version) {
        await this.#interruption().catch(reportError);
        this.#interruption = null;
      } else if (this.#waiting.some((message) => message.state)) {
        // A run of events ends with a state. Until that comes, there is no telling how far behind this screen is.
        await this.#showNext().catch(reportError);
      } else break;
    }
    this.#showing = false;
    if (this.isSettled && !this.#closed) this.#listener.settle();
  }

  #showNext() {
    const [next] = this.#waiting.splice(0, 1);
    const isOld = next.version <= this.#shown;
    this.#shown = Math.max(this.#shown, next.version);
    if (next.state && !isOld) this.state = next.state;
    return this.#listener.show(next, isOld, this.#waiting.length > MOST_BEHIND);
  }
}
