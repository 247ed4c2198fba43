/** This browser's part in fair dice: it notes the commitment first, and only then adds its own randomness. */

import { call, randomHex } from "../base/api.js";
import { witness } from "./dice-check.js";

export class DiceWatch {
  /** @type {Set<Seat>} */
  #stirred = new Set();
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
    witness(this.#table, state);
    for (const seat of state.entropy_wanted) {
      if (!seatsHeld.includes(seat) || this.#stirred.has(seat)) continue;
      this.#stirred.add(seat);
      const value = randomHex(16);
      call("POST", "/tables/{table_id}/entropy", { table_id: this.#table, body: { seat, value } }).then(
        () => witness(this.#table, this.#latest ?? state, { [seat]: value }),
        () => {}, // Another tab, or the first roll, came sooner. The dice are fixed either way.
      );
    }
  }
}
