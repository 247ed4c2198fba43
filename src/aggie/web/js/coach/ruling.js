/** The referee's answer: in a few words, then every legal play and what stops the other marbles. */

import { distinctMarbles, marbleOf } from "../board/moves.js";
import { openRules } from "../house-rules/rules-sheet.js";
import { chanceTag, playOf, reasonsFor } from "../table/hint.js";
import { briefName, isTelling, onceEach, sentence } from "../table/narrate.js";
import { button, fill, h } from "../ui/dom.js";
import { t } from "../ui/words.js";

/** @import { Board } from "../board/board.js" */

const SHOWN_AT_FIRST = 8;
const STEPS_IN_BRIEF = 3;

export class Ruling {
  #plays;
  #reasons;
  #numbered;
  #board;
  #seats;
  #make;

  /**
   * @param {Schemas["Ruling"]} ruling
   * @param {Board} board
   * @param {Seats} seats
   * @param {(play: Play) => unknown} make
   */
  constructor({ plays, why }, board, seats, make) {
    this.#plays = plays;
    this.#reasons = why.filter(isTelling);
    this.#numbered = marblesConcerned(plays, this.#reasons, board);
    this.#board = board;
    this.#seats = seats;
    this.#make = make;
    board.pointers.markNumbers(this.#numbered);
    board.pointers.markTrail(plays.length === 1 ? plays[0].steps : []);
  }

  /** @param {Seat} turn */
  inBrief(turn) {
    const name = briefName(this.#seats[turn]);
    const steps = this.#plays.flatMap((play) => play.steps);
    if (!steps.length) {
      const reasons = onceEach(this.#reasons).slice(0, 2).map(sentence);
      return [h("h2", {}, t("referee.cannot_move", { name })), h("p", {}, reasons.join(" "))];
    }
    const isShort = steps.length <= STEPS_IN_BRIEF && this.#plays.every((play) => play.steps.length === 1);
    const plays = isShort || this.#plays.length === 1 ? this.#plays.flatMap((play) => this.#steps(play)) : [];
    const heading = h("h2", {}, t("referee.has_plays", { name, count: this.#plays.length }));
    return [heading, ...plays, !plays.length && h("p", {}, t("referee.listed_below"))];
  }

  /** @param {Advice | null} advice with it, the best come first */
  inFull(advice) {
    const plays = advice?.plays ?? this.#plays;
    /** @param {Play[]} some */
    const cardsOf = (some) => some.map((play) => this.#card(play, advice));
    const cards = h("ul", { class: "cards plays" }, ...cardsOf(plays.slice(0, SHOWN_AT_FIRST)));
    const more = button("all", t("referee.all", { count: plays.length }), () => {
      fill(cards, ...cardsOf(plays));
      more.remove();
    });
    if (advice) this.#board.pointers.markTrail(plays[0].steps);
    const barred = this.#reasons.map((why) => this.#barred(why));
    return [
      advice && h("h2", {}, t("referee.ranked")),
      advice?.far_rules && h("p", {}, t("coach.far")),
      cards,
      plays.length > SHOWN_AT_FIRST && more,
      barred.length > 0 && h("h2", {}, t("referee.barred")),
      barred.length > 0 && h("ul", { class: "cards barred" }, ...barred),
    ];
  }

  /** @param {Marble} marble */
  #named(marble) {
    const number = this.#numbered.findIndex(({ seat, hole }) => seat === marble.seat && hole === marble.hole) + 1;
    return number > 0 && t("referee.numbered", { number });
  }

  /** @param {Play} play */
  #steps({ steps }) {
    return steps.map((step, index) => {
      const earlier = steps.slice(0, index).find(({ seat, to }) => seat === step.seat && to === step.from);
      return described(step, this.#named(marbleOf([earlier ?? step])), this.#board, this.#seats);
    });
  }

  /**
   * @param {Play} play
   * @param {Advice | null} advice
   */
  #card(play, advice) {
    const look = () => {
      this.#board.pointers.markTrail(play.steps);
      this.#board.element.scrollIntoView({ block: "nearest" });
    };
    const steps = this.#steps(play);
    const advised = advice && playOf(advice, play.text);
    return h(
      "li",
      { "data-play": play.text },
      h(
        "div",
        { class: "with-badge" },
        h("div", {}, ...steps, !steps.length && h("strong", {}, t("choose.pass"))),
        advised && chanceTag(advice, advised),
      ),
      advised && h("p", {}, reasonsFor(advice, advised, this.#seats)),
      h(
        "div",
        { class: "row" },
        steps.length > 0 && button("look", t("review.look"), look),
        button("make", t("referee.make"), () => this.#make(play)),
      ),
    );
  }

  /** @param {Remark} why */
  #barred(why) {
    const board = this.#board;
    const marble = why.seat && why.hole ? { seat: why.seat, hole: why.hole } : null;
    const place =
      marble && h("strong", {}, this.#named(marble), h("span", { class: "unseen" }, ` ${board.placeOf(marble)}`), ": ");
    const read = () => openRules(board.info, { colours: Object.values(board.colours) }, why.rule);
    const link = button("rule", t("rule.link", { rule: why.rule }), read, { class: "link" });
    return h("li", {}, h("p", {}, place, `${sentence(why)} `, link));
  }
}

/**
 * The board shows no coordinates, so these get numbers.
 * @param {Play[]} plays
 * @param {Remark[]} reasons
 * @param {Board} board
 */
function marblesConcerned(plays, reasons, board) {
  const moved = plays.flatMap(({ steps }) => steps.filter(({ pips }) => pips).map((step) => marbleOf([step])));
  const stuck = reasons.flatMap(({ seat, hole }) => (seat && hole ? [{ seat, hole }] : []));
  const onTheBoard = [...moved, ...stuck].filter(({ seat, hole }) => board.pieces.at(seat, hole));
  return distinctMarbles(onTheBoard);
}

/**
 * @param {Step} step
 * @param {string | false} marble its name
 * @param {Board} board
 * @param {Seats} seats
 */
function described({ kind, seat, from, to, pips, knocks }, marble, board, seats) {
  const origin = board.placeOf({ seat, hole: from });
  const target = board.placeOf({ seat, hole: to });
  const move = t(`step.${kind}`, { count: pips, owner: briefName(seats[seat]) });
  const hits = knocks.map((knock) => t(`knock.${knock.kind}`, { owner: briefName(seats[knock.seat]), count: 1 }));
  const places = h("span", { class: "unseen" }, t("choose.from_to", { from: origin, to: target }));
  return h("p", {}, h("strong", {}, [move, ...hits].join(", ")), " ", h("small", {}, marble, " ", places));
}
