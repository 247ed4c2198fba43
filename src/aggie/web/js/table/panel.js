/**
 * The wooden panel beside the board.
 * Whatever the screen, language and text size, it shows what has just happened and the next thing to do.
 */

import { h } from "../ui/dom.js";
import { iconButton, showIcon } from "../ui/icons.js";
import { t } from "../ui/words.js";

/** @import { Log } from "./log.js" */

// In lines of text: what the dice, the buttons and the log should have before the players' names are given any.
const KEPT_FROM_NAMES = 9;
// Ways to make room, the least drastic first. Each is a set of classes for the style sheet.
const WAYS = [
  "",
  "snug",
  "snug nameless",
  "snug without-players",
  "snug without-players without-speech",
  "snug without-players without-speech packed",
];
const SCROLLING = "snug scrolling";
const BUTTONS_FIRST = "snug scrolling buttons-first";
// The log's last line shrinks until it takes only this `share` of the panel, or its text is down to this `scale`.
const LAST_LINE = {
  usual: { share: 0.4, scale: 0.7 },
  crowded: { share: 0.25, scale: 0.7 },
  lastResort: { share: 0.2, scale: 0 },
};
const SMALLEST_TEXT_PIXELS = 13;
const SHRINKING_STEP = 0.9;

export class Panel {
  #scroller;
  #more = iconButton("more", t("panel.more"), () => this.#turnPage());
  #isNameless = false;
  #changesThisFrame = 0;
  #players;
  #log;

  /**
   * @param {{players: HTMLElement, log: Log}} parts
   * @param {HTMLElement[]} children what scrolls if it must, which the log never does
   */
  constructor({ players, log }, ...children) {
    this.#players = players;
    this.#log = log;
    this.#scroller = h("div", { class: "scroller", onscroll: () => this.#pointOnward() }, ...children);
    const textSize = h("span", { class: "text-size" });
    this.element = h("div", { class: "panel" }, this.#scroller, this.#more, log.element, textSize);
    const sizes = new ResizeObserver(() => this.#fit());
    sizes.observe(this.element);
    sizes.observe(textSize);
    const isInADie = (/** @type {MutationRecord} */ change) => change.target instanceof SVGElement;
    const watched = { subtree: true, childList: true, attributeFilter: ["hidden"] };
    const contents = new MutationObserver((changes) => changes.every(isInADie) || this.#fitOnceAFrame());
    contents.observe(this.#scroller, watched);
    contents.observe(log.element, watched);
  }

  scrollToTop() {
    this.#scroller.scrollTop = 0;
  }

  /** Measuring is slow, and a screen that is catching up makes many changes before any is drawn. */
  #fitOnceAFrame() {
    if (this.#changesThisFrame++) return;
    this.#fit();
    requestAnimationFrame(() => {
      if (this.#changesThisFrame > 1) this.#fit();
      this.#changesThisFrame = 0;
    });
  }

  #fit() {
    if (!this.element.isConnected) return;
    const { scrollTop } = this.#scroller;
    this.#isNameless = false;
    this.#arrange("");
    const line = Number.parseFloat(getComputedStyle(this.element).fontSize);
    const spare = this.element.clientHeight - this.#players.offsetHeight;
    this.#isNameless = spare < KEPT_FROM_NAMES * line;
    this.#makeRoom(LAST_LINE.usual, WAYS);
    if (this.#overflows) this.#makeRoom(LAST_LINE.crowded, WAYS.slice(-2));
    if (this.#overflows) this.#letScroll();
    this.#scroller.scrollTop = scrollTop;
    this.#pointOnward();
    this.#tellSheets();
  }

  /** @param {typeof LAST_LINE.usual} limits */
  #shrinkLastLine({ share, scale }) {
    const room = share * this.element.clientHeight;
    const log = this.#log.element;
    log.style.fontSize = "";
    let size = Number.parseFloat(getComputedStyle(log).fontSize);
    const smallest = Math.max(SMALLEST_TEXT_PIXELS, scale * size);
    while (size > smallest && (log.lastElementChild?.clientHeight ?? 0) > room) {
      size = Math.max(smallest, size * SHRINKING_STEP);
      log.style.fontSize = `${size}px`;
    }
  }

  /**
   * @param {typeof LAST_LINE.usual} limits
   * @param {string[]} ways
   */
  #makeRoom(limits, ways) {
    this.#shrinkLastLine(limits);
    this.#log.fit(() => {
      for (const way of ways) {
        this.#arrange(way);
        if (!this.#overflows) return;
      }
    });
  }

  #letScroll() {
    this.#arrange(SCROLLING);
    this.#makeRoom(LAST_LINE.crowded, [SCROLLING]);
    this.scrollToTop();
    if (this.#hidesFirstButton) this.#arrange(BUTTONS_FIRST);
    if (this.#hidesFirstButton) this.#makeRoom(LAST_LINE.lastResort, [BUTTONS_FIRST]);
  }

  get #overflows() {
    return this.#scroller.scrollHeight > this.#scroller.clientHeight;
  }

  get #hidesFirstButton() {
    // When the answer is given on the board, the question matters more than any button in the panel.
    if (this.#scroller.querySelector(".on-board")) return false;
    const first = this.#scroller.querySelector(".actions > *, .hurry:not([hidden])");
    return !!first && first.getBoundingClientRect().bottom > this.#scroller.getBoundingClientRect().bottom;
  }

  /** @param {string} way */
  #arrange(way) {
    this.element.className = `panel ${way}`;
    // The keyboard must be able to scroll it even when it holds no button.
    this.#scroller.tabIndex = way.startsWith(SCROLLING) ? 0 : -1;
    if (this.#isNameless) this.element.classList.add("nameless");
  }

  get #isAtTheEnd() {
    const { scrollTop, clientHeight, scrollHeight } = this.#scroller;
    return scrollTop + clientHeight >= scrollHeight - 1;
  }

  #turnPage() {
    if (this.#isAtTheEnd) this.scrollToTop();
    else this.#scroller.scrollTop += 0.7 * this.#scroller.clientHeight;
  }

  #pointOnward() {
    const way = this.#isAtTheEnd ? "top" : "more";
    showIcon(this.#more, way, t(`panel.${way}`));
  }

  /** A docked sheet opens here, and so leaves the board in sight. */
  #tellSheets() {
    const { top, left, width } = this.element.getBoundingClientRect();
    for (const [name, pixels] of Object.entries({ top, left, width })) {
      document.body.style.setProperty(`--panel-${name}`, `${pixels}px`);
    }
  }
}
