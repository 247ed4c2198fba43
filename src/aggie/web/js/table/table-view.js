/** A table on this screen: it shows each event, and offers what this device may do next. */

import { call, callWithRetries, LONG_TIMEOUT } from "../base/api.js";
import { attempt } from "../base/dialog.js";
import { button, fill, h } from "../base/dom.js";
import { t } from "../base/words.js";
import { celebrate } from "../board/confetti.js";
import { openDice } from "../panels/dice.js";
import { Chooser } from "../play/chooser.js";
import { nameOf, narrate } from "../play/narrate.js";
import { Stage } from "../play/stage.js";
import { rematchButtons, waitingButtons } from "./between-games.js";
import { checkDice } from "./dice-check.js";
import { DiceWatch } from "./dice-watch.js";
import { Feed } from "./feed.js";
import { turnButtons, undoButton } from "./turn-buttons.js";
import { showTurn } from "./whose-turn.js";

/** @typedef {{room: Room | null, settings: Settings, watching: boolean}} Company */

const TICK = 250;

export class TableView {
  stage = new Stage();
  /** @type {{seat: Seat, faces: number[]} | null} real dice that are being typed in, which outlast their buttons */
  typing = null;
  /** @type {Chooser | null} */
  #chooser = null;
  /** @type {Step[]} */
  #lastSteps = [];
  /** @type {ReturnType<typeof checkDice> | null} */
  #verdict = null;
  #rollIsLastSaid = false;
  #closed = false;
  #offered = "";
  #facing;
  #company;
  #diceWatch;
  #feed;
  #ticker;

  /**
   * @param {string} id
   * @param {Company} company
   * @param {() => void} gone
   */
  static async open(id, company, gone) {
    const state = await callWithRetries("GET", "/tables/{table_id}", { table_id: id });
    const info = await callWithRetries("POST", "/board", {
      body: { game: state.position.game, rules: state.position.rules },
    });
    return new TableView(id, state, info, company, gone);
  }

