/** This browser's part in fair dice: it notes the commitment first, and only then adds its own randomness. */

import { call, randomHex } from "../transport/api.js";
import { noteSeen } from "./dice-check.js";

export class DiceWatch {
  /** @type {Set<Seat>} */
  #contributed = new Set();
  /** @type {TableState | null} */
  #latest = null;
  #table;

  /** @param {string} table */
  constructor(table) {
    this.#table = table;
  }

  /**
   * @param {TableState} state
   * @param {Seat[]} seatsHeld
   */
  note(state, seatsHeld) {
    this.#latest = state;
    noteSeen(this.#table, state);
    for (const seat of state.entropy_wanted) {
      if (!seatsHeld.includes(seat) || this.#contributed.has(seat)) continue;
      this.#contributed.add(seat);
      const value = randomHex(16);
      call("POST", "/tables/{table_id}/entropy", { table_id: this.#table, body: { seat, value } }).then(
        () => noteSeen(this.#table, this.#latest ?? state, { [seat]: value }),
        () => {}, // Another tab, or the first roll, came sooner. The dice are fixed either way.
      );
    }
  }
}
