/** Messages that the server has not yet taken. They outlast a reload, and go one at a time to keep their order. */

import { ApiError, callWithRetries, randomHex } from "../transport/api.js";
import { sleep } from "../transport/visit.js";
import { attempt } from "../ui/dialog.js";
import { loadLocal, saveLocal } from "../ui/storage.js";
import { WaitingLine } from "../ui/waiting-line.js";
import { t } from "../ui/words.js";

/** @typedef {{id: string, player?: string, text: string}} Unsent */

const WHEN_TOO_FAST = 1000;

/** Dispatches "change". */
export class ChatOutbox extends EventTarget {
  /** @type {Unsent[]} */
  waiting;
  /** @type {Unsent[]} */
  refused = [];
  line = new WaitingLine();
  #room;
  #storedAs;

  /** @param {string} room */
  constructor(room) {
    super();
    this.#room = room;
    this.#storedAs = `unsent.${room}`;
    this.waiting = this.#stored();
    this.#sendAll();
  }

  /**
   * @param {string | undefined} player
   * @param {string} text
   */
  add(player, text) {
    const message = { id: randomHex(16), player, text };
    saveLocal(this.#storedAs, [...this.#stored(), message]);
    this.waiting.push(message);
    if (this.waiting.length === 1) this.#sendAll();
    else this.#announce();
  }

  /**
   * Another tab may have added its own. If both send one, its id makes it count once.
   * @returns {Unsent[]}
   */
  #stored() {
    return loadLocal(this.#storedAs, []);
  }

  async #sendAll() {
    while (this.waiting.length) {
      this.#announce();
      const [message] = this.waiting;
      if (!(await attempt(() => this.#deliver(message)))) this.refused.push(message);
      this.waiting.shift();
      const others = this.#stored().filter(({ id }) => id !== message.id);
      saveLocal(this.#storedAs, others);
    }
    this.#announce();
  }

  /** @param {Unsent} body */
  async #deliver(body) {
    for (;;) {
      try {
        await callWithRetries("POST", "/rooms/{room_id}/chat", { room_id: this.#room, body });
        return true;
      } catch (error) {
        if (!(error instanceof ApiError && error.code === "too_fast")) throw error;
        await sleep(WHEN_TOO_FAST);
      }
    }
  }

  #announce() {
    const count = this.waiting.length;
    if (count) this.line.show(t("chat.waiting", { count }));
    else this.line.clear();
    this.dispatchEvent(new Event("change"));
  }
}
