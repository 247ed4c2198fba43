/** The buttons that do what a tap on the board does. */

import { lastOf, marbleOf, textOf } from "../board/moves.js";
import { pin } from "../board/pin.js";
import { STAR } from "../board/pointers.js";
import { button, h } from "../ui/dom.js";
import { t } from "../ui/words.js";

/** @import { Board } from "../board/board.js" */
/** @import { Marked, Tag } from "../board/pointers.js" */
/** @import { Answer } from "./question.js" */

/** @typedef {Answer & {letter: string, chance: HTMLElement | null, isStarred: boolean}} Choice with what the coach says */

/**
 * @param {Choice} choice
 * @param {Board} board
 * @param {{choose: () => void, preview: (isWanted: boolean) => void, isOnBoard?: boolean, signal: AbortSignal}} use
 */
export function choiceButton(choice, board, { choose, preview, isOnBoard, signal }) {
  const { kind, moves, letter, label, note, chance } = choice;
  const [move] = moves;
  const isMove = kind === "move";
  // The board shows no coordinates, so only a screen reader is given the place.
  const spoken = [
    [letter, label, note].filter(Boolean).join(" "),
    placeOf(choice, board),
    chance?.getAttribute("aria-label"),
  ];
  const words = h("span", {}, label, " ", note && h("small", {}, note), " ", chance);
  const element = button(
    isMove ? "step" : "marble",
    isOnBoard ? [] : [letter && h("b", { class: "letter" }, letter), " ", words],
    choose,
    {
      class: isOnBoard ? "on-board" : "choice",
      "aria-label": spoken.filter(Boolean).join(", "),
      "data-step": isMove && textOf(move.steps),
      "data-from": kind === "marble" && marbleOf(move).hole,
      "data-far": isMove && move.steps.length > 1,
      onpointerenter: () => preview(true),
      onpointerleave: () => preview(false),
      onfocus: () => preview(element.matches(":focus-visible, :hover")),
      onblur: () => preview(false),
    },
  );
  if (isOnBoard) pin(element, board, () => board.targetOf(lastOf(move)), signal);
  return element;
}

/**
 * How the board shows some choices.
 * @param {Choice[]} choices
 * @param {Move[]} scope every move that a tap could make
 * @returns {Marked}
 */
export function marksOf(choices, scope) {
  const ringed = choices.flatMap(({ kind, moves }) => (kind === "marble" ? [] : moves));
  return { ringed, dotted: scope.filter((move) => !ringed.includes(move)), tags: choices.flatMap(tagsOf) };
}

/**
 * @param {Choice} choice
 * @returns {Tag[]}
 */
function tagsOf({ kind, moves, letter, isStarred }) {
  const text = letter + (isStarred ? STAR : "");
  if (!text || kind === "die") return [];
  return kind === "marble" ? [{ text, marble: marbleOf(moves[0]) }] : moves.map((move) => ({ text, move }));
}

/**
 * @param {Answer} answer
 * @param {Board} board
 */
function placeOf({ kind, moves: [move] }, board) {
  const from = board.placeOf(marbleOf(move));
  const { seat, to } = lastOf(move);
  if (kind === "marble") return t("choose.from", { place: from });
  return kind === "move" && t("choose.from_to", { from, to: board.placeOf({ seat, hole: to }) });
}
