/** A form's unsent answers. They outlast a reload, but a fresh visit to the same address starts afresh. */

import { randomHex } from "../transport/api.js";
import { onLeaving, visit } from "../transport/visit.js";
import { loadLocal, saveLocal } from "./storage.js";

/** It belongs to the entry of the history that is showing now, wherever the page has gone when it is saved. */
export function openDraft() {
  if (!history.state?.draft) history.replaceState({ draft: randomHex(8) }, "");
  const key = `draft.${history.state.draft}`;
  /** @param {() => unknown} answers */
  const keep = (answers) => {
    const save = () => saveLocal(key, answers(), "sessionStorage");
    onLeaving(save);
    addEventListener("pagehide", save, { signal: visit() });
    document.addEventListener("visibilitychange", save, { signal: visit() });
  };
  return { saved: loadLocal(key, null, "sessionStorage"), keep };
}
