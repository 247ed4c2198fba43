/** What ties a button to its place on the board. A number could be taken for a die, and so could I and O. */

const LETTERS = "ABCDEFGHJKLMNPQRSTUVWXYZ";

/** @type {(index: number) => string} after Z comes AA */
export const letterAt = (index) => LETTERS[index % LETTERS.length].repeat(1 + index / LETTERS.length);
