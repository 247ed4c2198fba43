/** Games that were played on a real board, and count in the room's score. */

import { call, callWithRetries, randomHex } from "../transport/api.js";
import { attempt, closeSheet, confirmFirst, openSheet, toast } from "../ui/dialog.js";
import { button, fill, h } from "../ui/dom.js";
import { form, segments } from "../ui/fields.js";
import { day, list, t } from "../ui/words.js";
import { isMember } from "./room-buttons.js";

/** @import { RoomScreen } from "./room-screen.js" */

const OUTCOMES = ["won", "lost", "absent"];

/** @param {RoomScreen} roomScreen */
export function addResultButton(roomScreen) {
  const mayAdd = isMember(roomScreen.room) && roomScreen.room.players.length > 0;
  return mayAdd && button("add-result", t("result.add"), () => attempt(() => askResult(roomScreen.room)));
}

/** @param {Room} room */
async function askResult({ id: room_id, players, setup }) {
  const { games } = await callWithRetries("GET", "/games");
  const seated = Object.values(setup.seats).map(({ player }) => player);
  const outcomes = Object.fromEntries(players.map(({ id }) => [id, seated.includes(id) ? "lost" : "absent"]));
  const result = { id: randomHex(8), game: setup.game };
  const problem = h("p", { class: "warning", role: "alert", hidden: true });
  const add = async () => {
    const played = Object.keys(outcomes).filter((id) => outcomes[id] !== "absent");
    const winners = played.filter((id) => outcomes[id] === "won");
    problem.hidden = winners.length > 0;
    if (!winners.length) return fill(problem, t("result.no_winner"));
    await callWithRetries("POST", "/rooms/{room_id}/results", {
      room_id,
      body: { ...result, players: played, winners },
    });
    closeSheet();
    toast(t("result.added"));
  };
  /** @type {[string, string][]} */
  const gameNames = games.map(({ name }) => [name, t(`game.${name}`)]);
  /** @type {[string, string][]} */
  const answers = OUTCOMES.map((outcome) => [outcome, t(`result.${outcome}`)]);
  openSheet(
    t("result.add"),
    form(
      { class: "stack result" },
      () => attempt(add),
      segments("result-game", t("setup.game"), gameNames, result.game, (game) => Object.assign(result, { game })),
      ...players.map(({ id, name }) =>
        segments(`result-${id}`, name, answers, outcomes[id], (outcome) => Object.assign(outcomes, { [id]: outcome })),
      ),
      problem,
      h("button", { class: "primary", "data-do": "save-result" }, t("result.save")),
    ),
  );
}

/**
 * @param {Schemas["BoardResult"]} result
 * @param {Room} room
 */
export function resultCard({ id, game, at, players, winners }, room) {
  const names = list(players.filter((player) => winners.includes(player.id)).map(({ name }) => name));
  const facts = [t(`game.${game}`), t("board.title"), day(at), list(players.map(({ name }) => name))];
  const remove = () =>
    confirmFirst(t("result.delete_ask"), t("result.delete"), () =>
      call("DELETE", "/rooms/{room_id}/results/{result_id}", { room_id: room.id, result_id: id }),
    );
  return h(
    "li",
    {},
    h("h3", {}, t("said.win", { names, count: winners.length })),
    h("p", {}, facts.join(" · ")),
    room.you.host && h("div", { class: "row" }, button(`delete-${id}`, t("result.delete"), remove)),
  );
}
