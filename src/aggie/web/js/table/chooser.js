/** Build a play, one decision at a time. The server says which moves may come next; this only shows them. */

import { distance } from "../board/geometry.js";
import { distinctMarbles, marbleOf, startsAt, textOf, uninterrupted } from "../board/moves.js";
import { callWithRetries } from "../transport/api.js";
import { attempt, toast } from "../ui/dialog.js";
import { button } from "../ui/dom.js";
import { has, t } from "../ui/words.js";
import { meaningOfTap, nearestEnd, nearestMarble, ON_A_MARBLE, REACH, reasonsAbout } from "./aim.js";
import { marbleButtons, moveButtons, sharedLabel } from "./choice-buttons.js";
import { bestAfter, bestFirst, chanceTag, playOf, reasonsFor } from "./hint.js";
import { briefName, distinctReasons, onceEach } from "./narrate.js";

/** @import { Board } from "../board/board.js" */
/** @import { Stage } from "./stage.js" */

// With more moves than this, the buttons ask for the marble first.
const MOST_LISTED = 4;

/**
 * @typedef {object} ChooserOptions
 * @property {Position} position
 * @property {number[]} roll
 * @property {Seats} seats
 * @property {(play: Play) => unknown} finish
 * @property {() => Child[]} [extras] further buttons
 * @property {false | (() => Promise<Advice>)} [hint]
 * @property {boolean} [marbleFirst] the buttons always ask for the marble first
 * @property {boolean} [confirms] a finished play waits for the player's word
 * @property {boolean} [completes] the rest of a play makes itself where there is no choice
 */

export class Chooser {
  /** @type {Step[]} the steps that the board already shows */
  taken = [];
  /** @type {number[]} how many steps had been taken before each of the player's decisions */
  #decisions = [];
  /** @type {Step | undefined} the end of a move that a send-back has interrupted */
  #intended;
  /** @type {Choices | null} null while the next ones are being fetched */
  #choices = null;
  /** @type {Play[]} those that the moves last offered would finish */
  #endings = [];
  /** @type {Marble[]} */
  #movable = [];
  /** @type {Marble | null} */
  #selected = null;
  /** @type {Move[]} those that have buttons */
  #listed = [];
  /** @type {Advice | null} */
  #advice = null;
  /** Counts the times that the choices were cleared, so that an answer that comes too late is dropped. */
  #round = 0;
  #cancelled = false;
  #isAsking = false;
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
    const { moves, why } = this.#choices;
    const shown = this.#listed.length ? this.#listed : moves;
    const offered = { movable: this.#movable, selected: this.#selected, shown, moves, why };
    const meaning = meaningOfTap(this.#board, point, offered);
    if (!meaning) return;
    if ("moves" in meaning) this.#land(meaning.moves, false);
    else if ("select" in meaning) this.#select(meaning.select);
    else this.#stage.prompt(...this.#cited(onceEach(meaning.reasons)));
  }

  /** @param {Point} point */
  pickUp(point) {
    const { item, gap } = nearestMarble(this.#board, point, this.#movable);
    if (!this.#choices || !item || gap > 2 * ON_A_MARBLE) return undefined;
    this.#select(item);
    return this.#board.pieces.at(item.seat, item.hole);
  }

  /** @param {Point} point */
  drop(point) {
    const { moves, gap } = nearestEnd(this.#board, point, this.#listed);
    const fromStart = this.#selected ? distance(point, this.#board.pointOf(this.#selected)) : 0;
    return gap < Math.min(REACH, fromStart) && this.#land(moves, true);
  }

  /**
   * @param {Move[]} moves all that end in one place
   * @param {boolean} dragged
   */
  #land(moves, dragged) {
    if (moves.length === 1) this.#make(moves[0], dragged);
    else this.#show(moves, [t("choose.which_way")]);
    return moves.length === 1;
  }

  /**
   * @param {Move} move
   * @param {boolean} dragged
   */
  #make(move, dragged) {
    const steps = uninterrupted(move);
    this.#decisions.push(this.taken.length);
    this.#intended = move[steps.length] ?? this.#intended;
    this.#take(steps, dragged);
  }

  /** @param {Step[]} steps */
  #take(steps, dragged = false) {
    this.taken.push(...steps);
    this.#advance(this.#board.pieces.perform(steps, { dragged }));
  }

  #back() {
    this.taken.length = this.#decisions.pop() ?? 0;
    this.#intended = undefined;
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
    const ending = this.#endings.find((play) => textOf(play.steps) === textOf(this.taken));
    if (ending && !this.#options.confirms) return attempt(async () => finish(ending));
    return attempt(async () => {
      const choices = await callWithRetries("POST", "/choices", { body: { position, roll, taken } });
      if (isOutdated()) return;
      this.#endings = choices.endings;
      const following = this.#stepThatFollows(choices);
      if (following) return this.#take([following]);
      const isFinal = taken.length > 0 && !choices.next.length && !this.#options.confirms;
      if (choices.play && isFinal) return finish(choices.play);
      await motion;
      if (!isOutdated()) this.#present(choices);
    });
  }

  /**
   * The next step, if the player has chosen it already or has no say in it.
   * @param {Choices} choices
   */
  #stepThatFollows({ next, play }) {
    const intended = next.find((step) => step.text === this.#intended?.text);
    if (intended) this.#intended = undefined;
    const isForced = this.#options.completes && this.taken.length > 0 && next.length === 1 && !play;
    return intended ?? (isForced ? next[0] : undefined);
  }

  /** @param {Choices} choices */
  #present(choices) {
    const moves = this.#advice ? bestFirst(this.#advice, this.taken, choices.moves) : choices.moves;
    this.#choices = { ...choices, moves };
    this.#movable = distinctMarbles(moves.map(marbleOf));
    // The coach's marble is picked for the player, so that the board shows where it goes.
    this.#select(this.#advice && moves.length > MOST_LISTED ? this.#movable[0] : null);
  }

