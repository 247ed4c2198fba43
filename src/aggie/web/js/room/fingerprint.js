/** A room's view holds no key, only fingerprints, by which a screen tells whether its own link still works. */

import { toHex } from "../transport/api.js";
import { loadHashes } from "../transport/hashes.js";

const DIGITS = 12;

/** @param {string} key */
export async function fingerprint(key) {
  const { sha256 } = await loadHashes();
  return toHex(sha256(new TextEncoder().encode(key))).slice(0, DIGITS);
}
