/** A form's unsent answers. They outlast a reload, but a fresh visit to the same address starts afresh. */

import { randomHex } from "../transport/api.js";
import { onLeaving, visit } from "../transport/visit.js";

/** It belongs to the entry of the history that is showing now, wherever the page has gone when it is saved. */
export class Draft {
  #key;

  constructor() {
    if (!history.state?.draft) history.replaceState({ draft: randomHex(8) }, "");
    this.#key = `aggie.draft.${history.state.draft}`;
  }

  /** @returns {unknown} */
  load() {
    try {
      return JSON.parse(sessionStorage.getItem(this.#key) ?? "null");
    } catch {
      return null;
    }
  }

  /** @param {() => unknown} answers */
  keep(answers) {
    const save = () => {
      try {
        sessionStorage.setItem(this.#key, JSON.stringify(answers()));
      } catch {
        // Storage is refused or full, and the form works without.
      }
    };
    onLeaving(save);
    addEventListener("pagehide", save, { signal: visit() });
    document.addEventListener("visibilitychange", save, { signal: visit() });
  }
}
