/** This browser's part in fair dice: it notes the commitment first, and only then adds its own randomness. */

import { call, randomHex } from "../transport/api.js";
import { noteSeen } from "./dice-check.js";

/** @type {(table_id: string) => (state: TableState, seatsHeld: Seat[]) => void} it is to be told of every state */
export function watchDice(table_id) {
  /** @type {Set<Seat>} */
  const contributed = new Set();
  /** @type {TableState} */
  let latest;
  return (state, seatsHeld) => {
    latest = state;
    noteSeen(table_id, state);
    for (const seat of state.entropy_wanted) {
      if (!seatsHeld.includes(seat) || contributed.has(seat)) continue;
      contributed.add(seat);
      const value = randomHex(16);
      call("POST", "/tables/{table_id}/entropy", { table_id, body: { seat, value } }).then(
        () => noteSeen(table_id, latest, { [seat]: value }),
        () => {}, // Another tab, or the first roll, came sooner. The dice are fixed either way.
      );
    }
  };
}
