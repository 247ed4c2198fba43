/** What has happened at a table since this device's player last looked. */

import { closeSheet, openSheet } from "../ui/dialog.js";
import { button, h, redraw } from "../ui/dom.js";
import { loadLocal, saveLocal } from "../ui/storage.js";
import { t } from "../ui/words.js";
import { Log } from "./log.js";
import { isSlow } from "./settings.js";

/** @import { LiveTable } from "./live-table.js" */

const MOST_EVENTS = 400;

export class Recap {
  hasOwnMove = false;
  #log = new Log(MOST_EVENTS);
  /** @type {Step[]} */
  #steps = [];
  #hasMoves = false;
  #table;

  /**
   * In a slow game, a device that has not been here goes back to its player's last move.
   * @param {LiveTable} table
   * @param {number} version
   */
  constructor(table, version) {
    this.#table = table;
    const noted = loadLocal(`seen.${table.room?.id}`, { table: "", version: 0 });
    const fallback = isSlow(table.settings) ? 0 : version;
    /** Whatever came after this version is news. */
    this.seen = Math.max(noted.table === table.id ? noted.version : fallback, version - MOST_EVENTS);
  }

  /**
   * @param {TableEvent} event
   * @param {boolean} isMissed it happened before this screen opened, or while it was hidden or cut off
   * @param {(log: Log) => void} say
   */
  hear(event, isMissed, say) {
    const isOwn =
      ["roll", "play", "undo"].includes(event.kind) &&
      !("by" in event) &&
      "seat" in event &&
      this.#table.plays(event.seat);
    this.hasOwnMove ||= isOwn;
    if (isOwn) return this.#clear();
    const isWatched = !isMissed && !this.#hasMoves;
    if (event.version <= this.seen || isWatched) return;
    say(this.#log);
    if (event.kind === "undo") this.#steps = [];
    if (event.kind === "play") this.#steps.push(...event.steps);
    this.#hasMoves ||= event.kind === "play";
  }

  /** Every event so far has been heard. */
  settle() {
    const { id, room, state, stage, seatsHeld } = this.#table;
    if (!seatsHeld.length) return redraw(stage.recap, []);
    redraw(stage.recap, [this.#hasMoves && button("recap", t("recap.open"), () => this.#open())]);
    if (this.#hasMoves || document.hidden || this.#table.isCatchingUp) return;
    this.#clear();
    this.seen = state.version;
    saveLocal(`seen.${room?.id}`, { table: id, version: state.version });
  }

  #open() {
    const replay = () => {
      const steps = [...this.#steps];
      closeSheet();
      this.#table.showAgain(steps);
    };
    const offer = this.#steps.length > 0 && button("show-again", t("recap.show"), replay, { class: "primary" });
    const lines = h("div", { class: "whole-log" });
    const { signal } = openSheet(t("recap.title"), offer, lines);
    const draw = () => this.#hasMoves && redraw(lines, this.#log.copyOfLines());
    this.#table.stage.element.addEventListener("settled", draw, { signal });
    draw();
    signal.addEventListener("abort", () => {
      this.#clear();
      this.settle();
    });
  }

  #clear() {
    this.#log.clear();
    this.#steps = [];
    this.#hasMoves = false;
  }
}
