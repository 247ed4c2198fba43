/** The letters of one roll's answers. Once given, a letter stays, and a marble takes its own along with it. */

import { letterAt } from "../board/letters.js";
import { isSameMarble, marbleOf, startsAt, textOf } from "../board/moves.js";

/** @import { Answer } from "./question.js" */

const OF_A_MARBLE = "marble";

export class Lettering {
  /** @type {Map<string, Map<string, string>>} by the steps taken, and then by what is lettered */
  #given = new Map();

  /**
   * @param {Answer} answer
   * @param {Choices} choices
   * @param {Step[]} taken
   */
  letterOf(answer, choices, taken) {
    const letters = this.#after(taken);
    const subject = subjectOf(answer, choices);
    const used = new Set(letters.values());
    for (let index = 0; !letters.has(subject); index++) {
      if (!used.has(letterAt(index))) letters.set(subject, letterAt(index));
    }
    return String(letters.get(subject));
  }

  /**
   * @param {Step[]} taken
   * @returns {Map<string, string>}
   */
  #after(taken) {
    const known = this.#given.get(textOf(taken));
    if (known) return known;
    const earlier = taken.length ? [...this.#after(taken.slice(0, -1))] : [];
    const letters = new Map(earlier.filter(([subject]) => subject.startsWith(OF_A_MARBLE)));
    this.#given.set(textOf(taken), letters);
    return letters;
  }
}

/**
 * A marble's only move goes by the marble's letter.
 * @param {Answer} answer
 * @param {Choices} choices
 */
function subjectOf({ kind, moves: [move] }, { moves, marbles }) {
  if (kind === "entrance") return kind;
  const marble = marbleOf(move);
  const own = moves.filter((other) => startsAt(other, marble));
  if (kind === "move" && own.length > 1) return textOf(move.steps);
  const named = marbles.find((one) => isSameMarble(one, marble));
  return `${OF_A_MARBLE} ${marble.seat} ${named?.began}`;
}
