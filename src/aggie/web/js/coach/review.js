/** The review of a game: one sentence first, then the chart and the moments, and the numbers last. */

import { badge } from "../board/symbols.js";
import { departuresInWords, describeTurn, nameOf } from "../table/narrate.js";
import { button, h } from "../ui/dom.js";
import { language, list, percent, t } from "../ui/words.js";
import { chart } from "./chart.js";

/** @typedef {{goTo: (moment: number) => void, retry: (moment: number) => void}} Navigation */

const ACCOUNT = /** @type {const} */ ([
  "start",
  "luck",
  "others_luck",
  "error",
  "others_errors",
  "remainder",
  "result",
]);

/**
 * @param {Review} review
 * @param {Seat[][]} teams
 * @param {Replay} replay
 * @param {Navigation} go
 */
export function reviewContent(review, teams, replay, go) {
  const { seats } = replay;
  const { verdict, luckiest_roll } = review;
  const names = list(verdict.seats.map((seat) => nameOf(seats[seat])));
  /** @type {(title: string, turns: JudgedTurn[]) => Child} */
  const section = (title, turns) => {
    const cards = turns.map((turn) => card(turn, replay, go));
    return (
      cards.length > 0 && h("section", { class: "stack" }, h("h3", {}, title), h("ul", { class: "cards" }, ...cards))
    );
  };
  const byPeople = review.second_thoughts.filter(({ mover }) => mover.player);
  return [
    h("p", { class: "lead" }, t(verdict.key, { names, count: verdict.seats.length })),
    replay.departures.length > 0 && h("p", {}, departuresInWords(replay)),
    !review.ended && h("p", {}, t("review.unfinished")),
    review.far_rules && h("p", {}, t("coach.far")),
    h("h3", {}, t("review.chart")),
    chart(review, teams, seats, go.goTo),
    section(t("review.turning_points"), review.turning_points),
    section(t("review.luckiest"), luckiest_roll ? [luckiest_roll] : []),
    section(t("review.second_thoughts"), byPeople),
    numbers(review, seats),
  ];
}

/**
 * A roll reads the same under whichever heading it stands.
 * @param {JudgedTurn} turn
 * @param {Replay} replay
 * @param {Navigation} go
 */
function card({ number, before, after, possible, stand_in }, replay, go) {
  const { name, colour, text } = describeTurn(replay, number);
  const couldBeBetter = percent(possible) !== percent(after);
  const sentences = [
    text,
    t("review.swing", { name, from: percent(before), to: percent(after) }),
    couldBeBetter && t("review.better", { chance: percent(possible) }),
  ];
  const buttons = [
    button("look", t("review.look"), () => go.goTo(number + 1)),
    couldBeBetter && !stand_in && button("retry", t("replay.retry"), () => go.retry(number + 1)),
  ];
  return h(
    "li",
    {},
    h("strong", { class: "with-badge" }, badge(colour), t("review.moment", { number: number + 1, name })),
    h("p", {}, sentences.filter(Boolean).join(" ")),
    h("div", { class: "row" }, ...buttons),
  );
}

/**
 * @param {Review} review
 * @param {Seats} seats
 */
function numbers(review, seats) {
  const cards = Object.entries(review.seats).map(([seat, account]) => {
    const rows = ACCOUNT.flatMap((name) => {
      const points = Math.round(100 * account[name] * (name === "error" ? -1 : 1)) || 0;
      const signDisplay = name === "start" || name === "result" ? "auto" : "exceptZero";
      return [h("dt", {}, t(`review.${name}`)), h("dd", {}, points.toLocaleString(language, { signDisplay }))];
    });
    return h("li", {}, h("h3", {}, badge(seats[seat].colour), nameOf(seats[seat])), h("dl", {}, ...rows));
  });
  const summary = h("summary", {}, t("review.numbers"));
  const isShared = review.departures.length > 0 || review.turns.some((turn) => turn.stand_in);
  const notes = h("p", {}, t("review.units"), isShared && ` ${t("review.own_only")}`);
  return h("details", {}, summary, notes, h("ul", { class: "cards accounts" }, ...cards));
}
