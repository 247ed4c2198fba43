/** Choose a game and its board from pictures. The server says which boards there are. */

import { Board } from "../board/board.js";
import { callWithRetries } from "../transport/api.js";
import { h, refill } from "../ui/dom.js";
import { t } from "../ui/words.js";

/** @typedef {Schemas["BoardShape"] & {game: string}} GameBoard */

/** @param {GameBoard} board */
export function boardName({ game, name }) {
  return name === game ? t(`game.${game}`) : t(`boards.${name ?? "own"}`);
}

/** @type {(info: BoardInfo) => GameBoard} */
export const boardOf = ({ game, board }) => ({ game, ...board });

/** @type {(one: GameBoard, other: GameBoard) => boolean} */
export const isSameBoard = (one, other) =>
  one.game === other.game && JSON.stringify(one.rules) === JSON.stringify(other.rules);

export class BoardPicker {
  element = h("fieldset");
  /** @type {{board: GameBoard, picture: HTMLElement}[]} */
  #choices;
  #colours;
  #pick;

  /**
   * @param {Offer} offer
   * @param {(board: GameBoard) => void} pick
   */
  constructor({ games, colours }, pick) {
    this.#colours = colours;
    this.#pick = pick;
    const boards = games.flatMap(({ name: game, boards }) => boards.map((board) => ({ game, ...board })));
    this.#choices = boards.map((board) => ({ board, picture: frame() }));
    for (const { board, picture } of this.#choices) this.#paintSoon(picture, board);
  }

  /** @param {BoardInfo} info */
  show(info) {
    const chosen = boardOf(info);
    if (!this.#choices.some(({ board }) => isSameBoard(board, chosen))) this.#offerOwnBoard(info);
    const radios = this.#choices.map(({ board, picture }) => {
      const isTooSmall = info.seats.length > board.most_players;
      const input = h("input", {
        type: "radio",
        name: "board",
        "data-do": `board-${board.name ?? "own"}`,
        checked: isSameBoard(board, chosen),
        disabled: isTooSmall,
        onchange: () => this.#pick(board),
      });
      const game = board.name !== board.game && t(`game.${board.game}`);
      const note = isTooSmall ? t("boards.most", { most: board.most_players }) : game;
      return h(
        "label",
        { class: !board.name && "own" },
        input,
        h("span", {}, picture, boardName(board), " ", note && h("small", {}, note)),
      );
    });
    refill(this.element, h("legend", {}, t("boards.title")), h("div", { class: "segments boards" }, ...radios));
  }

  /**
   * It stays on offer when another is chosen, because nothing else in the form could bring it back.
   * @param {BoardInfo} info
   */
  #offerOwnBoard(info) {
    const picture = frame();
    this.#paint(picture, info);
    this.#choices = [...this.#choices.filter(({ board }) => board.name), { board: boardOf(info), picture }];
  }

  /**
   * The form does not wait for its pictures, and can be used without them.
   * @param {HTMLElement} picture
   * @param {GameBoard} board
   */
  async #paintSoon(picture, { game, rules, most_players }) {
    const body = { game, rules: { ...rules, players: most_players } };
    const info = await callWithRetries("POST", "/board", { body }).catch(() => null);
    if (info) this.#paint(picture, info);
  }

  /**
   * @param {HTMLElement} picture
   * @param {BoardInfo} info
   */
  #paint(picture, info) {
    const colours = Object.fromEntries(info.seats.map((seat, index) => [seat, this.#colours[index]]));
    picture.append(new Board(info, colours, info.seats[0], { isPicture: true }).element);
  }
}

const frame = () => h("div", { class: "board-picture", "aria-hidden": "true" });
