/** Build a play step by step. The server says which steps may come next; this only shows them. */

import { callWithRetries } from "../base/api.js";
import { attempt, notice } from "../base/dialog.js";
import { button, h } from "../base/dom.js";
import { has, t } from "../base/words.js";
import { distance, nearest } from "../board/geometry.js";
import { bestAfter, bestFirst, chanceTag, playOf, reasonsFor } from "../coach/hint.js";
import { describeStep, distinctReasons, sentence } from "./narrate.js";

/** @import { Board } from "../board/board.js" */
/** @import { Stage } from "./stage.js" */

const ON_A_MARBLE = 0.55;
// A tap further than this from anything legal is taken for a slip, not for a move.
const REACH = 2.5;

/**
 * @typedef {object} ChooserOptions
 * @property {Position} position
 * @property {number[]} roll
 * @property {Seats} seats
 * @property {(play: Play) => unknown} finish
 * @property {() => Child[]} [extras] further buttons
 * @property {false | (() => Promise<Advice>)} [hint]
 * @property {boolean} [neverPreselect] never select a marble for the player
 */

export class Chooser {
  /** @type {Step[]} the steps that the board already shows */
  taken = [];
  /** @type {Choices | null} null while the next ones are being fetched */
  #choices = null;
  /** @type {Marble[]} */
  #movable = [];
  /** @type {Marble | null} */
  #selected = null;
  /** @type {Advice | null} */
  #advice = null;
  /** Counts the times that the choices were cleared, so that an answer that comes too late is dropped. */
  #round = 0;
  #cancelled = false;
  #stage;
  #board;
  #options;

  /**
   * @param {Stage} stage
   * @param {Board} board
   * @param {ChooserOptions} options
   */
  constructor(stage, board, options) {
    this.#stage = stage;
    this.#board = board;
    this.#options = options;
    stage.gestureHandler = this;
    this.#advance(Promise.resolve());
  }

