/** A past game on the stage. Moment n is the board after n rolls have been played. */

import { briefName, describeTurn, outcome, seatsAt } from "../table/narrate.js";
import { showPlayers } from "../table/seat-strip.js";
import { Stage } from "../table/stage.js";
import { namesOnTheBoard } from "../table/who-is-who.js";
import { sleep } from "../transport/visit.js";
import { button, fill, h } from "../ui/dom.js";
import { iconButton } from "../ui/icons.js";
import { t } from "../ui/words.js";
import { retry } from "./retry.js";

/** @import { Chooser } from "../table/chooser.js" */

const LINES_SHOWN = 12;
const BETWEEN_ROLLS = 700;

export class Replayer {
  stage = new Stage();
  moment = 0;
  /** @type {Chooser | null} set while a move is being tried again */
  chooser = null;
  /** @type {{position: Position, isWon: boolean} | null} what the board shows in place of the moment, in a retry */
  #tried = null;
  /** @type {object | null} stands for the run in progress */
  #running = null;
  #slider = h("input", { type: "range", "data-do": "moment", "aria-label": t("replay.moment") });
  #runButton = button("run", t("replay.run"), () => (this.#running ? this.stop() : this.#run()));
  #retryButton = button("retry", t("replay.retry"), () => retry(this, this.moment));
  #controls;

  /**
   * @param {Replay} replay
   * @param {BoardInfo} info
   * @param {HTMLElement} reviewButton
   */
  constructor(replay, info, reviewButton) {
    this.replay = replay;
    const person = info.seats.find((seat) => replay.seats[seat].player);
    this.board = this.stage.layBoard(info, replay.seats, person ?? info.seats[0]);
    this.stage.element.classList.add("replay");
    this.#slider.max = String(replay.turns.length);
    this.#slider.addEventListener("input", () => this.goTo(this.#slider.valueAsNumber));
    const stepper = h(
      "div",
      { class: "stepper" },
      iconButton("earlier", t("replay.back"), () => this.goTo(this.moment - 1)),
      this.#slider,
      iconButton("later", t("replay.forward"), () => this.goTo(this.moment + 1, true)),
    );
    this.#controls = [stepper, this.#runButton, this.#retryButton, reviewButton];
  }

  get position() {
    return this.#tried?.position ?? this.replay.positions[this.moment];
  }

  get isWon() {
    return this.#tried?.isWon ?? (this.moment === this.replay.turns.length && this.replay.winners.length > 0);
  }

  /** As they were at this moment. */
  get seats() {
    const { turns } = this.replay;
    const isAtTheEnd = this.moment === turns.length && !this.#tried;
    return isAtTheEnd ? this.replay.seats : seatsAt(this.replay, turns[Math.max(0, this.moment - 1)].version);
  }

  /** @param {number} moment */
  goTo(moment, inMotion = false) {
    this.stop();
    return this.#show(moment, inMotion);
  }

  /** @param {Position} position */
  showTried(position, isWon = false) {
    this.#tried = { position, isWon };
    this.#fillPlayers();
  }

  stop() {
    this.#running = null;
    this.chooser?.cancel();
    this.chooser = null;
    this.#tried = null;
    fill(this.#runButton, t("replay.run"));
  }

  async #run() {
    const run = {};
    this.#running = run;
    fill(this.#runButton, t("replay.pause"));
    if (this.moment === this.replay.turns.length) this.#show(0, false);
    while (this.#running === run && this.moment < this.replay.turns.length) {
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
    const { stage, board, replay } = this;
    const before = this.moment;
    const total = replay.turns.length;
    const moment = Math.max(0, Math.min(wanted, total));
    const turn = replay.turns[moment - 1];
    const seat = turn ? replay.positions[moment - 1].turn : null;
    this.moment = moment;
    const counted = t("replay.roll", { number: moment, total });
    const winners = moment === total ? replay.winners : [];
    let headline = seat ? counted : t("replay.start");
    if (winners.length) headline = outcome({ winners }, replay.seats, briefName);
    stage.announce(headline, seat ? [replay.seats[seat].colour] : []);
    stage.dice.show(turn?.roll ?? null);
    this.#fillPlayers();
    this.#fillLog();
    this.#slider.value = String(moment);
    this.#slider.setAttribute("aria-valuetext", counted);
    this.#retryButton.disabled = !turn || turn.forced || turn.stand_in;
    if (!this.#slider.isConnected) stage.showButtons(...this.#controls);
    stage.element.dataset.moment = String(moment);
    stage.element.dispatchEvent(new Event("moment"));
    board.pointers.markTrail([]);
    if (inMotion && moment === before + 1) board.pieces.perform(turn.steps);
    await board.pieces.arrange(this.position.marbles);
    if (moment === this.moment && !this.chooser) board.pointers.markTrail(turn?.steps ?? []);
  }

  #fillPlayers() {
    const { replay, moment, seats, position } = this;
    const rolls = Object.fromEntries(
      replay.turns.slice(0, moment).map((one, n) => [replay.positions[n].turn, one.roll]),
    );
    const turn = replay.positions[moment - 1]?.turn ?? null;
    // A move that is only being tried is no part of the race.
    const race = replay.races[replay.positions.indexOf(position)] ?? null;
    showPlayers(this.stage.players, { seats, position, race }, this.board, { turn, rolls });
    this.board.showNames(namesOnTheBoard(seats), turn);
  }

  #fillLog() {
    const { stage, replay, moment } = this;
    stage.log.clear();
    for (let number = Math.max(0, moment - LINES_SHOWN); number < moment; number++) {
      const { text, colour, isMoment } = describeTurn(replay, number);
      stage.log.say(text, { colour, isMoment });
    }
    stage.prompt(moment === replay.turns.length && !replay.ended && t("review.unfinished"));
  }
}
