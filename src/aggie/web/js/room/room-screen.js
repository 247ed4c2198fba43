/** A room: its current table, and the people in it. */

import { rememberSetup } from "../house-rules/remembered.js";
import { drawAttention } from "../table/attention.js";
import { LiveTable } from "../table/live-table.js";
import { host } from "../transport/host.js";
import { askAddress, mayUseTheCoach } from "../transport/network.js";
import { ReconnectingSocket } from "../transport/reconnecting-socket.js";
import { duringThisVisit, onLeaving, visit } from "../transport/visit.js";
import { here, rewriteAddress, showAfresh } from "../ui/address.js";
import { attempt, pinned, toast } from "../ui/dialog.js";
import { fill, h, redraw } from "../ui/dom.js";
import { followRoomSpeed } from "../ui/pace.js";
import { clearNotices, renewPush } from "../ui/push.js";
import { t } from "../ui/words.js";
import { showChatBubble } from "./chat.js";
import { ChatOutbox } from "./chat-outbox.js";
import { deviceLabel } from "./device-label.js";
import { requestQuestion } from "./devices.js";
import { openJoin } from "./join.js";
import { latecomerQuestion } from "./latecomers.js";
import { tools } from "./menu.js";
import { showMissedEndings } from "./missed-ending.js";
import { isMember, rematchButtons, roomButtons } from "./room-buttons.js";
import { SeatCards } from "./seat-cards.js";
import { noteRoomScreen } from "./showing.js";
import { tapSeat, tellOfMoves } from "./taking-seats.js";
import { becomeTv } from "./tv.js";
import { withShownName, withShownNames } from "./unnamed.js";

/** @import { RealBoard } from "./real-board.js" */

export function forgetSecrets() {
  rewriteAddress(here().pathname);
}

/** Dispatches "room" whenever the room, its chat or its table may have changed. */
export class RoomScreen extends EventTarget {
  /** @type {LiveTable | null} */
  table = null;
  /** @type {ChatMessage[]} */
  chat = [];
  /** @type {string | null | undefined} */
  #tableShown;
  /** @type {RealBoard | null} */
  #realBoard = null;
  #hasReceived = false;
  #main;
  #invitation;
  #socket;

