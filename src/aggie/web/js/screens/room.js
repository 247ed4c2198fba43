/** A room: its current table, and the people in it. */

import { here, onFragmentChange, rewriteAddress, showAfresh } from "../base/address.js";
import { callWithRetries } from "../base/api.js";
import { deviceLabel } from "../base/device-label.js";
import { attempt, closeSheet, notice, openSheet } from "../base/dialog.js";
import { button, fill, h } from "../base/dom.js";
import { hasServer } from "../base/host.js";
import { askAddress, mayUseTheCoach, watchDoor } from "../base/network.js";
import { followHostedTable } from "../base/pace.js";
import { clearNotices, renewPush } from "../base/push.js";
import { ReconnectingSocket } from "../base/reconnecting-socket.js";
import { withShownName, withShownNames } from "../base/unnamed.js";
import { duringThisVisit, visit } from "../base/visit.js";
import { t } from "../base/words.js";
import { rememberSetup } from "../house-rules/remembered.js";
import { showChatNotice } from "../panels/chat.js";
import { ChatOutbox } from "../panels/chat-outbox.js";
import { showRequest } from "../panels/devices.js";
import { announceDoor } from "../panels/door.js";
import { openJoin } from "../panels/join.js";
import { tools } from "../panels/menu.js";
import { noteRoomScreen } from "../panels/showing.js";
import { drawAttention } from "../table/attention.js";
import { isMember, rematchButtons } from "../table/between-games.js";
import { MissedEnding } from "../table/missed-ending.js";
import { TableView } from "../table/table-view.js";
import { stayAwake } from "../table/wakefulness.js";

/** @import { RealBoard } from "../real-board/real-board.js" */

/**
 * @param {HTMLElement} main
 * @param {string} id
 * @param {string} [mode]
 */
export async function show(main, id, mode) {
  // Secrets travel after the # because browsers never send that part, so no proxy logs it.
  const secrets = new URLSearchParams(here().hash.slice(1));
  onFragmentChange(showAfresh);
  announceDoor();
  watchDoor();
  const key = secrets.get("claim");
  const handover = key === null ? null : await attempt(() => shareOrPreview(id, key));
  const room = await callWithRetries("GET", "/rooms/{room_id}", { room_id: id });
  const roomScreen = new RoomScreen(main, withShownNames(room), secrets.get("invite"), mode === "tv");
  if (handover && key) askToTakeOver(id, key, withShownName(room, handover));
  else if (roomScreen.mayJoin) roomScreen.offerToJoin();
  // A TV needs its invitation again after a reload, for the code that it shows.
  else if (!roomScreen.isTv || key !== null) forgetSecrets();
}

function forgetSecrets() {
  rewriteAddress(here().pathname);
}

/** @type {(room_id: string, key: string) => Promise<unknown>} */
const claim = (room_id, key) => callWithRetries("POST", "/rooms/{room_id}/claims", { room_id, body: { key } });

/**
 * A key that only shares a seat is used at once. A handover is not, because link previews open links too.
 * @param {string} room_id
 * @param {string} key
 */
async function shareOrPreview(room_id, key) {
  const preview = await callWithRetries("POST", "/rooms/{room_id}/claims/preview", { room_id, body: { key } });
  if (preview.handover) return preview;
  await claim(room_id, key);
  return null;
}

/**
 * @param {string} room
 * @param {string} key
 * @param {Schemas["ClaimPreview"]} preview
 */
function askToTakeOver(room, key, { name, as_host }) {
  const takeOver = async () => {
    await claim(room, key);
    forgetSecrets();
    showAfresh();
  };
  const buttons = [
    button("cancel", t("cancel"), closeSheet),
    button("yes", t("claim.yes"), () => attempt(takeOver), { class: "primary" }),
  ];
  const question = name === null ? t("claim.host") : t("claim.player", { name });
  openSheet(
    t("claim.title"),
    h("p", {}, question, " ", as_host && t("claim.host_too")),
    h("div", { class: "row" }, ...buttons),
  );
}

