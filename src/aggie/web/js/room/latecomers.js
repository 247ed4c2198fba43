/** The host is told of someone who is here without a seat while a game is on. */

import { badge } from "../board/symbols.js";
import { nameOf } from "../table/narrate.js";
import { attempt } from "../ui/dialog.js";
import { button, h } from "../ui/dom.js";
import { loadLocal, saveLocal } from "../ui/storage.js";
import { t } from "../ui/words.js";
import { moveTo } from "./taking-seats.js";

/** @import { LiveTable } from "../table/live-table.js" */

/**
 * Whoever has left a seat of this game is no latecomer.
 * @param {LiveTable} table
 * @param {string} id a player's
 */
export function isLate({ state }, id) {
  const occupants = [...Object.values(state.seats), ...state.departures.map(({ occupant }) => occupant)];
  return state.status === "playing" && occupants.every(({ player }) => player !== id);
}

/** @param {LiveTable} table */
export function waitForASeat(table) {
  const own = table.isWatching || table.isHost ? [] : (table.room?.you.players ?? []);
  return own.length > 0 && own.every((id) => isLate(table, id)) && h("p", { class: "no-seat" }, t("latecomer.waits"));
}

/**
 * A button for each bot's seat.
 * @param {LiveTable} table
 * @param {Room} room
 * @param {Player} player
 */
export function takeOverButtons({ state }, room, { id, name }) {
  return Object.entries(state.seats)
    .filter(([, { player }]) => !player)
    .map(([seat, bot]) => {
      const label = [badge(bot.colour), t("people.take_over", { name, bot: nameOf(bot) })];
      return button(`take-${seat}-${id}`, label, () => attempt(() => moveTo(room, seat, { player: id })));
    });
}

/**
 * About one person at a time. It is not asked again in this game once it has been put away.
 * @param {LiveTable | null} table
 * @param {() => void} onPutAway
 * @returns {Child[]}
 */
export function latecomerQuestion(table, onPutAway) {
  if (!table?.room || !table.isHost) return [];
  const { room } = table;
  const key = `latecomers.${table.id}`;
  const putAway = loadLocal(key, /** @type {string[]} */ ([]), "sessionStorage");
  const known = [...putAway, ...room.you.players];
  const player = room.players.find(({ id, present }) => present && isLate(table, id) && !known.includes(id));
  if (!player) return [];
  const seats = takeOverButtons(table, room, player);
  const dismiss = () => {
    saveLocal(key, [...putAway, player.id], "sessionStorage");
    onPutAway();
  };
  return [
    h("p", { role: "alert", "data-player": player.id }, t("latecomer.here", { name: player.name })),
    h(
      "div",
      { class: "row take-overs" },
      ...seats,
      button("not-now", t(seats.length ? "latecomer.not_now" : "close"), dismiss),
    ),
  ];
}
