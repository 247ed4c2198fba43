/** One table's events, in order and once each, and the actions sent to it. */

import { ApiError, call, callWithRetries, randomHex } from "../base/api.js";
import { ReconnectingSocket } from "../base/reconnecting-socket.js";

const HISTORY = 24;
const MOST_BEHIND = 2;
// These are about a seat, not a position, so they still hold when the game has moved on.
const NEVER_STALE = ["resign", "return"];

/** @param {unknown} error */
const isStale = (error) => error instanceof ApiError && error.code === "stale_version";

/**
 * @typedef {object} FeedListener
 * @property {(message: TableMessage, isOld: boolean, hurry: boolean) => Promise<void>} show
 * @property {() => void} settle every event so far has been shown
 * @property {(up: boolean, refusal: string) => void} status
 * @property {() => void} gone
 */

export class TableFeed {
  /** @type {TableMessage[]} */
  #waiting = [];
  /** @type {(() => Promise<void>) | null} */
  #interruption = null;
  #showing = false;
  #closed = false;
  #tab = randomHex(8);
  #listener;
  #received;
  #shown;
  #clockSkew;
  #socket;

  /**
   * @param {string} id
   * @param {TimedTableState} state
   * @param {FeedListener} listener
   */
  constructor(id, state, listener) {
    this.id = id;
    /** @type {TableState} */
    this.state = state;
    this.#listener = listener;
    this.#shown = state.version;
    this.#received = Math.max(0, state.version - HISTORY);
    this.#clockSkew = state.server_time - Date.now() / 1000;
    const parameters = () => ({ table_id: id, query: { since: String(this.#received) } });
    this.#socket = new ReconnectingSocket("/tables/{table_id}/events", parameters, {
      message: (message) => this.#receive(message),
      status: (up, refusal) => {
        listener.status(up, refusal);
        if (up) this.refresh();
      },
      gone: listener.gone,
    });
  }

  get isSettled() {
    return !this.#showing && this.#shown === this.state.version;
  }

  /** The server's clock, in seconds. */
  now() {
    return Date.now() / 1000 + this.#clockSkew;
  }

  /**
   * @param {Action} action
   * @returns {Promise<boolean>} false if someone else was quicker, and the table is about to show what they did
   */
  async act(action) {
    let { version } = this.state;
    while (!(await this.#send(action, version))) {
      if (!NEVER_STALE.includes(action.action)) return false;
      ({ version } = await callWithRetries("GET", "/tables/{table_id}", { table_id: this.id }));
    }
    return true;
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
    const state = await call("GET", "/tables/{table_id}", { table_id: this.id }).catch(() => null);
    if (this.#closed || !state) return;
    const unshown = this.#waiting.find((message) => message.state?.version === state.version);
    if (unshown) unshown.state = state;
    if (state.version !== this.state.version) return;
    this.#clockSkew = state.server_time - Date.now() / 1000;
    this.state = state;
    if (this.isSettled) this.#listener.settle();
  }

  close() {
    this.#closed = true;
    this.#socket.close();
  }

  /**
   * Sent until it is answered. Its id comes from the version, so a second tap is the same action.
   * @param {Action} action
   * @param {number} version
   */
  async #send(action, version) {
    const id = `${this.#tab}-${version}-${action.action}`;
    try {
      await callWithRetries("POST", "/tables/{table_id}/actions", {
        table_id: this.id,
        body: { id, version, ...action },
      });
      return true;
    } catch (error) {
      if (isStale(error)) return false;
      throw error;
    } finally {
      if (this.#received <= version) this.#socket.check();
    }
  }

  /** @param {TableMessage} message */
  #receive(message) {
    this.#received = message.version;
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
