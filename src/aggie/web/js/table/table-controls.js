/** What this device may do next at a table: the buttons, the play being chosen and the action being sent. */

import { call, LONG_TIMEOUT } from "../transport/api.js";
import { attempt } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { t } from "../ui/words.js";
import { Chooser } from "./chooser.js";
import { Ending } from "./ending.js";
import { turnButtons, undoButton } from "./turn-buttons.js";
import { speak } from "./voice.js";
import { introduction } from "./who-is-who.js";

/** @import { LiveTable } from "./live-table.js" */

/**
 * @typedef {{name: "idle"}} Idle
 * @typedef {{name: "offering", basis: string}} Offering `basis` is all that the buttons on show depend on
 * @typedef {{name: "choosing", chooser: Chooser}} Choosing
 * @typedef {{name: "sending", movedAt: number, until: number, chooser: Chooser | null}} Sending
 *   the chosen steps stay on the board `until` the version that the action led to
 * @typedef {Idle | Offering | Choosing | Sending} Phase
 */

export class TableControls {
  /** @type {Phase} */
  #phase = { name: "idle" };
  /** @type {Set<string>} the introductions that have been said aloud */
  #spoken = new Set();
  /** Until then, the screen cannot tell who has yet to roll. */
  #hasCaughtUp = false;
  #table;

  /** @param {LiveTable} table */
  constructor(table) {
    this.#table = table;
    this.ending = new Ending(table);
  }

  get chooser() {
    return "chooser" in this.#phase ? this.#phase.chooser : null;
  }

  /** An action has gone, and the table has not yet moved on. */
  get isSending() {
    const { moved_at, version } = this.#table.state;
    return this.#phase.name === "sending" && this.#phase.movedAt === moved_at && version < this.#phase.until;
  }

  /** @returns {Sending} */
  beginSending() {
    this.#phase = { name: "sending", movedAt: this.#table.state.moved_at, until: Infinity, chooser: this.chooser };
    this.#table.stage.showButtons();
    return this.#phase;
  }

  clear() {
    this.chooser?.cancel();
    this.#phase = { name: "idle" };
    this.#table.stage.prompt(this.#introduction());
    this.#table.stage.showButtons();
  }

  /** Offer what the state allows, leaving alone a play that is being chosen. */
  update() {
    if (this.isSending) return;
    this.#hasCaughtUp ||= this.#table.isCaughtUp;
    this.ending.update();
    const { state } = this.#table;
    if (state.roll && !state.plays_itself && this.#table.plays(state.position.turn)) this.#choose(state.roll);
    else this.#offerButtons();
  }

  /** @param {number[]} roll */
  #choose(roll) {
    if (this.#phase.name === "choosing") return;
    this.#reset();
    const table = this.#table;
    const { position, seats } = table.state;
    const hint = () =>
      call("POST", "/tables/{table_id}/hints", { table_id: table.id, minimal: true, timeout: LONG_TIMEOUT });
    const chooser = new Chooser(table.stage, table.board, {
      position,
      roll,
      seats,
      finish: (play) => table.act({ action: "play", play: play.text, seat: position.turn }),
      get hint() {
        return table.settings.hints && hint;
      },
      get confirms() {
        return table.board.info.needs_confirming && !table.settings.undo;
      },
      get completes() {
        return ["forced", "rolls"].includes(table.settings.auto);
      },
      // Beside Take back, a second way to go back would only confuse.
      extras: () => (this.chooser?.taken.length ? [] : [undoButton(table)]),
    });
    this.#phase = { name: "choosing", chooser };
  }

  #offerButtons() {
    const { state, room, isInGrace, stage } = this.#table;
    const basis = JSON.stringify([
      state.version,
      state.shown_turn,
      state.roll_again_seat,
      state.plays_itself,
      isInGrace,
      this.#hasCaughtUp && introduction(this.#table),
      room,
    ]);
    if (this.#phase.name === "offering" && this.#phase.basis === basis) return;
    this.#reset();
    this.#phase = { name: "offering", basis };
    stage.showButtons(...this.#buttons());
  }

  /** Start again from the position as it stands, with its warnings. */
  #reset() {
    this.clear();
    const { state, stage } = this.#table;
    const isAboutToRoll = !state.roll && state.shown_turn === state.position.turn;
    const warnings = isAboutToRoll ? state.warnings : [];
    this.#table.board.pieces.arrange(state.position.marbles).then(() => this.#table.board.pointers.markRisks(warnings));
    const told = warnings.map((warning) => h("strong", { class: "warning" }, stage.cite(warning)));
    if (told.length) stage.prompt(...told);
  }

  #introduction() {
    const text = this.#hasCaughtUp && introduction(this.#table);
    if (!text) return null;
    if (!this.#spoken.has(text)) speak(text, { isUrgent: true });
    this.#spoken.add(text);
    return h("strong", { class: "introduction" }, text);
  }

  /** @returns {Child[]} */
  #buttons() {
    const table = this.#table;
    const { status } = table.state;
    if (status === "finished" || status === "abandoned") attempt(() => this.#warnOfBadDice());
    if (status === "playing") return [...turnButtons(table), ...table.roomButtons()];
    return [...table.roomButtons(), status === "finished" && this.ending.button];
  }

  async #warnOfBadDice() {
    const { key, values, sound } = await this.#table.verdict();
    if (!sound) this.#table.stage.prompt(h("span", { class: "warning" }, t(key, values)));
  }
}
