/** A room's season: wins, bumps and luck, in the order that people joined. */

import { openSheet } from "../ui/dialog.js";
import { fill, h, svg } from "../ui/dom.js";
import { keepCurrent } from "../ui/keep-current.js";
import { callWithProgress } from "../ui/progress.js";
import { t } from "../ui/words.js";
import { withShownName } from "./unnamed.js";

/** @import { RoomScreen } from "./room-screen.js" */

// About the spread of one player's luck in one game.
const USUAL_LUCK = 0.3;
const FEWEST_COLUMNS = 6;

/** @param {RoomScreen} roomScreen */
export function openSeason(roomScreen) {
  const { body } = openSheet(t("season.title"));
  const room_id = roomScreen.room.id;
  const draw = async () => {
    const { players } = await callWithProgress(body, "GET", "/rooms/{room_id}/season", { room_id });
    const cards = players.map((player) => card(withShownName(roomScreen.room, player)));
    fill(body, cards.length ? h("ul", { class: "cards" }, ...cards) : h("p", {}, t("history.none")));
  };
  return keepCurrent(body, () => roomScreen.room.players.map(({ name, played }) => [name, played]), draw);
}

/**
 * @param {number[]} luck in each game
 * @param {number} onScreen how many of them had dice that were seen
 */
function luckInWords(luck, onScreen) {
  const total = luck.reduce((sum, one) => sum + one);
  const usualSpread = USUAL_LUCK * Math.sqrt(onScreen);
  if (total > usualSpread) return t("season.lucky");
  if (total < -usualSpread) return t("season.unlucky");
  return t("season.even");
}

/** @param {PlayerSeason} season */
function card({ name, won, bumps_given, bumps_taken, luck, on_real_board }) {
  const onScreen = luck.length - on_real_board;
  const columns = Math.max(luck.length, FEWEST_COLUMNS);
  const reach = Math.max(USUAL_LUCK, ...luck.map(Math.abs));
  const bars = luck.map((one, x) =>
    svg("rect", {
      class: one < 0 ? "bad" : "good",
      x: x + 0.1,
      width: 0.8,
      y: Math.min(-one, 0),
      height: Math.abs(one),
    }),
  );
  const frame = { viewBox: `0 ${-reach} ${columns} ${2 * reach}`, preserveAspectRatio: "none", "aria-hidden": "true" };
  const bumpsAndLuck = [
    h("p", {}, t("season.bumps", { given: bumps_given, taken: bumps_taken }), " ", luckInWords(luck, onScreen)),
    h("small", {}, t("season.luck")),
    svg("svg", { class: "luck", ...frame }, svg("line", { x2: columns }), ...bars),
  ];
  return h(
    "li",
    {},
    h("h3", {}, h("bdi", {}, name)),
    h("p", {}, t("people.score", { count: won, played: luck.length })),
    on_real_board > 0 && h("small", {}, t("season.real_board", { count: on_real_board })),
    ...(onScreen > 0 ? bumpsAndLuck : []),
  );
}
