/** The players, with their marbles at home, their last roll and whether they are here. */

import { die } from "../board/dice.js";
import { badge } from "../board/symbols.js";
import { h } from "../ui/dom.js";
import { list, t } from "../ui/words.js";
import { briefName } from "./narrate.js";
import { isSlow } from "./settings.js";

/** @import { Board } from "../board/board.js" */

/**
 * In a slow game nobody is expected to be there.
 * @param {Room | null} room
 * @param {Occupant} occupant
 */
export function isAway(room, { player }) {
  return !!room && !isSlow(room.settings) && room.players.some(({ id, present }) => id === player && !present);
}

/**
 * Partners are listed together.
 * @param {Pick<TableState, "seats" | "position">} state
 * @param {Board} board
 * @param {{room?: Room | null, turn: Seat | null, rolls: Record<Seat, number[]>}} circumstances `rolls` are the latest
 */
export function seatStrip({ seats, position }, board, { room = null, turn, rolls }) {
  /** @param {Seat} seat */
  const plate = (seat) => {
    const occupant = seats[seat];
    const note = occupant.player && occupant.bot ? t("seat.stood_in") : isAway(room, occupant) && t("seat.away");
    const hints = room?.hints[seat] ?? 0;
    const roll = rolls[seat] ?? [];
    const name = h("span", { class: "name" }, h("bdi", {}, briefName(occupant)), " ", note && h("em", {}, note));
    return h(
      "span",
      {
        class: `player ${occupant.colour}${note ? " absent" : ""}`,
        "data-seat": seat,
        "aria-current": seat === turn && "true",
      },
      badge(occupant.colour),
      h(
        "span",
        { class: "standing" },
        name,
        homeRow(position.marbles[seat].map((hole) => board.isHome({ seat, hole }))),
        hints > 0 && picture("hints", t("coach.taken", { count: hints }), `★${hints}`),
        roll.length ? picture("rolled", t("seat.rolled", { roll: list(roll) }), ...roll.map(die)) : blankDice(board),
      ),
    );
  };
  return board.info.teams.map((team) => h("li", { class: team.length > 1 && "team" }, ...team.map(plate)));
}

/**
 * They keep the place of the first roll, so that nothing shifts when it comes.
 * @param {Board} board
 */
function blankDice({ info }) {
  return h("span", { class: "rolled blank" }, ...Array.from({ length: info.dice }, () => die(0)));
}

/** @param {boolean[]} areHome */
function homeRow(areHome) {
  const count = areHome.filter(Boolean).length;
  const holes = areHome.map((_, index) => h("i", { class: index < count && "filled" }));
  return picture("home-row", t("seat.home", { count, total: areHome.length }), ...holes);
}

/**
 * @param {string} kind
 * @param {string} label
 * @param {Child[]} children
 */
function picture(kind, label, ...children) {
  return h("span", { class: kind, role: "img", "aria-label": label, title: label }, ...children);
}

/** @param {Seats} seats */
export const openSeats = (seats) => Object.keys(seats).filter((seat) => !seats[seat].player && !seats[seat].bot);
