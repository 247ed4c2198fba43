/** SHA-256 (FIPS 180-4) and HMAC (RFC 2104). Browsers withhold `crypto.subtle` from a page on plain HTTP. */

const BLOCK = 64;
const PRIMES = Array.from({ length: 310 }, (_, index) => index + 2).filter((number, index, numbers) =>
  numbers.slice(0, index).every((divisor) => number % divisor),
);
/** @param {number} root */
const fraction = (root) => ((root % 1) * 2 ** 32) | 0;
const INITIAL = PRIMES.slice(0, 8).map((prime) => fraction(Math.sqrt(prime)));
const ROUND = PRIMES.map((prime) => fraction(Math.cbrt(prime)));

/** @type {(word: number, bits: number) => number} */
const rotate = (word, bits) => (word >>> bits) | (word << (32 - bits));

/** @param {Uint8Array} message */
export function sha256(message) {
  const padded = new Uint8Array(Math.ceil((message.length + 9) / BLOCK) * BLOCK);
  const words = new DataView(padded.buffer);
  padded.set(message);
  padded[message.length] = 0x80;
  words.setBigUint64(padded.length - 8, BigInt(message.length * 8));
  let state = INITIAL;
  for (let offset = 0; offset < padded.length; offset += BLOCK) {
    state = compress(
      state,
      Array.from({ length: 16 }, (_, index) => words.getInt32(offset + 4 * index)),
    );
  }
  return Uint8Array.from(state.flatMap((word) => [word >>> 24, word >>> 16, word >>> 8, word]));
}

/**
 * @param {number[]} state
 * @param {number[]} schedule
 */
function compress(state, schedule) {
  for (let index = 16; index < ROUND.length; index++) {
    const early = schedule[index - 15];
    const late = schedule[index - 2];
    const mixedEarly = rotate(early, 7) ^ rotate(early, 18) ^ (early >>> 3);
    const mixedLate = rotate(late, 17) ^ rotate(late, 19) ^ (late >>> 10);
    schedule.push((schedule[index - 16] + mixedEarly + schedule[index - 7] + mixedLate) | 0);
  }
  const mixed = ROUND.reduce(([a, b, c, d, e, f, g, h], constant, index) => {
    const first =
      h + (rotate(e, 6) ^ rotate(e, 11) ^ rotate(e, 25)) + ((e & f) ^ (~e & g)) + constant + schedule[index];
    const second = (rotate(a, 2) ^ rotate(a, 13) ^ rotate(a, 22)) + ((a & b) ^ (a & c) ^ (b & c));
    return [(first + second) | 0, a, b, c, (d + first) | 0, e, f, g];
  }, state);
  return state.map((word, index) => (word + mixed[index]) | 0);
}

/**
 * @param {Uint8Array} key of at most 64 bytes
 * @param {Uint8Array} message
 */
export function hmac(key, message) {
  /** @type {(pad: number, rest: Uint8Array) => Uint8Array} */
  const keyed = (pad, rest) =>
    sha256(Uint8Array.from([...Array.from({ length: BLOCK }, (_, index) => (key[index] ?? 0) ^ pad), ...rest]));
  return keyed(0x5c, keyed(0x36, message));
}
