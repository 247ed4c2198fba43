/** The coach's advice, as it bears on a play that is being built. */

import { h } from "../ui/dom.js";
import { capitalised, percent, t } from "../ui/words.js";
import { briefName } from "./narrate.js";

/** @import { Answer } from "./question.js" */

/** What the coach says of the answers to one question. It stars one of them at most. */
export class Hint {
  #advice;
  #taken;
  #answers;
  #stopping;

  /**
   * @param {Advice} advice
   * @param {Step[]} taken
   * @param {Answer[]} answers
   * @param {Play | null} stopping the play, if it may end here
   */
  constructor(advice, taken, answers, stopping) {
    this.#advice = advice;
    this.#taken = taken;
    this.#answers = answers;
    this.#stopping = playOf(advice, stopping?.text);
    const offered = answers.flatMap(({ moves }) => moves);
    this.move = this.#stopping === advice.plays[0] ? undefined : advisedAmong(advice, taken, offered);
    this.starred = answers.find(({ moves }) => this.move && moves.includes(this.move));
  }

  /** @param {Answer} answer */
  chanceOf(answer) {
    return chanceTag(this.#bestWith(answer.moves), answer === this.starred);
  }

  chanceOfStopping() {
    return chanceTag(this.#stopping, this.#stopping === this.#advice.plays[0]);
  }

  /**
   * For the best play from here, or for one marble's best if the player has picked another.
   * @param {Seats} seats
   * @param {boolean} isForOneMarble
   * @param {string} [letter] of the starred answer
   */
  reasons(seats, isForOneMarble, letter) {
    const best = this.#bestWith([]);
    const inSight = [...this.#answers.map(({ moves }) => this.#bestWith(moves)), this.#stopping];
    const shown = isForOneMarble ? this.#bestWith(this.#answers.flatMap(({ moves }) => moves)) : best;
    if (!shown?.reasons.length || !inSight.includes(shown)) return "";
    const reasons = reasonsFor(this.#advice, shown, seats, inSight, letter);
    return shown === best ? reasons : t("coach.this_marble", { reasons });
  }

  /** @param {Move[]} moves */
  #bestWith(moves) {
    return bestAfter(this.#advice, this.#taken, moves);
  }
}

/**
 * The best play that begins with the steps `taken`, and goes on with one of `next` if any are given.
 * @param {Advice} advice
 * @param {Step[]} taken
 * @param {Move[]} next
 */
function bestAfter(advice, taken, next) {
  const paths = next.length ? next.map((move) => [...taken, ...move.steps]) : [taken];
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
 * One play can often be begun in several ways. The coach picks one: the move that goes furthest.
 * @param {Advice} advice
 * @param {Step[]} taken
 * @param {Move[]} moves
 */
export function advisedAmong(advice, taken, moves) {
  const good = moves.filter((move) => bestAfter(advice, taken, [move]) === advice.plays[0]);
  return good.sort((a, b) => b.steps.length - a.steps.length).at(0);
}

/**
 * @param {Advice} advice
 * @param {string | undefined} text with its steps in any order
 */
export function playOf(advice, text) {
  return advice.plays.find(({ ways }) => ways.includes(text ?? ""));
}

/**
 * @param {AdvisedPlay | undefined} play
 * @param {boolean} isBest
 */
export function chanceTag(play, isBest) {
  if (!play) return null;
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
 * @param {string} [letter] of the best play's button, which says itself what the play does
 */
export function reasonsFor(advice, play, seats, inSight = advice.plays, letter = "") {
  const [best, nextBest] = advice.plays;
  const reasons = play.reasons.flatMap(({ key, values, seat }) => {
    const reason = t(key, { ...values, owner: seat && briefName(seats[seat]) });
    if (key.startsWith("does.")) return letter ? [] : [`${capitalised(reason)}.`];
    if (!key.startsWith("coach.versus.") || inSight.includes(nextBest)) return [reason];
    // The reader would take whatever play is in sight for the next best.
    return key === "coach.versus.equal" ? [] : [reason, t("coach.out_of_sight", { chance: percent(nextBest.chance) })];
  });
  const isWhole = play.steps.length > 1;
  if (play === best && nextBest && (isWhole || !letter))
    reasons.unshift(t(isWhole ? "coach.best_whole" : "coach.best"));
  if (letter) reasons.unshift(t("coach.try", { letter, chance: percent(play.chance) }));
  return reasons.join(" ");
}
