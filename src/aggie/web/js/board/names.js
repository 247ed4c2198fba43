/** The players' names, each on a plate by its base. */

import { fill, svg } from "../ui/dom.js";
import { translate } from "./geometry.js";
import { covers, placeNames } from "./name-places.js";

/** @import { Geometry } from "./geometry.js" */
/** @import { Place } from "./name-places.js" */
/** @import { Box } from "./tilt.js" */

// A plate is drawn at this size, and then scaled to the board.
const TEXT = 20;
const FONT = `700 ${TEXT}px system-ui, "Segoe UI", Roboto, "Noto Sans", sans-serif`;
const HEIGHT = 27;
const PADDING = 9;
const BORDER = 2.5;
const BASELINE = 7;
const LONGEST = 170;
// The text's size in the board's units, and what it should come to in pixels.
const SMALLEST = 0.46;
const LARGEST = 0.68;
const READABLE = 13;
// In pixels: a screen leaves this much round its board.
const OVERHANG = 4;

/** @type {CanvasRenderingContext2D | null | undefined} */
let ruler;

export class Names {
  element = svg("g", { class: "names" });
  /** @type {Record<Seat, string>} */
  #names = {};
  /** @type {Seat | null} */
  #turn = null;
  /** @type {Box | null} */
  #box = null;
  #geometry;
  #colours;
  #wood;

  /**
   * @param {Geometry} geometry
   * @param {Record<Seat, string>} colours
   * @param {SVGElement} wood an arrow on it gives way to a plate that has nowhere else to go
   */
  constructor(geometry, colours, wood) {
    this.#wood = wood;
    this.#geometry = geometry;
    this.#colours = colours;
    this.element.style.font = FONT;
  }

  /**
   * @param {Record<Seat, string>} names
   * @param {Seat | null} turn
   */
  show(names, turn) {
    const areNew = JSON.stringify(names) !== JSON.stringify(this.#names);
    this.#names = { ...names };
    this.#turn = turn;
    if (areNew) this.#draw();
    else this.#showTurn();
  }

  /** @param {Box} box */
  fit(box) {
    this.#box = box;
    this.#draw();
  }

  #draw() {
    if (!this.#box) return;
    const { left, top, width, height } = this.#geometry.frame;
    const pixels = Math.min(this.#box.width / width, this.#box.height / height);
    const scale = Math.min(Math.max(READABLE / pixels, SMALLEST), LARGEST) / TEXT;
    const named = Object.entries(this.#names).filter(([, name]) => name);
    /** @param {string} name */
    const plateFor = (name) => ({
      length: scale * (Math.min(widthOf(name), LONGEST) + 2 * (PADDING + BORDER)),
      height: scale * (HEIGHT + 2 * BORDER),
    });
    const plates = Object.fromEntries(named.map(([seat, name]) => [seat, plateFor(name)]));
    const beyond = OVERHANG / pixels;
    const room = { left: left - beyond, top, width: width + 2 * beyond, height };
    const places = placeNames(this.#geometry, plates, room);
    fill(this.element, ...Object.entries(places).map(([seat, place]) => this.#plate(seat, place)));
    this.#hideArrowsUnder(Object.values(places));
    this.#showTurn();
  }

  /** @param {Place[]} places */
  #hideArrowsUnder(places) {
    const drawn = this.#wood.querySelectorAll(".arrow");
    this.#geometry.arrows.forEach(({ points }, index) => {
      const isCovered = points.some((point) => places.some((place) => covers(place, point)));
      drawn[index].classList.toggle("covered", isCovered);
    });
  }

  /**
   * @param {Seat} seat
   * @param {Place} place
   */
  #plate(seat, { at, length, height, isSideways }) {
    const scale = height / (HEIGHT + 2 * BORDER);
    const width = length / scale - 2 * BORDER;
    const shape = { x: -width / 2, y: -HEIGHT / 2, width, height: HEIGHT, rx: 7 };
    const degrees = isSideways ? 90 * Math.sign(at[0]) : 0;
    const transform = `${translate(at)} rotate(${degrees}) scale(${scale})`;
    return svg(
      "g",
      { class: `nameplate ${this.#colours[seat]}`, "data-name-of": seat, transform },
      svg("rect", { ...shape, class: "glow" }),
      svg("rect", shape),
      svg("text", { y: BASELINE }, cutTo(this.#names[seat], width - PADDING)),
    );
  }

  #showTurn() {
    for (const plate of this.element.children) {
      plate.classList.toggle("to-play", plate.getAttribute("data-name-of") === this.#turn);
    }
  }
}

/** @param {string} text */
function widthOf(text) {
  ruler ??= document.createElement("canvas").getContext("2d");
  if (!ruler) return TEXT * text.length;
  ruler.font = FONT;
  return ruler.measureText(text).width;
}

/**
 * @param {string} name
 * @param {number} room
 */
function cutTo(name, room) {
  if (widthOf(name) <= room) return name;
  // An accent or a skin tone stays with its letter, and so do the parts of a joined emoji or a flag.
  const letters = name.match(/\p{RI}{2}|.(?:\p{M}|\p{Emoji_Modifier}|\u200d.)*/gu) ?? [];
  const cut = () => `${letters.join("").trimEnd()}…`;
  while (letters.length > 1 && widthOf(cut()) > room) letters.pop();
  return cut();
}
