/** The wooden panel beside the board. Whatever the screen, language and text size, the next thing to do is in view. */

import { h } from "../ui/dom.js";
import { iconButton, showIcon } from "../ui/icons.js";
import { t } from "../ui/words.js";

/** @import { Log } from "./log.js" */

// In lines of text: what the dice, the buttons and the log should have before the players' names are given any.
const KEPT_FROM_NAMES = 9;
// Ways to make room, the least drastic first. Each is a set of classes for the style sheet.
const WAYS = ["", "snug", "snug nameless"];
const WHILE_ASKING = [
  "snug nameless without-log",
  "snug without-players",
  "snug without-players without-log",
  "snug without-players without-log packed",
];
const OTHERWISE = ["snug without-players"];
const SCROLLING = "snug scrolling";

export class Panel {
  #scroller;
  #more = iconButton("more", t("panel.more"), () => this.#turnPage());
  #isNameless = false;
  #changesThisFrame = 0;
  #players;
  #prompt;
  #actions;
  #log;

  /**
   * @param {{players: HTMLElement, prompt: HTMLElement, actions: HTMLElement, log: Log}} parts
   * @param {HTMLElement[]} children which hold those parts
   */
  constructor({ players, prompt, actions, log }, ...children) {
    this.#players = players;
    this.#prompt = prompt;
    this.#actions = actions;
    this.#log = log;
    this.#scroller = h("div", { class: "scroller", onscroll: () => this.#pointOnward() }, ...children);
    const textSize = h("span", { class: "text-size" });
    this.element = h("div", { class: "panel" }, this.#scroller, this.#more, textSize);
    const sizes = new ResizeObserver(() => this.#fit());
    sizes.observe(this.element);
    sizes.observe(textSize);
    const isInADie = (/** @type {MutationRecord} */ change) => change.target instanceof SVGElement;
    const watched = { subtree: true, childList: true, attributeFilter: ["hidden"] };
    new MutationObserver((changes) => changes.every(isInADie) || this.#fitOnceAFrame()).observe(
      this.#scroller,
      watched,
    );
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
    this.#log.fit(() => this.#makeRoom());
    this.#scroller.scrollTop = scrollTop;
    this.#pointOnward();
    this.#tellSheets();
  }

  #makeRoom() {
    const scroller = this.#scroller;
    const hasQuestion = this.#prompt.hasChildNodes() || this.#actions.querySelector("fieldset, .choice, a") !== null;
    const isAsking = hasQuestion || scroller.querySelector(".recap button") !== null;
    for (const way of [...WAYS, ...(isAsking ? WHILE_ASKING : OTHERWISE)]) {
      this.#arrange(way);
      if (scroller.scrollHeight <= scroller.clientHeight) return;
    }
    this.#arrange(SCROLLING);
    this.scrollToTop();
    const first = this.#actions.firstElementChild?.getBoundingClientRect();
    if (first && first.bottom > scroller.getBoundingClientRect().bottom) this.#arrange(`${SCROLLING} buttons-first`);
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
