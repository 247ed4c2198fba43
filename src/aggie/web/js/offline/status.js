/** How things stand on this device. `changes` dispatches "change" when that changes, and "stored" after each write. */

export const status = {
  /** @type {"downloading" | "starting" | "ready" | "failed" | "crashed" | "too_old" | "outdated" | "unreadable"} */
  python: "starting",
  /** In bytes, of whatever is being downloaded. */
  loaded: 0,
  total: 0,
  /** Something that the person did is waiting for Python. */
  isAwaited: false,
  /** @type {"unknown" | "persistent" | "unpromised" | "refused"} */
  storage: "unknown",
  isFull: false,
  /** The expert or the coach was wanted, and could not be downloaded. */
  isCoachMissing: false,
  /** @type {"later" | "saving" | "ready" | "failed" | "insecure" | "unsupported"} whether it works with no network */
  offline: "later",
  /** @type {"none" | "waiting" | "other_tabs"} */
  update: "none",
};

export const changes = new EventTarget();

export const hasStopped = () => ["failed", "crashed", "outdated", "unreadable", "too_old"].includes(status.python);

/**
 * A download may still report after Python has stopped, and must not hide that.
 * @param {Partial<typeof status>} news
 */
export function setStatus(news) {
  Object.assign(status, news, hasStopped() && { python: status.python });
  changes.dispatchEvent(new Event("change"));
}

/** @returns {Promise<void>} */
export function whenPythonIsReady() {
  return new Promise((resolve) => {
    const check = () => status.python === "ready" && resolve();
    changes.addEventListener("change", check);
    check();
  });
}
