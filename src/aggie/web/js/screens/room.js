/** A room: its current table, and the people in it. */

import { call, callWithRetries } from "../base/api.js";
import { attempt, closeSheet, notice, openSheet } from "../base/dialog.js";
import { button, fill, h } from "../base/dom.js";
import { form, LONGEST_NAME, textField } from "../base/fields.js";
import { prefs, savePrefs } from "../base/prefs.js";
import { ReconnectingSocket } from "../base/reconnecting-socket.js";
import { list, t } from "../base/words.js";
import { showChatNotice } from "../panels/chat.js";
import { tools } from "../panels/menu.js";
import { drawAttention } from "../table/attention.js";
import { isMember, rematchButtons } from "../table/between-games.js";
import { TableView } from "../table/table-view.js";

/**
 * @param {HTMLElement} main
 * @param {string} id
 * @param {string} [mode]
 */
export async function show(main, id, mode) {
  // Secrets travel after the # because browsers never send that part, so no proxy logs it.
  const secrets = new URLSearchParams(location.hash.slice(1));
  addEventListener("hashchange", () => location.reload());
  const key = secrets.get("claim");
  if (key !== null) {
    await attempt(() => call("POST", "/rooms/{room_id}/claims", { room_id: id, body: { key } }));
    forgetSecrets();
  }
  new RoomScreen(
    main,
    await callWithRetries("GET", "/rooms/{room_id}", { room_id: id }),
    secrets.get("invite"),
    mode === "tv",
  );
}

function forgetSecrets() {
  history.replaceState(null, "", location.pathname);
}

/** Dispatches "room" whenever the room or its chat has changed. */
export class RoomScreen extends EventTarget {
  /** @type {TableView | null} */
  view = null;
  /** @type {ChatMessage[]} */
  chat = [];
  /** @type {string | null | undefined} */
  #tableShown;
  #hasReceived = false;
  #main;
  #invitation;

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
    this.#main = main;
    this.#invitation = invitation;
    document.documentElement.classList.toggle("tv", isTv);
    new ReconnectingSocket("/rooms/{room_id}/events", () => ({ room_id: room.id }), {
      message: (message) => this.#receive(message),
      status: (up, refusal) => !up && refusal && notice(refusal),
      gone: () => location.reload(),
    });
    this.#showTable();
    if (this.mayJoin) this.askName();
    else forgetSecrets();
  }

  get mayJoin() {
    return !!this.#invitation && !isMember(this.room);
  }

  askName() {
    const attributes = { value: prefs.name, maxlength: LONGEST_NAME, required: true, autocomplete: "nickname" };
    const { input, element } = textField("name", t("join.name"), attributes);
    const join = async () => {
      const body = { invitation: this.#invitation ?? "", name: input.value };
      const { seat } = await call("POST", "/rooms/{room_id}/players", { room_id: this.room.id, body });
      savePrefs({ name: input.value });
      forgetSecrets();
      closeSheet();
      if (!seat) notice(t("join.no_seat"));
    };
    const names = this.room.players.map((player) => player.name);
    const buttons = [h("button", { class: "primary" }, t("join.join")), button("watch", t("join.watch"), closeSheet)];
    openSheet(
      t("join.title"),
      names.length > 0 && h("p", {}, t("join.company", { names: list(names) })),
      form({ class: "stack" }, () => attempt(join), element, h("div", { class: "row" }, ...buttons)),
    );
    input.focus();
  }

  /** @param {RoomMessage} message */
  #receive({ room, chat }) {
    const lost = this.room.players.filter(
      ({ id }) => this.room.you.players.includes(id) && !room.you.players.includes(id),
    );
    for (const { name } of lost) notice(t("room.seat_gone", { name }));
    const wasOn = this.view?.state.status === "playing";
    if (wasOn && !room.games.some(({ id }) => id === this.room.table)) notice(t("room.deleted"));
    const news = chat.filter((message) => message.number > (this.chat.at(-1)?.number ?? 0));
    if (this.#hasReceived) news.forEach(showChatNotice);
    this.#hasReceived = true;
    this.chat.push(...news);
    this.room = room;
    this.#showTable();
    this.dispatchEvent(new Event("room"));
  }

  async #showTable() {
    const { table } = this.room;
    if (table && table === this.#tableShown) return this.view?.setRoom(this.room);
    this.#tableShown = table;
    this.view?.close();
    this.view = null;
    if (!table) return this.#showNoTable();
    await attempt(async () => {
      const context = { room: this.room, settings: this.room.settings, watching: this.isTv };
      const view = await TableView.open(table, context, () => {});
      if (table !== this.#tableShown) return view.close();
      this.view = view;
      fill(view.stage.tools, ...tools(view, this));
      fill(this.#main, view.stage.element);
      view.setRoom(this.room);
    });
  }

  #showNoTable() {
    const buttons = h("div", { class: "row" }, ...rematchButtons(this.room), ...tools(null, this));
    drawAttention(t("room.no_game"), false);
    fill(this.#main, h("div", { class: "page" }, h("h1", {}, t("room.no_game")), buttons));
  }
}
