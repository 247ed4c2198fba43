/** A question that the referee must put before it can rule, and that a tap on a marble answers. */

import { closest } from "../board/geometry.js";
import { letterAt } from "../board/letters.js";
import { button, h } from "../ui/dom.js";
import { t } from "../ui/words.js";

/** @import { Board } from "../board/board.js" */
/** @import { GestureHandler } from "../board/gestures.js" */

const ON_A_MARBLE = 0.9;

export class WhichMarble {
  #name;
  #marbles;
  #board;
  #answer;

  /**
   * @param {string} name of the position's circumstance
   * @param {Marble[]} marbles
   * @param {Board} board
   * @param {(marble: Marble | null) => unknown} answer
   */
  constructor(name, marbles, board, answer) {
    this.#name = name;
    this.#marbles = marbles;
    this.#board = board;
    this.#answer = answer;
    board.pointers.markLetters(marbles);
  }

  question() {
    return [h("h2", {}, t(`referee.${this.#name}`)), h("p", {}, t(`referee.${this.#name}.tap`))];
  }

  buttons() {
    const lettered = this.#marbles.map((marble, index) => {
      const place = h("span", { class: "unseen" }, ` ${this.#board.placeOf(marble)}`);
      const label = [t("referee.lettered", { letter: letterAt(index) }), place];
      return button(`${this.#name}-${marble.hole}`, label, () => this.#answer(marble));
    });
    const none = button(`${this.#name}-none`, t(`referee.${this.#name}.none`), () => this.#answer(null));
    return h("div", { class: "menu" }, ...lettered, none);
  }

  /**
   * The marbles can still be set out while the question stands.
   * @param {import("./arranger.js").Arranger} arranger
   * @returns {GestureHandler}
   */
  before(arranger) {
    return {
      tap: (point) => {
        const piece = closest(this.#board.pieces.all, (one) => one.spot.at, point, ON_A_MARBLE);
        const marble = this.#marbles.find(({ seat, hole }) => seat === piece?.seat && hole === piece.spot.hole);
        if (marble && !arranger.isHolding) this.#answer(marble);
        else arranger.tap(point);
      },
      pickUp: (point) => arranger.pickUp(point),
      drop: (point) => arranger.drop(point),
    };
  }
}
