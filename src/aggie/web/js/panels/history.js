/** A room's past games. */

import { call } from "../base/api.js";
import { confirmFirst, openSheet } from "../base/dialog.js";
import { button, h } from "../base/dom.js";
import { day, list, t } from "../base/words.js";
import { nameOf, outcome } from "../play/narrate.js";
import { recordLink } from "./dice.js";

/** @param {string} table */
export function askToDelete(table) {
  confirmFirst(t("menu.delete_ask"), t("menu.delete"), () => call("DELETE", "/tables/{table_id}", { table_id: table }));
}

/** @param {Room} room */
export function openHistory(room) {
  const games = room.games.flatMap(({ id, game, at, result }) => {
    if (!result) return [];
    const buttons = [
      h("a", { class: "button", href: `/replay/${id}`, "data-do": "replay" }, t("replay.title")),
      h("a", { class: "button", href: `/replay/${id}#review` }, t("review.title")),
      recordLink(id),
      room.you.host && button("delete", t("menu.delete"), () => askToDelete(id)),
    ];
    const players = list(Object.values(result.seats).map(nameOf));
    const about = h("p", {}, `${t(`game.${game}`)} · ${day(at)} · ${players}`);
    const heading = h("h3", {}, outcome(result.winners, result.seats));
    return [h("li", {}, heading, about, h("div", { class: "row" }, ...buttons))];
  });
  openSheet(t("history.title"), games.length ? h("ul", { class: "cards" }, ...games) : h("p", {}, t("history.none")));
}