  cancel() {
    this.#cancelled = true;
    this.#clear();
    if (this.#stage.gestureHandler === this) this.#stage.gestureHandler = null;
  }

  /** After a change to what the options offer. */
  redraw() {
    if (this.#choices) this.#select(this.#selected);
  }

  /** Put the marbles back where they were when the dice were rolled. */
  rewind() {
    this.#board.pieces.arrange(this.#options.position.marbles);
  }

  /**
   * Lend the board to something else, then carry on from the same step.
   * @param {() => Promise<void>} interruption
   */
  async pauseFor(interruption) {
    this.#clear();
    await interruption();
    if (!this.#cancelled) this.#retrace();
  }

  /** @param {Point} point */
  tap(point) {
    if (!this.#choices) return;
    const step = this.#nearestStep(point);
    const marble = this.#nearestMovable(point);
    const touched = nearest(this.#board.pieces.all, (piece) => distance(point, piece.spot.at));
    const piece = touched.gap < ON_A_MARBLE && touched.gap < Math.min(step.gap, marble.gap) && touched.item;
    const reasons = piece ? this.#reasonsFor({ seat: piece.seat, hole: piece.spot.hole }) : [];
    const barred = this.#barredWayAt(point, Math.min(step.gap, marble.gap));
    if (barred) this.#stage.prompt(this.#stage.cite(barred));
    else if (reasons.length) this.#stage.prompt(...reasons.map((reason) => this.#stage.cite(reason)));
    else if (step.item && step.gap <= Math.min(marble.gap, REACH)) this.#land(step.item, false);
    else if (marble.item && marble.gap <= REACH) this.#select(marble.item);
  }

  /** @param {Point} point */
  pickUp(point) {
    const { item, gap } = this.#nearestMovable(point);
    if (!this.#choices || !item || gap > 2 * ON_A_MARBLE) return undefined;
    this.#select(item);
    return this.#board.pieces.at(item.seat, item.hole);
  }

  /** @param {Point} point */
  drop(point) {
    const { item, gap } = this.#nearestStep(point);
    const fromStart = this.#selected ? distance(point, this.#board.pointOf(this.#selected)) : 0;
    return !!item && gap < Math.min(REACH, fromStart) && this.#land(item, true);
  }

  /** @param {Point} point */
  #nearestStep(point) {
    /** @param {Step} step */
    const spots = ({ seat, to }) => this.#board.geometry.spotsOf(seat, to);
    return nearest(this.#steps(), (step) => Math.min(...spots(step).map((spot) => distance(point, spot.at))));
  }

  /** @param {Point} point */
  #nearestMovable(point) {
    /** @param {Marble} marble */
    const pieces = ({ seat, hole }) => this.#board.pieces.all.filter((p) => p.seat === seat && p.spot.hole === hole);
    return nearest(this.#movable, (one) => Math.min(...pieces(one).map((p) => distance(point, p.spot.at))));
  }

  /** @param {Marble} marble */
  #reasonsFor({ seat, hole }) {
    const about = (this.#choices?.why ?? []).filter(
      (why) => (why.seat ?? seat) === seat && (why.hole ?? hole) === hole,
    );
    return [...new Map(about.map((why) => [sentence(why), why])).values()];
  }

  /**
   * A tap on a hole that the selected marble may not go to is no slip, and must not move it elsewhere.
   * @param {Point} point
   * @param {number} gapToAnythingLegal
   */
  #barredWayAt(point, gapToAnythingLegal) {
    const selected = this.#selected;
    const ways = (this.#choices?.why ?? []).filter(
      ({ seat, hole }) => seat === selected?.seat && hole === selected.hole,
    );
    const { item, gap } = nearest(ways, ({ seat, target }) => {
      const spots = seat && target ? this.#board.geometry.spotsOf(seat, target) : [];
      return Math.min(...spots.map((spot) => distance(point, spot.at)));
    });
    return gap < Math.min(ON_A_MARBLE, gapToAnythingLegal) ? item : undefined;
  }

  /** @param {Marble | null} [marble] */
  #steps(marble = this.#selected) {
    return (this.#choices?.next ?? []).filter((step) => step.seat === marble?.seat && step.from === marble.hole);
  }

  /**
   * @param {Step} step
   * @param {boolean} dragged
   */
  #land(step, dragged) {
    const isAmbiguous = this.#steps().some((other) => other !== step && other.to === step.to);
    if (isAmbiguous) this.#stage.prompt(t("choose.which_way"));
    else this.#take(step, dragged);
    return !isAmbiguous;
  }

  /**
   * @param {Step} step
   * @param {boolean} dragged
   */
  #take(step, dragged) {
    this.taken.push(step);
    this.#advance(this.#board.pieces.perform([step], { dragged }));
  }

  #back() {
    this.taken.pop();
    this.#retrace();
  }

  #retrace() {
    this.rewind();
    this.#advance(this.#board.pieces.perform([...this.taken], { hurry: true }));
  }

