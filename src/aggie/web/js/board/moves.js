/** A move is the steps that one tap makes one marble take. */

/** @type {(steps: Step[]) => Marble} */
export const moverOf = ([{ seat, from }]) => ({ seat, hole: from });

/** @type {(move: Move) => Marble} */
export const marbleOf = (move) => moverOf(move.steps);

/** @type {(move: Move) => Step} */
export const lastOf = ({ steps }) => steps[steps.length - 1];

/** @type {(one: Marble, other: Marble) => boolean} */
export const isSameMarble = (one, other) => one.seat === other.seat && one.hole === other.hole;

/** @type {(move: Move, marble: Marble) => boolean} */
export const startsAt = (move, marble) => isSameMarble(marbleOf(move), marble);

/** @type {(move: Move) => boolean} it ends where it began */
export const isLap = (move) => lastOf(move).to === move.steps[0].from;

/** @type {(steps: Step[]) => string} */
export const textOf = (steps) => steps.map((step) => step.text).join(" ");

/**
 * The part that can be made before the player must say where an ousted marble goes.
 * @type {(move: Move) => Step[]}
 */
export const uninterrupted = ({ steps }) => (steps[0].ousts ? [steps[0]] : steps);

/** @type {(marbles: Marble[]) => Marble[]} those of one colour in one hole count once */
export const distinctMarbles = (marbles) => [...new Map(marbles.map((one) => [one.seat + one.hole, one])).values()];

/** @type {(moves: Move[]) => Marble[]} */
export const marblesOf = (moves) => distinctMarbles(moves.map(marbleOf));
