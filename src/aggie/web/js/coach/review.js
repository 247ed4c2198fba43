/** The review of a game: one sentence first, then the chart and the moments, and the numbers last. */

import { button, h } from "../base/dom.js";
import { language, list, percent, t } from "../base/words.js";
import { badge } from "../board/symbols.js";
import { describePlay, nameOf } from "../play/narrate.js";
import { chart } from "./chart.js";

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
 * @param {{goTo: (moment: number) => void, retry: (moment: number) => void}} go
 */
export function reviewContent(review, teams, { seats, turns: played }, go) {
  const { verdict, luckiest_roll } = review;
  const names = list(verdict.seats.map((seat) => nameOf(seats[seat])));
  /** @type {(title: string, turns: JudgedTurn[], isAboutThePlay?: boolean) => Child} */
  const section = (title, turns, isAboutThePlay = false) => {
    const cards = turns.map((turn) => {
      const { number, seat, roll, before, after, error } = turn;
      const heading = t("review.moment", { number: number + 1, name: nameOf(seats[seat]), roll: list(roll) });
      const swing = t("review.swing", { from: percent(before), to: percent(after) });
      const buttons = [
        button("look", t("review.look"), () => go.goTo(number + 1)),
        error > 0 && button("retry", t("replay.retry"), () => go.retry(number + 1)),
      ];
      return h(
        "li",
        {},
        h("strong", { class: "with-badge" }, badge(seats[seat].colour), heading),
        h(
          "p",
          {},
          describePlay(seat, played[number].steps, seats),
          " ",
          isAboutThePlay ? t("review.better", { gain: percent(error) }) : swing,
        ),
        h("div", { class: "row" }, ...buttons),
      );
    });
    return (
      cards.length > 0 && h("section", { class: "stack" }, h("h3", {}, title), h("ul", { class: "cards" }, ...cards))
    );
  };
  const byPeople = review.second_thoughts.filter(({ seat }) => seats[seat].player);
  return [
    h("p", { class: "lead" }, t(verdict.key, { names, count: verdict.seats.length })),
    !review.ended && h("p", {}, t("review.unfinished")),
    review.far_rules && h("p", {}, t("coach.far")),
    h("h3", {}, t("review.chart")),
    chart(review, teams, seats, go.goTo),
    section(t("review.turning_points"), review.turning_points),
    section(t("review.luckiest"), luckiest_roll ? [{ ...luckiest_roll, after: luckiest_roll.with_roll }] : []),
    section(t("review.second_thoughts"), byPeople, true),
    numbers(review, seats),
  ];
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
  return h("details", {}, summary, h("p", {}, t("review.units")), h("ul", { class: "cards accounts" }, ...cards));
}
