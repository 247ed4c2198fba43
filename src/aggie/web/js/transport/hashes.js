/** SHA-256 and HMAC, from @noble/hashes: browsers withhold `crypto.subtle` from a page on plain HTTP. */

import { unreachable } from "./api.js";
import { duringThisVisit } from "./visit.js";

/** @param {string} name */
const load = (name) => import(new URL(`../../vendor/noble-hashes/${name}`, import.meta.url).href);

/**
 * They are fetched when first wanted, which is seldom before a game has ended.
 * @returns {Promise<typeof import("@noble/hashes/sha2.js") & typeof import("@noble/hashes/hmac.js")>}
 */
export async function loadHashes() {
  const [sha2, hmac] = await duringThisVisit(Promise.all([load("sha2.js"), load("hmac.js")])).catch(() => {
    throw unreachable();
  });
  return { ...sha2, ...hmac };
}
