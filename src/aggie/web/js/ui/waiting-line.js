/** A line that says what the server has not yet taken. On a good connection it never appears. */

import { host } from "../transport/host.js";
import { h, redraw } from "./dom.js";

const PATIENCE = 800;

export class WaitingLine {
  element = h("p", { class: "waiting-line", role: "status" });
  #text = "";
  #timer = 0;

  /** @param {string} text */
  show(text) {
    this.#text = text;
    const draw = () => redraw(this.element, [this.#text]);
    if (this.element.hasChildNodes()) draw();
    else if (host.can.dropOut) this.#timer ||= setTimeout(draw, PATIENCE);
  }

  clear() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    redraw(this.element, []);
  }

  /**
   * @template T
   * @param {Promise<T>} request
   * @param {string} text
   */
  during(request, text) {
    this.show(text);
    return request.finally(() => this.clear());
  }
}