  /** @param {Promise<void>} motion */
  #advance(motion) {
    this.#clear();
    const { position, roll, finish } = this.#options;
    const taken = this.taken.map((step) => step.text);
    const round = this.#round;
    const isOutdated = () => round !== this.#round;
    return attempt(async () => {
      const choices = await callWithRetries("POST", "/choices", { body: { position, roll, taken } });
      const isFinal = taken.length > 0 && !this.#board.info.needs_confirming;
      if (choices.play && isFinal) {
        if (!isOutdated()) await finish(choices.play);
        return;
      }
      await motion;
      if (!isOutdated()) this.#present(choices);
    });
  }

  /** @param {Choices} choices */
  #present(choices) {
    const next = this.#advice ? bestFirst(this.#advice, this.taken, choices.next) : choices.next;
    const marbles = next.map(({ seat, from }) => /** @type {const} */ ([seat + from, { seat, hole: from }]));
    this.#choices = { ...choices, next };
    this.#movable = [...new Map(marbles).values()];
    const isOnlyMarble = this.#movable.length === 1 && !this.#options.neverPreselect;
    this.#select(isOnlyMarble ? this.#movable[0] : null);
  }

  #clear() {
    this.#round++;
    this.#choices = null;
    this.#selected = null;
    this.#movable = [];
    this.#board.markChoices([], null, []);
    this.#stage.prompt();
    this.#stage.showButtons();
  }

  /** @param {Marble | null} marble */
  #select(marble) {
    this.#selected = marble;
    this.#board.markChoices(this.#movable, marble, this.#steps());
    this.#stage.prompt(...this.#instruction());
    this.#stage.showButtons(...(marble ? this.#stepButtons() : this.#marbleButtons()), ...this.#otherButtons());
  }

  /** @returns {Child[]} */
  #instruction() {
    const selected = this.#selected;
    const advised = this.#advised();
    if (advised) return [advised];
    if (selected) {
      const key = `choose.${this.#steps()[0].kind}`;
      const barred = this.#reasonsFor(selected).filter((why) => why.hole);
      return [t(has(key) ? key : "choose.place"), " ", ...barred.map((why) => this.#stage.cite(why))];
    }
    if (this.#movable.length) return [t(this.taken.length ? "choose.next" : "choose.marble")];
    if (this.taken.length) return [t("choose.confirm")];
    return distinctReasons(this.#choices?.why ?? []).map((why) => this.#stage.cite(why));
  }

  /** The reasons for the best play from here, or for the selected marble's if the player has picked another. */
  #advised() {
    const advice = this.#advice;
    if (!advice) return "";
    const best = bestAfter(advice, this.taken, []);
    const shown = this.#movable.length > 1 ? bestAfter(advice, this.taken, this.#steps()) : best;
    if (!shown?.reasons.length) return "";
    const reasons = reasonsFor(advice, shown, this.#options.seats);
    return shown === best ? reasons : t("coach.this_marble", { reasons });
  }

  #marbleButtons() {
    return this.#movable.map((marble, index) => {
      const steps = this.#steps(marble);
      const label =
        steps.length > 1 ? t("choose.ways", { count: steps.length }) : describeStep(steps[0], this.#options.seats);
      const place = t("choose.from", { place: this.#board.placeOf(marble) });
      const content = choiceLabel(this.#movable.length > 1 && index + 1, label, place, this.#chanceOf(steps));
      return button("marble", content, () => this.#select(marble), {
        class: "choice",
        "data-from": marble.hole,
      });
    });
  }

  #stepButtons() {
    const steps = this.#steps();
    return steps.map((step, index) => {
      const place = t("choose.to", { place: this.#board.placeOf({ seat: step.seat, hole: step.to }) });
      const content = choiceLabel(
        steps.length > 1 && index + 1,
        describeStep(step, this.#options.seats),
        place,
        this.#chanceOf([step]),
      );
      return button("step", content, () => this.#take(step, false), {
        class: "choice primary",
        "data-step": step.text,
      });
    });
  }

  #otherButtons() {
    const play = this.#choices?.play;
    const finish = () => {
      this.#clear();
      if (play) this.#options.finish(play);
    };
    const emphasis = { class: this.#movable.length ? "" : "primary" };
    const advice = this.#advice;
    const label = [
      t(this.taken.length ? "choose.done" : "choose.pass"),
      advice && chanceTag(advice, playOf(advice, play?.text)),
    ];
    const hasChoice = (this.#choices?.next.length ?? 0) + Number(!!play) + this.taken.length > 1;
    return [
      play && button("confirm", label, finish, emphasis),
      this.#selected && this.#movable.length > 1 && button("other", t("choose.other"), () => this.#select(null)),
      this.taken.length > 0 && button("back", t("choose.back"), () => this.#back()),
      !!this.#options.hint &&
        !advice &&
        hasChoice &&
        button("hint", t("coach.hint"), () => this.#askCoach(), { class: "aside" }),
      ...(this.#options.extras?.() ?? []),
    ];
  }

  #askCoach() {
    const { hint } = this.#options;
    return attempt(async () => {
      const advice = hint ? await hint() : null;
      this.#advice = advice;
      if (!advice || !this.#choices) return;
      if (advice.far_rules) notice(t("coach.far"));
      this.#present(this.#choices);
    });
  }

  /** @param {Step[]} steps */
  #chanceOf(steps) {
    return this.#advice && chanceTag(this.#advice, bestAfter(this.#advice, this.taken, steps));
  }
}

/**
 * @param {number | false} number
 * @param {string} label
 * @param {string} place
 * @param {Child} chance
 */
function choiceLabel(number, label, place, chance) {
  return [number !== false && h("b", {}, String(number)), h("span", {}, label, " ", chance, h("small", {}, place))];
}
