/** A room's view holds no key, only fingerprints, by which a screen tells whether its own link still works. */

import { toHex } from "../transport/api.js";
import { sha256 } from "../ui/sha256.js";

const DIGITS = 12;

/** @param {string} key */
export const fingerprint = (key) => toHex(sha256(new TextEncoder().encode(key))).slice(0, DIGITS);
