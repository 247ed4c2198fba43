/** The numbered buttons that do what a tap on the board does. */

import { lastOf, marbleOf, startsAt, textOf } from "../board/moves.js";
import { button, h } from "../ui/dom.js";
import { t } from "../ui/words.js";
import { describeMove } from "./narrate.js";

/** @import { Board } from "../board/board.js" */

/**
 * @typedef {object} Labelling
 * @property {Board} board
 * @property {Seats} seats
 * @property {(moves: Move[]) => HTMLElement | null} chanceOf the coach's figure for the best of some moves
 */

/**
 * @param {Marble[]} marbles
 * @param {Move[]} moves
 * @param {Labelling} labelling
 * @param {(marble: Marble) => void} select
 */
export function marbleButtons(marbles, moves, { board, seats, chanceOf }, select) {
  /** @param {Marble} marble */
  const movesOf = (marble) => moves.filter((move) => startsAt(move, marble));
  const isNumberOnly = marbles.length > 1 && marbles.every((marble) => movesOf(marble).length > 1);
  return marbles.map((marble, index) => {
    const own = movesOf(marble);
    const label = own.length > 1 ? t("choose.this_marble") : describeMove(own[0], own, seats);
    const place = t("choose.from", { place: board.placeOf(marble) });
    const choice = { number: marbles.length > 1 && index + 1, label, place, chance: chanceOf(own), isNumberOnly };
    return choiceButton("marble", choice, () => select(marble), { "data-from": marble.hole });
  });
}

/**
 * What three or more moves all do. It is said once, and their buttons are only numbers.
 * @param {Move[]} moves
 * @param {Seats} seats
 */
export function sharedLabel(moves, seats) {
  const labels = new Set(moves.map((move) => describeMove(move, moves, seats)));
  return moves.length > 2 && labels.size === 1 && [...labels][0];
}

/**
 * @param {Move[]} moves
 * @param {Labelling} labelling
 * @param {(move: Move) => void} make
 */
export function moveButtons(moves, { board, seats, chanceOf }, make) {
  const isNumberOnly = !!sharedLabel(moves, seats);
  return moves.map((move, index) => {
    const { seat, to } = lastOf(move);
    const place = t("choose.from_to", { from: board.placeOf(marbleOf(move)), to: board.placeOf({ seat, hole: to }) });
    const label = describeMove(move, moves, seats);
    const choice = { number: moves.length > 1 && index + 1, label, place, chance: chanceOf([move]), isNumberOnly };
    const attributes = { "data-step": textOf(move), "data-far": move.length > 1 };
    return choiceButton("step", choice, () => make(move), attributes);
  });
}

/**
 * The board shows no coordinates, so only a screen reader is given the `place`.
 * @param {string} name
 * @param {{number: number | false, label: string, place: string, chance: Element | null, isNumberOnly?: boolean}} choice
 * @param {() => void} onclick
 * @param {Values} attributes
 */
function choiceButton(name, { number, label, place, chance, isNumberOnly }, onclick, attributes) {
  const spoken = [[number, label].filter(Boolean).join(" "), place, chance?.getAttribute("aria-label")];
  const content = [
    number !== false && h("b", {}, String(number)),
    " ",
    isNumberOnly ? chance : h("span", {}, label, " ", chance),
  ];
  return button(name, content, onclick, {
    class: isNumberOnly ? "choice number-only" : "choice",
    "aria-label": spoken.filter(Boolean).join(", "),
    ...attributes,
  });
}
