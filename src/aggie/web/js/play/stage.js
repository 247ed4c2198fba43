/** The frame of any screen with a board: whose turn, the board, what was said, and the buttons. */

import { button, fill, h } from "../base/dom.js";
import { iconButton } from "../base/icons.js";
import { t } from "../base/words.js";
import { Board } from "../board/board.js";
import { Dice } from "../board/dice.js";
import { watchGestures } from "../board/gestures.js";
import { badge } from "../board/symbols.js";
import { openRules } from "../panels/rules.js";
import { sentence } from "./narrate.js";

/** @import { GestureHandler } from "../board/gestures.js" */

const LINES_KEPT = 30;
const LONG_HEADLINE = 24;
// The stage's classes, by what is among its buttons. Older televisions have no :has() for the style sheets to use.
const SHAPES = {
  "five-buttons": ":scope > :nth-child(5)",
  "seven-buttons": ":scope > :nth-child(7)",
  "pad-and-more": ".pad + button",
  deciding: '.choice, [data-do="wash"], [data-do="play-on"]',
  advising: '.chance, [data-do="play-on"]',
};

export class Stage {
  /** @type {GestureHandler | null} */
  gestureHandler = null;
  /** @type {Board | null} */
  board = null;
  /** @type {string | null | undefined} the family's name for its rules */
  title = null;
  dice = new Dice();
  tools = h("div", { class: "tools" });
  players = h("ul", { class: "players", "aria-label": t("players") });
  connection = h("p", { class: "connection", role: "status" });
  clock = h("span", { class: "clock", role: "timer" });
  holder = h("div", { class: "holder" });
  #marker = h("span", { class: "marker" });
  #headline = h("h1", { "aria-live": "polite" });
  #banner = h("div", { class: "banner" }, this.#marker, this.#headline, this.clock, this.dice.element);
  #log = h("div", { class: "log", role: "log", tabindex: 0, "aria-label": t("log.label") });
  #prompt = h("p", { class: "prompt", "aria-live": "polite" });
  #actions = h("div", { class: "actions", role: "group", "aria-label": t("actions.label"), tabindex: -1 });
  #desk = h("div", { class: "desk" }, this.#prompt, this.#actions);
  element = h(
    "div",
    { class: "stage" },
    this.#banner,
    this.holder,
    this.players,
    this.#log,
    this.#desk,
    this.tools,
    this.connection,
  );

  constructor() {
    /** @type {Element | null} */
    let lastPressed = null;
    // The second half of a double tap would land on whichever button has taken the place of the first.
    const ignoreSecondTap = (/** @type {MouseEvent} */ event) => {
      if (event.detail === 2 && lastPressed?.isConnected === false) {
        event.stopPropagation();
        event.preventDefault();
      } else lastPressed = event.target instanceof Element ? event.target.closest("button") : null;
    };
    this.#actions.addEventListener("click", ignoreSecondTap, { capture: true });
    new ResizeObserver(() => this.#scrollLog()).observe(this.#log);
  }

  /**
   * @param {BoardInfo} info
   * @param {Seats} seats
   * @param {Seat} facing
   */
  layBoard(info, seats, facing) {
    const colours = Object.fromEntries(Object.entries(seats).map(([seat, { colour }]) => [seat, colour]));
    this.board = new Board(info, colours, facing);
    watchGestures(this.board, () => this.gestureHandler);
    fill(this.holder, this.board.element);
    return this.board;
  }

  /**
   * @param {string} headline
   * @param {string[]} colours the roller's first, then any whose marbles they play
   * @param {boolean} [isYours]
   */
  announce(headline, colours, isYours = false) {
    if (this.#headline.textContent !== headline) fill(this.#headline, headline);
    this.#headline.classList.toggle("long", headline.length > LONG_HEADLINE);
    fill(this.#marker, ...colours.map(badge));
    this.element.dataset.colour = colours[0] ?? "";
    this.element.classList.toggle("yours", isYours);
  }

  /**
   * @param {string} text
   * @param {{colour?: string, continues?: boolean}} [manner] a play continues the line of its roll
   */
  say(text, { colour, continues } = {}) {
    const last = this.#log.lastElementChild?.lastElementChild;
    if (continues && last) last.append(` ${text}`);
    else this.#log.append(h("p", {}, colour && badge(colour), h("span", {}, text)));
    if (this.#log.childElementCount > LINES_KEPT) this.#log.firstElementChild?.remove();
    this.#scrollLog();
  }

  clearLog() {
    fill(this.#log);
  }

  /** @param {Child[]} children */
  prompt(...children) {
    const next = h("p", {}, ...children);
    if (next.textContent !== this.#prompt.textContent) fill(this.#prompt, ...next.childNodes);
  }

  /**
   * A remark of the rules engine, with a link to its rule.
   * @param {Remark} remark
   */
  cite(remark) {
    const open = () => this.#openRules(remark.rule);
    const link = button("rule", t("rule.link", { rule: remark.rule }), open, { class: "link" });
    return h("span", { class: "remark" }, `${sentence(remark)} `, link, " ");
  }

  /**
   * Show the buttons, and bring the keyboard to the first unless it is busy elsewhere.
   * @param {Child[]} children
   */
  showButtons(...children) {
    const active = document.activeElement;
    const follow = active === document.body || this.#desk.contains(active);
    fill(this.#actions, ...children);
    for (const [shape, selector] of Object.entries(SHAPES)) {
      this.element.classList.toggle(shape, this.#actions.querySelector(selector) !== null);
    }
    const first = this.#actions.querySelector("button:not(:disabled, .aside, .link), a");
    if (follow) (first instanceof HTMLElement ? first : this.#actions).focus({ preventScroll: true });
  }

  rulesButton() {
    return iconButton("rules", t("rules.title"), () => this.#openRules());
  }

  /** @param {string} [wanted] */
  #openRules(wanted) {
    const { board, title } = this;
    if (board) openRules(board.info, { title, colours: Object.values(board.colours) }, wanted);
  }

  /** Show as many of the latest lines as fit whole. */
  #scrollLog() {
    const lines = [...this.#log.querySelectorAll("p")];
    const last = lines.at(-1);
    if (!last) return;
    /** @param {HTMLElement} line */
    const slack = (line) => this.#log.clientHeight - (last.offsetTop + last.offsetHeight - line.offsetTop);
    const first = lines.find((line) => slack(line) >= -1) ?? last;
    this.#log.style.setProperty("--slack", `${first === lines[0] ? 0 : Math.max(0, slack(first))}px`);
    this.#log.scrollTop = first.offsetTop;
  }
}
