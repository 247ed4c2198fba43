/** A tap on the board or on the dice, or the button, hurries the bots until it is a person's turn. */

import { call } from "../transport/api.js";
import { button } from "../ui/dom.js";
import { setHurried } from "../ui/pace.js";
import { t } from "../ui/words.js";
import { undoButton } from "./turn-buttons.js";

/** @import { LiveTable } from "./live-table.js" */

export class Hurry {
  #button = button("hurry-bots", t("turn.hurry"), () => {}, { class: "hurry", hidden: true });
  #isPutOff = false;
  #table;

  /** @param {LiveTable} table */
  constructor(table) {
    this.#table = table;
    const { holder, tray, desk } = table.stage;
    desk.append(this.#button);
    for (const area of [holder, tray]) area.addEventListener("click", (event) => this.#press(event));
  }

  /** @param {Seat | null} seat whose turn the screen shows */
  follow(seat) {
    const table = this.#table;
    const isWaiting = table.seatsHeld.some((held) => table.plays(held));
    const { seats, roll_again_seat: mover } = table.state;
    const mustGiveTime = !!mover && !seats[mover].bot;
    const isOffered = isWaiting && !mustGiveTime && !!seat && !!seats[seat].bot;
    if (this.#button.hidden === isOffered) this.#button.hidden = !isOffered;
    if (!isOffered) this.#set(false);
    else if (this.#isPutOff && !this.#mayUndo) this.#hurry();
  }

  get #mayUndo() {
    return !!undoButton(this.#table);
  }

  /**
   * A tap on the board may be an attempt to take a marble back, so only the button gives up an undo.
   * @param {MouseEvent} event
   */
  #press({ target }) {
    const control = target instanceof Element && target.closest("button, a");
    if (this.#button.hidden || (control && control !== this.#button)) return;
    if (control || !this.#mayUndo) return this.#hurry();
    this.#set(true);
    this.#isPutOff = true;
  }

  #hurry() {
    this.#set(true);
    // If this is lost, the bots only keep their usual pace.
    call("POST", "/tables/{table_id}/hurry", { table_id: this.#table.id }).catch(() => {});
  }

  /** @param {boolean} isHurried */
  #set(isHurried) {
    setHurried(isHurried);
    this.#isPutOff = false;
    this.#button.classList.toggle("pressed", isHurried);
  }
}
