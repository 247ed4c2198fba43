/** While people gather, a card at each base says who sits there and with whom. */

import { middleOfBase } from "../board/name-places.js";
import { pin } from "../board/pin.js";
import { badge } from "../board/symbols.js";
import { briefName } from "../table/narrate.js";
import { isAway, openSeats } from "../table/seat-strip.js";
import { partnersOf } from "../table/who-is-who.js";
import { button, h, redraw } from "../ui/dom.js";
import { list, t } from "../ui/words.js";

/** @import { Board } from "../board/board.js" */
/** @import { LiveTable } from "../table/live-table.js" */

// As shares of the board's width: a card's own, and how near its middle may come to the top or the bottom.
const WIDTH = 0.31;
const MARGIN = 0.09;

export class SeatCards {
  /** @type {{element: HTMLElement, gone: AbortController} | null} */
  #shown = null;
  #table;
  #tapHandler;

  /**
   * @param {LiveTable} table
   * @param {() => ((seat: Seat) => unknown) | null} tapHandler null while this screen only watches
   */
  constructor(table, tapHandler) {
    this.#table = table;
    this.#tapHandler = tapHandler;
    table.stage.element.addEventListener("settled", () => this.#draw());
  }

  #draw() {
    const { isGathering, stage, board } = this.#table;
    stage.element.classList.toggle("gathering", isGathering);
    if (!isGathering) return this.#takeAway();
    const { element } = this.#shown ?? this.#lay();
    for (const [index, seat] of board.info.seats.entries()) {
      redraw(/** @type {HTMLElement} */ (element.children[index]), [this.#card(seat)]);
    }
  }

  #lay() {
    const { stage, board } = this.#table;
    const gone = new AbortController();
    const places = board.info.seats.map((seat) => {
      const place = h("li", { style: `--holes-wide: ${WIDTH * board.geometry.frame.width}` });
      pin(place, board, () => pointOfCard(board, seat), gone.signal);
      return place;
    });
    this.#shown = { element: h("ul", { class: "seat-cards", "aria-label": t("lobby.seats") }, ...places), gone };
    stage.holder.append(this.#shown.element);
    return this.#shown;
  }

  #takeAway() {
    this.#shown?.gone.abort();
    this.#shown?.element.remove();
    this.#shown = null;
  }

  /** @param {Seat} seat */
  #card(seat) {
    const { state, room, seatsHeld, board } = this.#table;
    const occupant = state.seats[seat];
    const open = openSeats(state.seats);
    const isOpen = open.includes(seat);
    const isOwn = seatsHeld.includes(seat);
    const mayTap = this.#tapHandler() !== null;
    const name = isOpen && mayTap ? t("lobby.sit_here") : briefName(occupant);
    /** @param {Seat} one */
    const partnerAt = (one) => (open.includes(one) ? t(`colour.${state.seats[one].colour}`) : briefName(state.seats[one]));
    const partners = partnersOf(board, seat).map(partnerAt);
    const notes = [
      isOwn && t("seat.you"),
      occupant.bot && t("seat.bot"),
      state.head_starts.includes(seat) && t("head_start.has"),
      isAway(room, occupant) && t("seat.away"),
      partners.length > 0 && t("lobby.with", { names: list(partners) }),
    ].filter(Boolean);
    const content = [
      h("b", {}, badge(occupant.colour), h("bdi", {}, name)),
      notes.length > 0 && h("small", {}, h("bdi", {}, notes.join(" · "))),
    ];
    const kind = ["seat-card", occupant.colour, isOpen && "open", isOwn && "own"].filter(Boolean).join(" ");
    const label = [t("lobby.seat", { colour: t(`colour.${occupant.colour}`), name }), ...notes].join(" · ");
    const attributes = { class: kind, "aria-label": label };
    if (!mayTap) return h("div", { ...attributes, role: "img" }, ...content);
    return button(`seat-${seat}`, content, () => this.#tapHandler()?.(seat), attributes);
  }
}

/**
 * Over the base, but wholly on the board.
 * @param {Board} board
 * @param {Seat} seat
 * @returns {Point}
 */
function pointOfCard({ geometry }, seat) {
  const { left, top, width, height } = geometry.frame;
  const [x, y] = middleOfBase(geometry, seat);
  /** @type {(value: number, from: number, length: number, margin: number) => number} */
  const within = (value, from, length, margin) => Math.min(Math.max(value, from + margin), from + length - margin);
  return [within(x, left, width, (WIDTH * width) / 2), within(y, top, height, MARGIN * width)];
}
