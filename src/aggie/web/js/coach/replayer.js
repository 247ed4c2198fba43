/** A past game on the stage. Moment n is the board after n rolls have been played. */

import { button, fill, h, sleep } from "../base/dom.js";
import { iconButton } from "../base/icons.js";
import { list, t } from "../base/words.js";
import { briefName, deeds, nameOf, outcome } from "../play/narrate.js";
import { Stage } from "../play/stage.js";
import { seatStrip } from "../table/seat-strip.js";
import { retry } from "./retry.js";

/** @import { Chooser } from "../play/chooser.js" */

const LINES_SHOWN = 12;
const BETWEEN_ROLLS = 700;

export class Replayer {
  stage = new Stage();
  moment = 0;
  /** @type {Chooser | null} set while a move is being tried again */
  chooser = null;
  /** @type {object | null} stands for the run in progress */
  #running = null;
  #slider = h("input", { type: "range", "data-do": "moment", "aria-label": t("replay.moment") });
  #runButton = button("run", t("replay.run"), () => (this.#running ? this.stop() : this.#run()));
  #retryButton = button("retry", t("replay.retry"), () => retry(this, this.moment));
  #controls;

  /**
   * @param {Replay} story
   * @param {BoardInfo} info
   * @param {HTMLElement} reviewButton
   */
  constructor(story, info, reviewButton) {
    this.story = story;
    const person = info.seats.find((seat) => story.seats[seat].player);
    this.board = this.stage.layBoard(info, story.seats, person ?? info.seats[0]);
    this.stage.element.classList.add("replay");
    this.#slider.max = String(story.turns.length);
    this.#slider.addEventListener("input", () => this.visit(this.#slider.valueAsNumber));
    const stepper = h(
      "div",
      { class: "stepper" },
      iconButton("earlier", t("replay.back"), () => this.visit(this.moment - 1)),
      this.#slider,
      iconButton("later", t("replay.forward"), () => this.visit(this.moment + 1, true)),
    );
    this.#controls = [stepper, this.#runButton, this.#retryButton, reviewButton];
  }

  get position() {
    return this.story.positions[this.moment];
  }

  /** @param {number} moment */
  visit(moment, inMotion = false) {
    this.stop();
    return this.#show(moment, inMotion);
  }

  stop() {
    this.#running = null;
    this.chooser?.cancel();
    this.chooser = null;
    fill(this.#runButton, t("replay.run"));
  }

  async #run() {
    const run = {};
    this.#running = run;
    fill(this.#runButton, t("replay.pause"));
    if (this.moment === this.story.turns.length) this.#show(0, false);
    while (this.#running === run && this.moment < this.story.turns.length) {
      await this.#show(this.moment + 1, true);
      await sleep(BETWEEN_ROLLS);
    }
    if (this.#running === run) this.stop();
  }

  /**
   * @param {number} wanted
   * @param {boolean} inMotion
   */
  async #show(wanted, inMotion) {
    const { stage, board, story } = this;
    const [before, total] = [this.moment, story.turns.length];
    const moment = Math.max(0, Math.min(wanted, total));
    const turn = story.turns[moment - 1];
    const seat = turn ? story.positions[moment - 1].turn : null;
    this.moment = moment;
    const counted = t("replay.roll", { number: moment, total });
    const winners = moment === total ? story.winners : [];
    const headline = winners.length ? outcome(winners, story.seats, briefName) : seat ? counted : t("replay.start");
    stage.announce(headline, seat ? [story.seats[seat].colour] : []);
    stage.dice.show(turn?.roll ?? null);
    fill(stage.players, ...seatStrip({ seats: story.seats, position: this.position }, board, null, seat));
    this.#tell();
    this.#slider.value = String(moment);
    this.#slider.setAttribute("aria-valuetext", counted);
    this.#retryButton.disabled = !turn || turn.forced;
    if (!this.#slider.isConnected) stage.offer(...this.#controls);
    stage.element.dataset.moment = String(moment);
    stage.element.dispatchEvent(new Event("moment"));
    board.markTrail([]);
    if (inMotion && moment === before + 1) board.pieces.perform(turn.steps);
    await board.pieces.arrange(this.position.marbles);
    if (moment === this.moment && !this.chooser) board.markTrail(turn?.steps ?? []);
  }

  #tell() {
    const { stage, story, moment } = this;
    stage.clearLog();
    for (let number = Math.max(0, moment - LINES_SHOWN); number < moment; number++) {
      const seat = story.positions[number].turn;
      const rolled = t("said.roll", { name: nameOf(story.seats[seat]), roll: list(story.turns[number].roll) });
      stage.say(`${rolled} ${deeds(seat, story.turns[number].steps, story.seats)}`, {
        colour: story.seats[seat].colour,
      });
    }
    stage.prompt(moment === story.turns.length && !story.ended && t("review.unfinished"));
  }
}