/** Dispatches "room" whenever the room, its chat or its table may have changed. */
export class RoomScreen extends EventTarget {
  /** @type {TableView | null} */
  view = null;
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
    document.documentElement.classList.toggle("tv", isTv);
    noteRoomScreen(this);
    if (isTv) stayAwake();
    else new MissedEnding(this);
    const query = { watching: isTv ? "1" : "", device: hasServer ? deviceLabel() : "" };
    this.#socket = new ReconnectingSocket("/rooms/{room_id}/events", () => ({ room_id: room.id, query }), {
      message: (/** @type {RoomMessage} */ { room, chat }) =>
        this.#receive({ room: withShownNames(room), chat: chat.map((message) => withShownName(room, message)) }),
      status: (isUp, isCrowded) => {
        if (isUp) this.#sayIfLooking();
        if (isCrowded) notice(t("error.too_many_sockets"));
      },
      gone: showAfresh,
    });
    document.addEventListener("visibilitychange", () => this.#sayIfLooking(), { signal: visit() });
    this.#showTable();
  }

  get mayJoin() {
    const isWaiting = this.room.you.request?.is_refused === false;
    return (!!this.#invitation || isWaiting) && !this.isTv && !isMember(this.room);
  }

  offerToJoin() {
    openJoin(this, this.#invitation ?? "", forgetSecrets);
  }

  /** The server sends a notice only to someone who is not looking. */
  #sayIfLooking() {
    this.#socket.say(document.hidden ? "hidden" : "shown");
    if (!document.hidden) clearNotices(this.room.id);
  }

  /** @param {Room} room as it has become */
  #followMembership(room) {
    if (this.isTv || !hasServer) return;
    if (this.room.you.request && !room.you.request && isMember(room)) {
      forgetSecrets();
      showAfresh();
    }
    const hadPlayers = this.#hasReceived && this.room.you.players.length > 0;
    if (isMember(room) && !mayUseTheCoach()) askAddress();
    if (room.you.players.length > 0 && !hadPlayers) renewPush(room.id);
    showRequest(room);
  }

  /** @param {RoomMessage} message */
  #receive({ room, chat }) {
    this.#followMembership(room);
    const lost = this.room.players.filter(
      ({ id }) => this.room.you.players.includes(id) && !room.you.players.includes(id),
    );
    for (const { name } of lost) notice(t("room.seat_gone", { name }));
    const wasOn = this.view?.state.status === "playing";
    if (wasOn && !room.games.some(({ id }) => id === this.room.table)) notice(t("room.deleted"));
    const news = chat.filter((message) => message.number > (this.chat.at(-1)?.number ?? 0));
    if (this.#hasReceived) for (const message of news) showChatNotice(message, this.view?.stage);
    this.#hasReceived = true;
    this.chat.push(...news);
    this.room = room;
    if (room.you.host) followHostedTable(room.settings.pace);
    if (isMember(room)) rememberSetup(room.setup);
    this.#showTable();
    this.dispatchEvent(new Event("room"));
  }

  async #showTable() {
    if (this.room.real_board) return this.#showRealBoard();
    this.#realBoard = null;
    const { table } = this.room;
    if (table && table === this.#tableShown) return this.view?.setRoom(this.room);
    this.#tableShown = table;
    this.view?.close();
    this.view = null;
    if (!table) return this.#showNoTable();
    await attempt(async () => {
      const context = {
        room: this.room,
        settings: this.room.settings,
        watching: this.isTv,
        invitation: this.#invitation,
      };
      const view = await TableView.open(table, context, () => {});
      if (table !== this.#tableShown) return view.close();
      this.view = view;
      fill(view.stage.tools, ...tools(view, this));
      view.stage.connection.after(this.outbox.line.element);
      fill(this.#main, view.stage.element);
      view.stage.element.addEventListener("settled", () => this.dispatchEvent(new Event("room")));
      view.setRoom(this.room);
    });
  }

  async #showRealBoard() {
    this.#tableShown = undefined;
    this.view?.close();
    this.view = null;
    const { RealBoard } = await duringThisVisit(import("../real-board/real-board.js"));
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
