/** A form's unsent answers. They outlast a reload, but a fresh visit to the same address starts afresh. */

import { randomHex } from "./api.js";

function key() {
  if (!history.state?.draft) history.replaceState({ draft: randomHex(8) }, "");
  return `aggie.draft.${history.state.draft}`;
}

/** @returns {unknown} */
export function loadDraft() {
  try {
    return JSON.parse(sessionStorage.getItem(key()) ?? "null");
  } catch {
    return null;
  }
}

/** @param {unknown} draft */
export function saveDraft(draft) {
  try {
    sessionStorage.setItem(key(), JSON.stringify(draft));
  } catch {
    // Storage is refused or full, and the form works without.
  }
}
