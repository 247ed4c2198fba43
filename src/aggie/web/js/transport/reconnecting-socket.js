/** A WebSocket that notices when it has died, and comes back by itself. */

import { apiPath, backOff } from "./api.js";
import { host } from "./host.js";
import { onLeaving } from "./visit.js";

/** @import { Socket } from "./host.js" */
/** @import { PathParameters, SocketMessages } from "./routes.js" */

const PING_EVERY = 10_000;
const PONG_WITHIN = 4_000;
const GONE = 4404;
const TOO_MANY = 4429;

/**
 * @template Message
 * @typedef {object} Listener
 * @property {(message: Message) => void} message
 * @property {(up: boolean, isCrowded: boolean) => void} status
 * @property {() => void} gone there is no longer anything to listen to
 */

/** @template {keyof SocketMessages} R */
export class ReconnectingSocket {
  /** @type {Socket | null} */
  #socket = null;
  #attempts = 0;
  #retry = 0;
  #pongDue = 0;
  #closing = new AbortController();
  #route;
  #parameters;
  #listener;
  #heartbeat;

  /**
   * @param {R} route
   * @param {() => PathParameters<R> & {query?: Record<string, string>}} parameters asked again at every attempt
   * @param {Listener<SocketMessages[R]>} listener
   */
  constructor(route, parameters, listener) {
    this.#route = route;
    this.#parameters = parameters;
    this.#listener = listener;
    const options = { signal: this.#closing.signal };
    const wake = () => (this.#socket ? this.check() : this.#connect());
    addEventListener("online", wake, options);
    addEventListener("offline", wake, options);
    document.addEventListener("visibilitychange", wake, options);
    this.#heartbeat = setInterval(() => this.check(), PING_EVERY);
    onLeaving(() => this.close());
    this.#connect();
  }

  check() {
    if (this.#socket?.readyState !== WebSocket.OPEN || this.#pongDue) return;
    this.#socket.send("ping");
    this.#pongDue = setTimeout(() => this.#lost(), PONG_WITHIN);
  }

  /** @param {string} text it is lost if the socket is not open */
  say(text) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(text);
  }

  close() {
    this.#closing.abort();
    clearInterval(this.#heartbeat);
    this.#drop();
  }

  #connect() {
    this.#drop();
    const socket = host.socket(apiPath(this.#route, this.#parameters()));
    this.#socket = socket;
    this.#pongDue = setTimeout(() => this.#lost(), PING_EVERY);
    socket.onopen = () => {
      this.#stopWaitingForPong();
      this.#listener.status(true, false);
    };
    socket.onmessage = ({ data }) => {
      this.#stopWaitingForPong();
      this.#attempts = 0;
      /** @type {SocketMessages[R] | {pong: true}} */
      const message = JSON.parse(data);
      if (!("pong" in message)) this.#listener.message(message);
    };
    socket.onclose = ({ code }) => {
      if (code !== GONE) return this.#lost(code === TOO_MANY);
      this.close();
      this.#listener.gone();
    };
  }

  #stopWaitingForPong() {
    clearTimeout(this.#pongDue);
    this.#pongDue = 0;
  }

  #lost(isCrowded = false) {
    this.#drop();
    this.#listener.status(false, isCrowded);
    this.#retry = setTimeout(() => this.#connect(), backOff(this.#attempts++));
  }

  #drop() {
    this.#stopWaitingForPong();
    clearTimeout(this.#retry);
    if (!this.#socket) return;
    Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.#socket = null;
  }
}
