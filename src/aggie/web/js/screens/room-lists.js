/** This device's rooms on the front page, with those that wait for it first. */

import { badge } from "../board/symbols.js";
import { shownName } from "../room/unnamed.js";
import { nameOf, outcome } from "../table/narrate.js";
import { host } from "../transport/host.js";
import { visit } from "../transport/visit.js";
import { leadingTo } from "../ui/address.js";
import { button, h, redraw } from "../ui/dom.js";
import { day, list, t } from "../ui/words.js";

export class RoomLists {
  yours = h("section");
  unfinished = h("section");
  others = h("section");
  #pages = 1;
  #ask;

  /**
   * @param {(pages: number) => Promise<DeviceRooms>} ask
   * @param {DeviceRooms} listed
   */
  constructor(ask, listed) {
    this.#ask = ask;
    this.#draw(listed);
    // An app on a phone's home screen is brought back, and never reloaded.
    document.addEventListener("visibilitychange", () => document.hidden || this.refresh(), { signal: visit() });
  }

  async refresh() {
    this.#draw(await this.#ask(this.#pages));
  }

  /** @param {DeviceRooms} listed */
  #draw({ rooms, has_more }) {
    /** @type {(section: HTMLElement) => RoomSummary[]} */
    const roomsIn = (section) => rooms.filter((room) => this.#sectionFor(room) === section);
    const showMore = () => {
      this.#pages++;
      this.refresh();
    };
    const more = has_more && button("older-rooms", t("home.older_rooms"), showMore);
    redraw(this.yours, roomList("home.your_turn", roomsIn(this.yours)));
    redraw(this.unfinished, roomList("home.unfinished", roomsIn(this.unfinished)));
    redraw(this.others, [...roomList("home.rooms", roomsIn(this.others)), more]);
  }

  /** @param {RoomSummary} room */
  #sectionFor({ table, your_turn, real_board }) {
    if (host.can.invite && your_turn) return this.yours;
    return real_board || table?.status === "playing" || table?.status === "waiting" ? this.unfinished : this.others;
  }
}

/**
 * @param {string} title
 * @param {RoomSummary[]} rooms
 */
function roomList(title, rooms) {
  const items = rooms.map((room) => {
    const { id, name, game, real_board, has_requests, table: latest } = room;
    const players = room.players.map((player) => shownName(room, player));
    const table = real_board ? null : latest;
    const seats = Object.values(table?.seats ?? {});
    const people = list(table ? seats.map(nameOf) : players);
    const names = h("strong", {}, h("bdi", {}, name ?? people));
    const facts = [
      name && people,
      t(`game.${game}`),
      real_board && t("board.title"),
      table && progress(table),
      has_requests && t("home.has_requests"),
      table && day(table.at),
    ];
    const about = h("small", {}, facts.filter(Boolean).join(" · "));
    const marbles = h("span", { class: "marker" }, ...seats.map(({ colour }) => badge(colour)));
    return h("li", {}, h("a", leadingTo(`/r/${id}`), marbles, names, about));
  });
  return items.length ? [h("h2", {}, t(title)), h("ul", { class: "rooms" }, ...items)] : [];
}

/** @param {Schemas["DatedGameState"]} table */
function progress({ status, seats, shown_turn, winners, end_reason }) {
  if (status === "waiting") return t("home.waiting");
  return status === "playing"
    ? t("turn.theirs", { name: nameOf(seats[shown_turn]) })
    : outcome({ winners, end_reason }, seats);
}
