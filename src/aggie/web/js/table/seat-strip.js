/** The players, with their marbles at home and whether they are here. */

import { h } from "../base/dom.js";
import { t } from "../base/words.js";
import { badge } from "../board/symbols.js";
import { nameOf } from "../play/narrate.js";

/** @import { Board } from "../board/board.js" */

/**
 * @param {Room | null} room
 * @param {Occupant} occupant
 */
export function isAway(room, { player }) {
  return !!room?.players.some(({ id, present }) => id === player && !present);
}

/**
 * Partners are listed side by side.
 * @param {Pick<TableState, "seats" | "position">} state
 * @param {Board} board
 * @param {Room | null} room
 * @param {Seat | null} turn
 */
export function seatStrip({ seats, position }, board, room, turn) {
  return board.info.teams.map((team) => {
    const members = team.map((seat) => {
      const occupant = seats[seat];
      const holes = position.marbles[seat];
      const count = holes.filter((hole) => board.isHome({ seat, hole })).length;
      const note = occupant.player && occupant.bot ? t("seat.stood_in") : isAway(room, occupant) && t("seat.away");
      const tally = t("seat.home", { count, total: holes.length });
      const hints = room?.hints[seat] ?? 0;
      const hinted = t("coach.taken", { count: hints });
      return h(
        "span",
        {
          class: `player ${occupant.colour}${note ? " absent" : ""}`,
          "data-seat": seat,
          "aria-current": seat === turn && "true",
        },
        badge(occupant.colour),
        h("bdi", {}, nameOf(occupant)),
        note && h("em", {}, note),
        h("small", { role: "img", "aria-label": tally, title: tally }, `${count}/${holes.length}`),
        hints > 0 && h("small", { class: "hints", role: "img", "aria-label": hinted, title: hinted }, `★${hints}`),
      );
    });
    return h("li", { class: team.length === 2 ? "team pair" : team.length > 2 && "team" }, ...members);
  });
}