  /**
   * @param {HTMLElement} main
   * @param {Room} room
   * @param {string | null} invitation
   * @param {boolean} isTv
   */
  constructor(main, room, invitation, isTv) {
    super();
    this.room = room;
    this.isTv = isTv;
    this.outbox = new ChatOutbox(room.id);
    this.#main = main;
    this.#invitation = invitation;
    onLeaving(() => fill(pinned));
    noteRoomScreen(this);
    if (isTv) becomeTv(main);
    else showMissedEndings(this);
    const query = { watching: isTv ? "1" : "", device: host.can.invite ? deviceLabel() : "" };
    this.#socket = new ReconnectingSocket("/rooms/{room_id}/events", () => ({ room_id: room.id, query }), {
      message: (/** @type {RoomMessage} */ { room, chat }) =>
        this.#receive({ room: withShownNames(room), chat: chat.map((message) => withShownName(room, message)) }),
      status: (isUp, isCrowded) => {
        if (isUp) this.#sayIfLooking();
        if (isCrowded) toast(t("error.too_many_sockets"));
      },
      gone: showAfresh,
    });
    document.addEventListener("visibilitychange", () => this.#sayIfLooking(), { signal: visit() });
    if (!isTv && host.can.invite) this.addEventListener("room", () => this.#showQuestion());
    this.#showTable();
  }

  get mayJoin() {
    const isWaiting = this.room.you.request?.is_refused === false;
    return (!!this.#invitation || isWaiting) && !this.isTv && !isMember(this.room);
  }

  /** @param {Seat | null} [seat] */
  offerToJoin(seat = null) {
    openJoin(this, this.#invitation ?? "", forgetSecrets, seat);
  }

  /** @returns {((seat: Seat) => unknown) | null} */
  #seatTapHandler() {
    if (this.mayJoin) return (seat) => this.offerToJoin(seat);
    return isMember(this.room) && !this.isTv ? (seat) => tapSeat(this, seat) : null;
  }

  #showQuestion() {
    redraw(pinned, requestQuestion(this.room) ?? latecomerQuestion(this.table, () => this.#showQuestion()));
  }

  /** The server sends a notice only to someone who is not looking. */
  #sayIfLooking() {
    this.#socket.say(document.hidden ? "hidden" : "shown");
    if (!document.hidden) clearNotices(this.room.id);
  }

  /** @param {Room} room as it has become */
  #followMembership(room) {
    if (this.isTv || !host.can.invite) return;
    if (this.room.you.request && !room.you.request && isMember(room)) {
      forgetSecrets();
      showAfresh();
    }
    const hadPlayers = this.#hasReceived && this.room.you.players.length > 0;
    if (isMember(room) && !mayUseTheCoach()) askAddress();
    if (room.you.players.length > 0 && !hadPlayers) renewPush(room.id);
  }

  /** @param {RoomMessage} message */
  #receive({ room, chat }) {
    this.#followMembership(room);
    if (this.#hasReceived && !this.isTv) tellOfMoves(this.room, room);
    const lost = this.room.players.filter(
      ({ id }) => this.room.you.players.includes(id) && !room.you.players.includes(id),
    );
    for (const { name } of lost) toast(t("room.seat_gone", { name }));
    const wasOn = this.table?.state.status === "playing";
    if (wasOn && !room.games.some(({ id }) => id === this.room.table)) toast(t("room.deleted"));
    const news = chat.filter((message) => message.number > (this.chat.at(-1)?.number ?? 0));
    if (this.#hasReceived) for (const message of news) showChatBubble(message, this.table?.stage);
    this.#hasReceived = true;
    this.chat.push(...news);
    this.room = room;
    if (room.you.host) followRoomSpeed(room.settings.pace);
    if (isMember(room)) rememberSetup(room.setup);
    this.#showTable();
    this.dispatchEvent(new Event("room"));
  }

  async #showTable() {
    if (this.room.real_board) return this.#showRealBoard();
    this.#realBoard = null;
    const id = this.room.table;
    if (id && id === this.#tableShown) return this.table?.setRoom(this.room);
    this.#tableShown = id;
    this.table?.close();
    this.table = null;
    if (!id) return this.#showNoTable();
    await attempt(async () => {
      const context = {
        room: this.room,
        settings: this.room.settings,
        watching: this.isTv,
        buttons: (/** @type {LiveTable} */ table) => roomButtons(table, this.#invitation),
      };
      const table = await LiveTable.open(id, context, () => {});
      if (id !== this.#tableShown) return table.close();
      this.table = table;
      fill(table.stage.tools, ...tools(table, this));
      table.stage.connection.after(this.outbox.line.element);
      fill(this.#main, table.stage.element);
      new SeatCards(table, () => this.#seatTapHandler());
      table.stage.element.addEventListener("settled", () => this.dispatchEvent(new Event("room")));
      table.setRoom(this.room);
    });
  }

  async #showRealBoard() {
    this.#tableShown = undefined;
    this.table?.close();
    this.table = null;
    const { RealBoard } = await duringThisVisit(import("./real-board.js"));
    if (!this.room.real_board) return;
    this.#realBoard ??= new RealBoard(this, this.#main);
    await attempt(async () => this.#realBoard?.follow());
  }

  #showNoTable() {
    const buttons = h("div", { class: "row" }, ...rematchButtons(this.room), ...tools(null, this));
    drawAttention(t("room.no_game"), false);
    fill(this.#main, h("div", { class: "page" }, h("h1", {}, t("room.no_game")), this.outbox.line.element, buttons));
  }
}