  #clear() {
    this.#round++;
    this.#choices = null;
    this.#selected = null;
    this.#movable = [];
    this.#listed = [];
    this.#board.pointers.markChoices({});
    this.#stage.dice.fade([]);
    this.#stage.prompt();
    this.#stage.showButtons();
  }

  /** @param {Marble | null} wanted */
  #select(wanted) {
    const { marbleFirst } = this.#options;
    const marble = wanted ?? (this.#movable.length === 1 && !marbleFirst ? this.#movable[0] : null);
    const all = this.#choices?.moves ?? [];
    const unasked = all.length <= MOST_LISTED && !marbleFirst ? all : [];
    const listed = marble ? all.filter((move) => startsAt(move, marble)) : unasked;
    this.#selected = marble;
    this.#show(listed, this.#instruction(listed));
  }

  /**
   * @param {Move[]} listed
   * @param {Child[]} instruction
   */
  #show(listed, instruction) {
    const all = this.#choices?.moves ?? [];
    const movable = this.#movable;
    const labelling = { board: this.#board, seats: this.#options.seats, chanceOf: this.#chanceOf };
    const buttons = listed.length
      ? moveButtons(listed, labelling, (move) => this.#make(move, false))
      : marbleButtons(movable, all, labelling, (marble) => this.#select(marble));
    this.#listed = listed;
    this.#stage.dice.fade(this.taken.map((step) => step.pips));
    this.#board.pointers.markChoices({ movable, selected: this.#selected, listed, unlisted: listed.length ? [] : all });
    this.#stage.prompt(...instruction);
    this.#stage.showButtons(...buttons, ...this.#otherButtons());
  }

  /**
   * @param {Move[]} listed
   * @returns {Child[]}
   */
  #instruction(listed) {
    const selected = this.#selected;
    const why = this.#choices?.why ?? [];
    const advised = this.#advised(listed);
    const isPlacingAnother = !!this.taken.at(-1)?.ousts;
    if (advised && !isPlacingAnother) return [advised];
    if (listed.length) {
      const [[{ kind, seat }]] = listed;
      const { seats } = this.#options;
      const label = sharedLabel(listed, seats);
      const usual = label ? t("choose.place_for", { label }) : t("choose.place");
      const asked = has(`choose.${kind}`) ? t(`choose.${kind}`, { owner: briefName(seats[seat]) }) : usual;
      const barred = selected ? reasonsAbout(why, selected).filter((reason) => reason.hole) : [];
      return [asked, " ", ...this.#cited(onceEach(barred))];
    }
    if (this.#movable.length) return [t(this.taken.length ? "choose.next" : "choose.marble")];
    if (this.taken.length) return [t("choose.confirm")];
    return this.#cited(distinctReasons(why));
  }

  /** @param {Remark[]} reasons */
  #cited(reasons) {
    return reasons.map((reason) => this.#stage.cite(reason));
  }

  /**
   * The reasons for the best play from here, or for the selected marble's if the player has picked another.
   * @param {Move[]} listed
   */
  #advised(listed) {
    const advice = this.#advice;
    if (!advice) return "";
    const best = bestAfter(advice, this.taken, []);
    const shown = this.#selected && this.#movable.length > 1 ? bestAfter(advice, this.taken, listed) : best;
    if (!shown?.reasons.length) return "";
    const reasons = reasonsFor(advice, shown, this.#options.seats, this.#playsInSight(advice, listed));
    return shown === best ? reasons : t("coach.this_marble", { reasons });
  }

  /**
   * Those whose chances the buttons show.
   * @param {Advice} advice
   * @param {Move[]} listed
   */
  #playsInSight(advice, listed) {
    const { play, moves = [] } = this.#choices ?? {};
    const byButton = listed.length
      ? listed.map((move) => [move])
      : this.#movable.map((marble) => moves.filter((move) => startsAt(move, marble)));
    return [...byButton.map((some) => bestAfter(advice, this.taken, some)), playOf(advice, play?.text)];
  }

  #otherButtons() {
    const { play, moves = [] } = this.#choices ?? {};
    const finish = () => {
      this.#clear();
      if (play) this.#options.finish(play);
    };
    const advice = this.#advice;
    const ending = moves.length ? "choose.stop" : "choose.done";
    const label = [
      t(this.taken.length ? ending : "choose.pass"),
      advice && chanceTag(advice, playOf(advice, play?.text)),
    ];
    const isNarrowed = this.#listed.length > 0 && this.#listed.length < moves.length;
    const hasChoice = moves.length + Number(!!play) + this.taken.length > 1;
    const mayAsk = !!this.#options.hint && !advice && hasChoice;
    const aside = { class: "aside" };
    return [
      play && button("confirm", label, finish, { class: moves.length ? "" : "primary" }),
      isNarrowed && button("other", t("choose.other"), () => this.#select(null), aside),
      this.taken.length > 0 && button("back", t("choose.back"), () => this.#back(), aside),
      mayAsk &&
        button("hint", t(this.#isAsking ? "coach.thinking" : "coach.hint"), () => this.#askCoach(), {
          ...aside,
          disabled: this.#isAsking,
        }),
      ...(this.#options.extras?.() ?? []),
    ];
  }

  async #askCoach() {
    const { hint } = this.#options;
    if (!hint) return;
    this.#isAsking = true;
    this.redraw();
    this.#advice = (await attempt(hint)) ?? null;
    this.#isAsking = false;
    if (!this.#choices) return;
    if (this.#advice?.far_rules) toast(t("coach.far"));
    if (this.#advice) this.#present(this.#choices);
    else this.redraw();
  }

  /** @type {(moves: Move[]) => HTMLElement | null} */
  #chanceOf = (moves) => this.#advice && chanceTag(this.#advice, bestAfter(this.#advice, this.taken, moves));
}
