/** Set a game up: a new room's first, or the next in a room. */

import { call, callWithRetries } from "../base/api.js";
import { attempt } from "../base/dialog.js";
import { fill, h, refill } from "../base/dom.js";
import { choice, form, toggle } from "../base/fields.js";
import { savePrefs } from "../base/prefs.js";
import { t } from "../base/words.js";
import { Board } from "../board/board.js";
import { RulesEditor } from "../house-rules/editor.js";
import { rulesInAddress } from "../house-rules/links.js";
import { FAMILY_SETTINGS, settingsFields } from "../panels/table-settings.js";
import { seatChoicesFor, seatPlan, seatRows } from "./seat-rows.js";

/**
 * @param {HTMLElement} main
 * @param {string} game
 */
export async function show(main, game) {
  const roomId = new URLSearchParams(location.search).get("room");
  const offer = await callWithRetries("GET", "/games");
  const room = roomId ? await callWithRetries("GET", "/rooms/{room_id}", { room_id: roomId }) : null;
  const editor = await RulesEditor.open(offer, room?.setup.game === game ? room.setup : rulesInAddress(game));
  editor.element.open = !room && !!location.search;
  fill(main, new SetupForm(offer, room, editor).element);
  document.title = `${t("setup.title")} · Aggie`;
}

class SetupForm {
  #preview = h("div", { class: "preview-board" });
  #seating = h("div", { class: "stack" });
  #table = h("div", { class: "stack" });
  #offer;
  #room;
  #editor;
  #seatChoices;
  #settings;
  #extras;

  /**
   * @param {Offer} offer
   * @param {Room | null} room
   * @param {RulesEditor} editor
   */
  constructor(offer, room, editor) {
    this.#offer = offer;
    this.#room = room;
    this.#editor = editor;
    this.#seatChoices = seatChoicesFor(offer.colours, room);
    this.#settings = { ...(room?.settings ?? FAMILY_SETTINGS) };
    this.#extras = { first: room?.setup.first ?? null, real_dice: room?.setup.real_dice ?? false };
    // The defaults are a game already, so the start button is above the questions as well as below them.
    const startButtons = () =>
      h(
        "div",
        { class: "row start" },
        h("a", { class: "button", href: room ? `/r/${room.id}` : "/" }, t("cancel")),
        h("button", { class: "primary", "data-do": "start" }, t("setup.start")),
      );
    const questions = form(
      { class: "stack" },
      () => attempt(() => this.#start()),
      h("p", { class: "problem", role: "alert" }),
      startButtons(),
      editor.shape,
      this.#seating,
      editor.element,
      h("details", {}, h("summary", {}, t("settings.title")), this.#table),
      startButtons(),
    );
    this.element = h("div", { class: "page setup" }, h("h1", {}, t("setup.title")), this.#preview, questions);
    editor.addEventListener("rules", () => this.#draw());
    this.#draw();
  }

  #draw() {
    const { info } = this.#editor;
    const seatChoices = this.#seatChoices;
    const extras = this.#extras;
    const colours = Object.fromEntries(info.seats.map((seat, index) => [seat, seatChoices[index].colour]));
    const board = new Board(info, colours, info.seats[0]);
    board.pieces.arrange(info.start.marbles);
    fill(this.#preview, board.element);
    this.#editor.colours = Object.values(colours);
    refill(this.#seating, ...seatRows(seatChoices, info, this.#offer, this.#room?.players ?? [], () => this.#draw()));
    if (!info.seats.includes(extras.first ?? "")) extras.first = null;
    /** @type {[Seat | null, string][]} */
    const beginners = info.seats.map((seat) => [seat, t(`colour.${colours[seat]}`)]);
    beginners.unshift([null, t("setup.highest_roll")]);
    refill(
      this.#table,
      choice("first", t("setup.first"), beginners, extras.first, (first) => Object.assign(extras, { first })),
      toggle("real_dice", t("setup.real_dice"), extras.real_dice, (real_dice) => Object.assign(extras, { real_dice })),
      ...settingsFields(this.#settings),
    );
  }

  async #start() {
    await this.#editor.settled();
    const { info, houseRules } = this.#editor;
    const room = this.#room;
    const seats = Object.fromEntries(info.seats.map((seat, index) => [seat, seatPlan(this.#seatChoices[index])]));
    const plan = { ...houseRules, seats, settings: this.#settings, ...this.#extras };
    if (room) {
      await call("POST", "/rooms/{room_id}/tables", { room_id: room.id, body: { after: room.table, plan } });
      return enter(room.id);
    }
    savePrefs({ name: this.#seatChoices[0].name });
    const created = await call("POST", "/tables", { body: plan });
    return enter(created.room.id);
  }
}

/**
 * Back must not lead to a form that would start another game, and nor must a tap while the room loads.
 * @param {string} room
 * @returns {Promise<never>}
 */
function enter(room) {
  location.replace(`/r/${room}`);
  return new Promise(() => {});
}
