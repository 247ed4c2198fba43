/** The referee's answer: every legal play with the coach's view of it, and what stops the other marbles. */

import { button, fill, h } from "../base/dom.js";
import { t } from "../base/words.js";
import { openRules } from "../panels/rules.js";
import { briefName, isTelling, sentence } from "../play/narrate.js";
import { chanceTag, reasonsFor } from "./hint.js";

/** @import { Board } from "../board/board.js" */

const SHOWN_AT_FIRST = 8;

/**
 * @param {Advice} advice
 * @param {Board} board
 * @param {Seats} seats
 * @param {(play: Play) => unknown} make
 */
export function ruling(advice, board, seats, make) {
  const count = advice.plays.length;
  /** @param {AdvisedPlay} play */
  const card = (play) => {
    const look = () => {
      board.markTrail(play.steps);
      board.element.scrollIntoView({ block: "nearest" });
    };
    const steps = play.steps.map((step) => described(step, board, seats));
    return h(
      "li",
      { "data-play": play.text },
      h(
        "div",
        { class: "with-badge" },
        h("div", {}, ...steps, !steps.length && h("strong", {}, t("choose.pass"))),
        chanceTag(advice, play),
      ),
      h("p", {}, reasonsFor(advice, play, seats)),
      h(
        "div",
        { class: "row" },
        steps.length > 0 && button("look", t("review.look"), look),
        button("make", t("referee.make"), () => make(play)),
      ),
    );
  };
  const cards = h("ul", { class: "cards plays" }, ...advice.plays.slice(0, SHOWN_AT_FIRST).map(card));
  const more = button("all", t("referee.all", { count }), () => {
    fill(cards, ...advice.plays.map(card));
    more.remove();
  });
  const telling = advice.why.filter(isTelling);
  const barred = telling.map((why) => {
    const place = why.seat && why.hole && h("strong", {}, `${board.placeOf({ seat: why.seat, hole: why.hole })}: `);
    const read = () => openRules(board.info, { colours: Object.values(board.colours) }, why.rule);
    const link = button("rule", t("rule.link", { rule: why.rule }), read, { class: "link" });
    return h("li", {}, h("p", {}, place, `${sentence(why)} `, link));
  });
  return [
    h("h2", {}, t("referee.plays", { count })),
    advice.far_rules && h("p", {}, t("coach.far")),
    cards,
    count > SHOWN_AT_FIRST && more,
    barred.length > 0 && h("h2", {}, t("referee.barred")),
    barred.length > 0 && h("ul", { class: "cards barred" }, ...barred),
  ];
}

/**
 * @param {Step} step
 * @param {Board} board
 * @param {Seats} seats
 */
function described({ kind, seat, from, to, pips, knocks }, board, seats) {
  const origin = board.placeOf({ seat, hole: from });
  const target = board.placeOf({ seat, hole: to });
  const move = t(`step.${kind}`, { count: pips, owner: briefName(seats[seat]) });
  const hits = knocks.map((knock) => t(`knock.${knock.kind}`, { owner: briefName(seats[knock.seat]), count: 1 }));
  return h("p", {}, h("strong", {}, [move, ...hits].join(", ")), " ", h("small", {}, `${origin} → ${target}`));
}
