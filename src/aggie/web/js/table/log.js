/** What has happened. Beside the board it shows what fits whole: the last line, the round's great moments, then the rest. */

import { badge } from "../board/symbols.js";
import { openSheet } from "../ui/dialog.js";
import { fill, h, redraw } from "../ui/dom.js";
import { t } from "../ui/words.js";

const LINES_KEPT = 30;
const LINES_OF_A_ROUND = 6;

export class Log {
  element = h("div", { class: "log", role: "log", "aria-label": t("log.label") });
  /** @type {HTMLElement | null} */
  #roll = null;
  #linesKept;

  constructor(linesKept = LINES_KEPT) {
    this.#linesKept = linesKept;
  }

  /**
   * A turn has one line: that of its roll gives way to that of its play.
   * @param {string} text
   * @param {{colour?: string, part?: string, isMoment?: boolean}} [manner] `part` says which of the two it is
   */
  say(text, { colour, part, isMoment } = {}) {
    const line = h("p", {}, colour && badge(colour), h(isMoment ? "strong" : "span", {}, text));
    if (part === "play") this.#roll?.remove();
    if (part === "roll") this.#roll = line;
    this.element.append(line);
    if (this.element.childElementCount > this.#linesKept) this.element.firstElementChild?.remove();
  }

  clear() {
    fill(this.element);
  }

  copyOfLines() {
    return this.#lines().map((line) => h("p", {}, ...line.cloneNode(true).childNodes));
  }

  /** Every line that is kept, the latest first. */
  open() {
    const whole = h("div", { class: "whole-log" });
    const draw = () => redraw(whole, this.element.hasChildNodes() ? this.copyOfLines().reverse() : [t("log.empty")]);
    const news = new MutationObserver(draw);
    news.observe(this.element, { childList: true, subtree: true });
    openSheet(t("log.label"), whole).signal.addEventListener("abort", () => news.disconnect());
    draw();
  }

  /**
   * @param {() => void} layOut settles how much room the log has, given that its last line needs to fit
   */
  fit(layOut) {
    const lines = this.#lines().reverse();
    for (const line of lines) line.classList.remove("unseen");
    const heights = lines.map((line) => line.getBoundingClientRect().height);
    this.element.style.setProperty("--last-line", `${heights[0] ?? 0}px`);
    layOut();
    let room = this.element.getBoundingClientRect().height + 0.5;
    const moments = lines.slice(0, LINES_OF_A_ROUND).filter((line) => line.querySelector("strong"));
    for (const line of new Set([...lines.slice(0, 1), ...moments, ...lines])) {
      room -= heights[lines.indexOf(line)];
      line.classList.toggle("unseen", line !== lines[0] && room < 0);
    }
  }

  #lines() {
    return [...this.element.querySelectorAll("p")];
  }
}
