/** The page's own check of a finished game's dice, against what it saw during play (docs/records.md). */

import { callWithRetries, toHex } from "../transport/api.js";
import { loadHashes } from "../transport/hashes.js";
import { loadLocal, saveLocal } from "../ui/storage.js";

const UNBIASED_BYTES = 252;
const GAMES_REMEMBERED = 200;

/** @typedef {{commitment: string | null, version: number, hash: string, entropy: Record<Seat, string>}} Seen */
/** @typedef {{key: string, values: Values, sound: boolean, hasOpeningRolls?: boolean}} DiceVerdict */

/** @param {string} text */
const bytesOf = (text) => new TextEncoder().encode(text);

/** @returns {Record<string, Seen>} */
const seenByTable = () => loadLocal("witness", {});

/**
 * Note what the table shows before its end. The first commitment seen is kept for good.
 * @param {string} table
 * @param {TableState} state
 * @param {Record<Seat, string>} [entropy] what this browser has added to the dice
 */
export function noteSeen(table, { commitment, version, hash }, entropy = {}) {
  const all = seenByTable();
  const seen = all[table] ?? { commitment, version, hash, entropy };
  all[table] = { ...seen, ...(version > seen.version && { version, hash }), entropy: { ...seen.entropy, ...entropy } };
  saveLocal("witness", Object.fromEntries(Object.entries(all).slice(-GAMES_REMEMBERED)));
}

/**
 * @param {string} table
 * @returns {Promise<DiceVerdict>}
 */
export async function checkDice(table) {
  const record = await callWithRetries("GET", "/tables/{table_id}/record", { table_id: table });
  const { hmac, sha256 } = await loadHashes();
  const lines = record
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const [header, ...entries] = lines;
  const seen = seenByTable()[table];
  /** @type {(name: string, values?: Values) => DiceVerdict} */
  const failed = (name, values = {}) => ({ key: `check.${name}`, values, sound: false });

  const broken = lines.findIndex(({ hash, ...line }, index) => {
    return hash !== toHex(sha256(bytesOf((lines[index - 1]?.hash ?? "") + canonical(line))));
  });
  if (broken >= 0) return failed("changed", { line: broken + 1 });
  const seals = lines.filter((line) => "commitment" in line).map((line) => line.commitment);
  if (seen && (!seals.includes(seen.commitment) || lines[seen.version]?.hash !== seen.hash)) {
    return failed("not_as_seen");
  }
  if (!header.commitment) return { key: "check.typed", values: {}, sound: true };
  const secret = Uint8Array.from(entries.at(-1)?.secret?.match(/../g) ?? [], (pair) => parseInt(`${pair}`, 16));
  const opened = toHex(sha256(secret));
  if (opened !== seals.at(-1)) return failed("wrong_secret");

  const { entropy, rolls } = diceOf(header.commitment, entries);
  if (Object.entries(seen?.entropy ?? {}).some(([seat, value]) => entropy[seat] !== value))
    return failed("not_as_seen");
  const mixed = Object.keys(entropy)
    .sort()
    .map((seat) => `${seat}=${entropy[seat]}`)
    .join(",");
  const sign = (/** @type {string} */ text) => hmac(sha256, secret, bytesOf(text));
  const wrong = rolls.findIndex(
    ({ faces, seal }, index) =>
      seal === opened && `${faces}` !== `${draw(sign, `${mixed}/${index + 1}`, faces.length)}`,
  );
  if (wrong >= 0) return failed("wrong_roll", { number: wrong + 1 });
  const unchecked = rolls.filter(({ seal }) => seal !== opened).length;
  if (unchecked) return { key: "check.moved", values: { count: unchecked }, sound: true };
  // The opening rolls belong to nobody's tally, so they are left out of this count too.
  const count = entries.filter(({ kind }) => kind === "roll").length;
  if (!count) return { key: "check.no_rolls", values: {}, sound: true };
  const hasOpeningRolls = rolls.length > count;
  return { key: seen ? "check.sound" : "check.sound_unseen", values: { count }, sound: true, hasOpeningRolls };
}

/**
 * @param {string} firstSeal
 * @param {TableEvent[]} entries
 */
function diceOf(firstSeal, entries) {
  let seal = firstSeal;
  /** @type {Record<Seat, string>} */
  const entropy = {};
  /** @type {{faces: number[], seal: string}[]} */
  const rolls = [];
  for (const entry of entries) {
    if (entry.kind === "entropy" && !rolls.length) entropy[entry.seat] = entry.value;
    if (entry.kind === "new_dice") seal = entry.commitment;
    if (entry.kind === "roll") rolls.push({ faces: entry.roll, seal });
    if (entry.kind === "opening") {
      for (const round of entry.rounds) {
        const seats = Object.keys(round).sort();
        rolls.push(...seats.map((seat) => ({ faces: round[seat], seal })));
      }
    }
  }
  return { entropy, rolls };
}

/**
 * @param {(text: string) => Uint8Array} sign
 * @param {string} label
 * @param {number} dice
 */
function draw(sign, label, dice) {
  const faces = [];
  for (let block = 0; faces.length < dice; block++) {
    const bytes = sign(`${label}/${block}`);
    faces.push(...bytes.filter((byte) => byte < UNBIASED_BYTES).map((byte) => (byte % 6) + 1));
  }
  return faces.slice(0, dice);
}

/**
 * JSON with sorted keys and no spaces.
 * @param {unknown} value
 * @returns {string}
 */
function canonical(value) {
  if (Array.isArray(value)) return `[${value.map(canonical)}]`;
  if (value === null || typeof value !== "object") return JSON.stringify(value);
  const fields = Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1));
  return `{${fields.map(([name, field]) => `${JSON.stringify(name)}:${canonical(field)}`)}}`;
}
