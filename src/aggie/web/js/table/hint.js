/** The coach's advice, as it bears on a play that is being built. */

import { h } from "../ui/dom.js";
import { percent, t } from "../ui/words.js";
import { briefName } from "./narrate.js";

/**
 * The best play that begins with the steps `taken`, and goes on with one of `next` if any are given.
 * @param {Advice} advice
 * @param {Step[]} taken
 * @param {Move[]} next
 */
export function bestAfter(advice, taken, next) {
  const paths = next.length ? next.map((move) => [...taken, ...move]) : [taken];
  return advice.plays.find(({ ways }) => ways.some((way) => paths.some((path) => follows(way, path))));
}

/**
 * A move does not say where a marble that it ousts on the way goes, so any place will do.
 * @param {string} way
 * @param {Step[]} path
 */
function follows(way, path) {
  const texts = way.split(" ");
  const wanted = path.flatMap(({ text, pips }, at) => (path[at - 1]?.ousts && pips ? [null, text] : [text]));
  return wanted.every((text, at) => text === null || text === texts[at]);
}

/**
 * The coach's choice becomes the first button, which is always in sight.
 * @param {Advice} advice
 * @param {Step[]} taken
 * @param {Move[]} next
 */
export function bestFirst(advice, taken, next) {
  /** @param {AdvisedPlay | undefined} play brief advice leaves out the worst */
  const rankOf = (play) => (play ? advice.plays.indexOf(play) : advice.plays.length);
  const ranks = new Map(next.map((move) => [move, rankOf(bestAfter(advice, taken, [move]))]));
  return [...next].sort((a, b) => Number(ranks.get(a)) - Number(ranks.get(b)));
}

/**
 * @param {Advice} advice
 * @param {string | undefined} text with its steps in any order
 */
export function playOf(advice, text) {
  return advice.plays.find(({ ways }) => ways.includes(text ?? ""));
}

/**
 * @param {Advice} advice
 * @param {AdvisedPlay | undefined} play
 */
export function chanceTag(advice, play) {
  if (!play) return null;
  const isBest = play === advice.plays[0];
  const chance = percent(play.chance);
  const label = [isBest && t("coach.best"), t("coach.chance", { chance })].filter(Boolean).join(" ");
  return h(
    "span",
    { class: isBest ? "chance best" : "chance", role: "img", "aria-label": label },
    isBest && "★ ",
    chance,
  );
}

/**
 * @param {Advice} advice
 * @param {AdvisedPlay} play
 * @param {Seats} seats
 * @param {(AdvisedPlay | undefined)[]} [inSight] the plays whose chances are on the screen
 */
export function reasonsFor(advice, play, seats, inSight = advice.plays) {
  const [best, nextBest] = advice.plays;
  const reasons = play.reasons.flatMap(({ key, values, seat }) => {
    const reason = t(key, { ...values, owner: seat && briefName(seats[seat]) });
    if (!key.startsWith("coach.versus.") || inSight.includes(nextBest)) return [reason];
    // The reader would take whatever play is in sight for the next best.
    return key === "coach.versus.equal" ? [] : [reason, t("coach.out_of_sight", { chance: percent(nextBest.chance) })];
  });
  if (play === best && nextBest) reasons.unshift(t(play.steps.length > 1 ? "coach.best_whole" : "coach.best"));
  return reasons.join(" ");
}
