/** Texts under ordered keys, in IndexedDB. What they mean is Python's business: see storage/key_value/store.py. */

import { report, tell } from "./tell.js";

const NAME = "aggie";
const STORE = "games";
/** The version of the stored format. */
const VERSION = 1;

/** @typedef {{room_id: string, expected: Record<string, string | null>, deleted: string[], put: Record<string, string>}} Change */

/** @type {Promise<IDBDatabase> | null} */
let connection = null;
const otherTabs = new BroadcastChannel(NAME);

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function answerTo(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** Safari drops a connection while its tab sleeps, so one is made whenever there is none. */
export function connect() {
  connection ??= open().catch((error) => {
    connection = null;
    if (error.name === "VersionError") report({ python: "outdated" });
    throw error;
  });
  return connection;
}

async function open() {
  const request = indexedDB.open(NAME, VERSION);
  request.onupgradeneeded = () => request.result.createObjectStore(STORE);
  const database = await answerTo(request);
  database.onclose = database.onversionchange = disconnect;
  return database;
}

function disconnect() {
  connection?.then((database) => database.close());
  connection = null;
}

/**
 * @param {Change} change
 * @returns {Promise<"kept" | "conflict">}
 */
async function write({ expected, deleted, put }) {
  // Without "strict", a browser says that it is done before the disk has it.
  const transaction = (await connect()).transaction(STORE, "readwrite", { durability: "strict" });
  const store = transaction.objectStore(STORE);
  const done = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  const changing = async () => {
    const keys = Object.keys(expected);
    const found = await Promise.all(keys.map((key) => answerTo(store.get(key))));
    if (keys.some((key, index) => (found[index] ?? null) !== expected[key])) return "conflict";
    try {
      for (const beginning of deleted) store.delete(IDBKeyRange.bound(beginning, `${beginning}\uffff`));
      for (const [key, value] of Object.entries(put)) store.put(value, key);
    } catch (error) {
      transaction.abort();
      throw error;
    }
    return "kept";
  };
  const [outcome] = await Promise.all([changing(), done]);
  return outcome;
}

export const database = {
  /**
   * @param {string} first
   * @param {string} last
   * @param {number} [most]
   * @returns {Promise<string>} a list as JSON, or null if it cannot be read
   */
  async read(first, last, most) {
    try {
      const store = (await connect()).transaction(STORE).objectStore(STORE);
      return JSON.stringify(await answerTo(store.getAll(IDBKeyRange.bound(first, last), most)));
    } catch {
      disconnect();
      return "null";
    }
  },

  /** @param {string} text a `Change` as JSON */
  async commit(text) {
    /** @type {Change} */
    const change = JSON.parse(text);
    try {
      const outcome = await write(change);
      if (outcome === "kept" && change.room_id) announce(change.room_id);
      return outcome;
    } catch (error) {
      const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
      if (isFull) report({ isFull });
      else disconnect();
      return isFull ? "full" : "failed";
    }
  },

  /** @param {(room: string) => void} onChange */
  watch(onChange) {
    otherTabs.onmessage = ({ data }) => onChange(data);
  },
};

/** @param {string} room */
function announce(room) {
  otherTabs.postMessage(room);
  tell({ type: "stored" });
}
