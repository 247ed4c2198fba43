/** A room's view holds no key, only fingerprints, by which a screen tells whether its own link still works. */

import { toHex } from "../base/api.js";
import { sha256 } from "./sha256.js";

const DIGITS = 12;

/** @param {string} key */
export const fingerprint = (key) => toHex(sha256(new TextEncoder().encode(key))).slice(0, DIGITS);
