/** What has happened. Beside the board it shows as many of the latest lines as fit whole. */

import { badge } from "../board/symbols.js";
import { openSheet } from "../ui/dialog.js";
import { fill, h, redraw } from "../ui/dom.js";
import { t } from "../ui/words.js";

const LINES_KEPT = 30;

export class Log {
  element = h("div", { class: "log", role: "log", "aria-label": t("log.label") });
  #linesKept;

  constructor(linesKept = LINES_KEPT) {
    this.#linesKept = linesKept;
  }

  /**
   * @param {string} text
   * @param {{colour?: string, continues?: boolean}} [manner] a play continues the line of its roll
   */
  say(text, { colour, continues } = {}) {
    const last = this.element.lastElementChild?.lastElementChild;
    if (continues && last) last.append(` ${text}`);
    else this.element.append(h("p", {}, colour && badge(colour), h("span", {}, text)));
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
    lines.forEach((line, index) => {
      room -= heights[index];
      line.classList.toggle("unseen", index > 0 && room < 0);
    });
  }

  #lines() {
    return [...this.element.querySelectorAll("p")];
  }
}