  /**
   * @param {string} id
   * @param {TimedTableState} state
   * @param {BoardInfo} info
   * @param {Company} company
   * @param {() => void} gone
   */
  constructor(id, state, info, company, gone) {
    this.id = id;
    this.#company = company;
    this.#diceWatch = new DiceWatch(id);
    this.#feed = new Feed(id, state, {
      show: (message, isOld, hurry) => this.#show(message, isOld, hurry),
      settle: () => this.#settle(),
      status: (up, refusal) => fill(this.stage.connection, !up && (refusal || t("connection.lost"))),
      gone,
    });
    this.#facing = this.seatsHeld[0] ?? info.seats[0];
    this.board = this.stage.layBoard(info, state.seats, this.#facing);
    this.#ticker = setInterval(() => this.#tick(), TICK);
    this.#settle();
  }

  get state() {
    return this.#feed.state;
  }

  get room() {
    return this.#company.room;
  }

  get settings() {
    return this.#company.settings;
  }

  get isHost() {
    return !this.#company.watching && !!this.room?.you.host;
  }

  get seatsHeld() {
    const players = this.#company.watching ? [] : (this.room?.you.players ?? []);
    return Object.keys(this.state.seats).filter((seat) => players.includes(this.state.seats[seat].player ?? ""));
  }

  /** The seat whose turn is shown may not roll just yet. */
  get isInGrace() {
    const { grace_ends } = this.state;
    return grace_ends !== null && this.#feed.now() < grace_ends;
  }

  /** @param {Seat} seat */
  plays(seat) {
    return this.seatsHeld.includes(seat) && !this.state.seats[seat].bot;
  }

  /** @param {Room} room */
  setRoom(room) {
    const settingsChanged = JSON.stringify(room.settings) !== JSON.stringify(this.settings);
    for (const [seat, count] of Object.entries(room.hints)) {
      const occupant = this.state.seats[seat];
      if (count <= (this.room?.hints[seat] ?? 0)) continue;
      this.stage.say(t("coach.took", { name: nameOf(occupant) }), { colour: occupant.colour });
      this.#rollIsLastSaid = false;
    }
    this.#company = { ...this.#company, room, settings: room.settings };
    this.stage.title = room.setup.title;
    if (settingsChanged) this.#feed.refresh();
    this.#settle();
  }

  close() {
    clearInterval(this.#ticker);
    this.#feed.close();
    this.#closed = true;
  }

  /** @param {Action} action */
  act(action) {
    this.#offered = `sending ${this.state.version}`;
    this.stage.offer();
    this.typing = null;
    return attempt(async () => {
      let isTaken = false;
      try {
        isTaken = await this.#feed.act(action);
      } finally {
        if (!isTaken) this.#startOver();
      }
    });
  }

  verdict() {
    this.#verdict ??= checkDice(this.id);
    return this.#verdict;
  }

  showAgain() {
    this.#feed.interject(async () => {
      if (!this.#lastSteps.length || this.#isSending) return;
      const replay = () => this.board.pieces.replay(this.state.position.marbles, this.#lastSteps);
      if (this.#chooser) return this.#chooser.pauseFor(replay);
      this.#stopChoosing();
      await replay();
    });
  }

  get #isSending() {
    return this.#offered === `sending ${this.state.version}`;
  }

  #startOver() {
    this.#chooser?.rewind();
    this.#stopChoosing();
    this.#settle();
  }

  /**
   * @param {TableMessage} message
   * @param {boolean} isOld it happened before this screen opened, so it is only said
   * @param {boolean} hurry
   */
  async #show(message, isOld, hurry) {
    const { event, state } = message;
    const isMove = ["roll", "play", "undo", "forgo", "end"].includes(event.kind);
    if (!isOld && isMove) await this.#animate(message, hurry);
    const { seats } = this.state;
    const text = narrate(event, seats);
    const continues = event.kind === "play" && this.#rollIsLastSaid;
    if (text) this.stage.say(text, { colour: "seat" in event ? seats[event.seat].colour : "", continues });
    if (text) this.#rollIsLastSaid = event.kind === "roll";
    if (event.kind === "undo" || (event.kind === "play" && event.steps.length)) {
      this.#lastSteps = event.kind === "play" ? event.steps : [];
      this.board.markTrail(this.#lastSteps);
    }
    if (state && !isOld && !this.#closed) showTurn(this);
  }

  /**
   * @param {TableMessage} message
   * @param {boolean} hurry
   */
  async #animate({ event, state }, hurry) {
    const chooser = this.#chooser;
    const isShown = event.kind === "play" && chooser?.taken.map((step) => step.text).join(" ") === event.play;
    const { pieces } = this.board;
    this.#stopChoosing();
    this.typing = null;
    this.board.markRisks([]);
    if (!isShown) chooser?.rewind();
    // A bot's wait for undo has begun, and a long move would use it up.
    if (event.kind === "play" && state?.undo_seat) this.stage.offer(undoButton(this));
    if (event.kind === "roll" && !hurry) await this.stage.dice.tumble(event.roll);
    if (event.kind === "play") await pieces.perform(isShown ? [] : event.steps, { hurry });
    if (event.kind === "undo") await pieces.arrange(this.state.position.marbles);
    if (event.kind === "end" && event.winners.length) {
      celebrate(
        this.stage.holder,
        event.winners.map((seat) => this.state.seats[seat].colour),
      );
    }
  }

  #stopChoosing() {
    this.#chooser?.cancel();
    this.#chooser = null;
    this.#offered = "";
    this.stage.prompt();
    this.stage.offer();
  }

  /** Bring the screen into line with the state, leaving alone a play that is being chosen. */
  #settle() {
    if (this.#closed || !this.#feed.isSettled) return;
    const { state, stage } = this;
    stage.element.dataset.version = String(state.version);
    this.#faceOwnSeat();
    showTurn(this);
    if (state.status === "waiting" || state.status === "playing") this.#diceWatch.note(state, this.seatsHeld);
    if (this.#isSending) return;
    const isChoosing = !!state.roll && this.plays(state.position.turn);
    if (this.#chooser && isChoosing && !this.#offered.startsWith("sending")) return;
    const offered = JSON.stringify([state.version, this.room, state.shown_turn, state.roll_again_seat, this.isInGrace]);
    if (offered === this.#offered) return;
    this.#stopChoosing();
    this.#offered = offered;
    const warnings = state.roll || state.shown_turn !== state.position.turn ? [] : state.warnings;
    this.board.pieces.arrange(state.position.marbles).then(() => this.board.markRisks(warnings));
    stage.prompt(...warnings.map((warning) => h("strong", { class: "warning" }, stage.cite(warning))));
    if (state.roll && isChoosing) this.#choose(state.roll);
    else stage.offer(...this.#buttons());
  }

  /** @param {number[]} roll */
  #choose(roll) {
    const { position, seats } = this.state;
    this.#chooser = new Chooser(this.stage, this.board, {
      position,
      roll,
      seats,
      finish: (play) => this.act({ action: "play", play: play.text, seat: position.turn }),
      hint:
        this.settings.hints &&
        (() => call("POST", "/tables/{table_id}/hints", { table_id: this.id, timeout: LONG_TIMEOUT })),
      extras: () => [undoButton(this)],
    });
  }

  /** @returns {Child[]} */
  #buttons() {
    const { status, seats } = this.state;
    const room = this.#company.watching ? null : this.room;
    if (status === "playing") return turnButtons(this);
    if (status === "waiting") return room ? waitingButtons(room, seats) : [];
    attempt(async () => {
      const { key, values, sound } = await this.verdict();
      this.stage.prompt(h("span", { class: sound ? "verdict" : "warning" }, t(key, values)));
    });
    const review = h(
      "a",
      { class: "button", href: `/replay/${this.id}#review`, "data-do": "review" },
      t("review.title"),
    );
    return [...(room ? rematchButtons(room) : []), review, button("dice", t("dice.title"), () => openDice(this))];
  }

  #faceOwnSeat() {
    const held = this.seatsHeld;
    if (!held.length || held.includes(this.#facing)) return;
    this.#stopChoosing();
    this.#facing = held[0];
    this.board = this.stage.layBoard(this.board.info, this.state.seats, this.#facing);
  }

  #tick() {
    const { deadline } = this.state;
    const left = deadline && Math.max(0, Math.ceil(deadline - this.#feed.now()));
    fill(this.stage.clock, left !== null && `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`);
    if (this.state.grace_ends !== null) this.#settle();
  }
}
