/** The marbles on a board, and their motion. */

import { sleep } from "../transport/visit.js";
import { svg } from "../ui/dom.js";
import { mayAnimate, paced, unhurried } from "../ui/pace.js";
import { sound } from "../ui/sound.js";
import { climb, hop, overTheTop, placed, tumble } from "./flights.js";
import { sunburst } from "./sunburst.js";
import { glass } from "./symbols.js";

/** @import { Geometry } from "./geometry.js" */
/** @typedef {{seat: Seat, spot: Spot, at: Point, element: SVGGElement, flight?: Animation}} Piece `at` is where it is drawn */

const PACES_BEFORE_REPLAY = 0.36;
const PACES_OVER_THE_TOP = 1.2;
const LIFT = 0.5;
const SENT_FLYING = 2.2;

/** @type {(spot: Spot, isOusted: boolean) => Point} */
const restingPlace = ({ at }, isOusted) => (isOusted ? [at[0] - LIFT, at[1] - LIFT] : at);

export class Pieces {
  element = svg("g", { class: "pieces" });
  /** @type {Piece[]} */
  all = [];
  #geometry;
  #colours;
  #timing;
  #motion = Promise.resolve();

  /**
   * @param {Geometry} geometry
   * @param {Record<Seat, string>} colours
   * @param {Timing} timing
   */
  constructor(geometry, colours, timing) {
    this.#geometry = geometry;
    this.#colours = colours;
    this.#timing = timing;
  }

  /**
   * Put the marbles in place, once any motion has ended. Those already right stay where they are.
   * @param {Marbles} marbles
   */
  arrange(marbles) {
    return this.#enqueue(async () => {
      for (const [seat, holes] of Object.entries(marbles)) {
        const spare = this.all.filter((piece) => piece.seat === seat);
        const empty = holes.filter((hole) => {
          const index = spare.findIndex((piece) => piece.spot.hole === hole);
          if (index >= 0) spare.splice(index, 1);
          return index < 0;
        });
        for (const hole of empty) {
          const spot = this.freeSpot(seat, hole);
          this.#put(spare.pop() ?? this.#create(seat, spot), spot);
        }
      }
      this.#showSharing();
    });
  }

  /**
   * Show steps one after another: each marble along its path, then whatever it knocks.
   * @param {Step[]} steps
   * @param {{hurry?: boolean, dragged?: boolean}} [manner] a dragged marble is already there
   */
  perform(steps, { hurry = false, dragged = false } = {}) {
    return this.#enqueue(async () => {
      const hops = steps.flatMap((step) => step.path).length;
      const { hop: usual, shortest_play, longest_play } = this.#timing;
      const paces = Math.min(Math.max(usual * hops, shortest_play), longest_play) / hops;
      for (const step of steps) {
        await this.#shift(step, step.path, hurry || dragged ? 0 : paces);
        for (const knock of step.knocks) await this.#shift(knock, [knock.to], hurry ? 0 : paces);
      }
    });
  }

  /**
   * Go back to before some steps, and show them again.
   * @param {Marbles} after where the steps left the marbles
   * @param {Step[]} steps
   */
  async replay(after, steps) {
    const before = structuredClone(after);
    for (const { seat, from, to } of steps.flatMap((step) => [step, ...step.knocks]).reverse()) {
      before[seat][before[seat].indexOf(to)] = from;
    }
    await this.arrange(before);
    await sleep(paced(PACES_BEFORE_REPLAY));
    await this.perform(steps);
  }

  /**
   * The marble that would leave a hole. Of two of one colour, that is the one that was there first.
   * @param {Seat} seat
   * @param {string} hole
   */
  at(seat, hole) {
    return this.all.find((piece) => piece.seat === seat && piece.spot.hole === hole);
  }

  /**
   * @param {Seat} seat
   * @param {string} hole
   */
  freeSpot(seat, hole) {
    const spots = this.#geometry.spotsOf(seat, hole);
    return spots.find((spot) => this.all.every((piece) => piece.spot !== spot)) ?? spots[0];
  }

  /**
   * @param {Piece} piece
   * @param {Point | null} point where a finger holds it, or null to let it go
   */
  hold(piece, point) {
    if (point) this.element.append(piece.element);
    piece.element.style.transform = point ? placed(point, 1.35) : placed(piece.at);
  }

  /** The holes have moved on the screen. A marble in the air lands at once, and goes on from there. */
  followHoles() {
    for (const piece of this.all) {
      piece.flight?.cancel();
      piece.at = restingPlace(piece.spot, piece.element.classList.contains("ousted"));
      piece.element.style.transform = placed(piece.at);
    }
  }

  /** @param {() => Promise<void>} work */
  #enqueue(work) {
    this.#motion = this.#motion.then(work);
    return this.#motion;
  }

  /**
   * @param {Seat} seat
   * @param {Spot} spot
   */
  #create(seat, spot) {
    const element = svg(
      "g",
      { class: "marble", "data-seat": seat },
      svg("circle", { class: "alarm", r: 0.6 }),
      glass(this.#colours[seat]),
    );
    this.element.append(element);
    return { seat, spot, at: spot.at, element };
  }

  /**
   * @param {Piece} piece
   * @param {Spot} spot
   */
  #put(piece, spot) {
    piece.flight?.cancel();
    piece.spot = spot;
    piece.at = spot.at;
    piece.element.style.transform = placed(spot.at);
    piece.element.dataset.hole = spot.hole;
    this.all = [...this.all.filter((other) => other !== piece), piece];
  }

  /** A marble that has been landed on is lifted out of its hole until it is moved on. */
  #showSharing() {
    this.all.forEach((piece, index) => {
      const ousted = this.all.slice(index + 1).some((other) => other.spot === piece.spot);
      piece.at = restingPlace(piece.spot, ousted);
      if (ousted === piece.element.classList.contains("ousted")) return;
      piece.element.classList.toggle("ousted", ousted);
      piece.element.style.transform = placed(piece.at);
      this.element.append(piece.element);
    });
  }

  /**
   * @param {Step | Knock} shift
   * @param {string[]} path
   * @param {number} paces from one hole to the next, or 0 to be there at once
   */
  async #shift({ kind, seat, from }, path, paces) {
    const piece = this.at(seat, from);
    if (!piece) return;
    const spots = path.map((hole) => this.freeSpot(seat, hole));
    const isSentBack = spots[0].kind === "base";
    const isHit = isSentBack || kind === "fall";
    const duration = paces && (isHit ? unhurried(isSentBack ? this.#timing.hit : this.#timing.fall) : paced(paces));
    this.element.append(piece.element);
    piece.element.classList.remove("ousted");
    piece.element.classList.toggle("hit", isHit);
    if (paces && isHit) sound(isSentBack ? "bump" : "fall");
    for (const spot of spots) {
      const start = piece.at;
      const rise = this.#geometry.levelOf(spot) - this.#geometry.levelOf(piece.spot);
      this.#put(piece, spot);
      if (!duration) continue;
      if (spot.kind === "home" && rise < 0) this.#goOverTheTop(piece, start);
      else if (mayAnimate()) piece.flight = piece.element.animate(flight(start, spot, rise), { duration });
      if (!mayAnimate()) continue;
      // A hidden tab stops its animations but not its timers.
      await sleep(duration);
      sound(spot.kind === "home" && spot === spots.at(-1) ? "home" : rise > 0 ? "climb" : "hop");
    }
    this.#showSharing();
    if (duration && !mayAnimate()) await sleep(duration * spots.length);
    piece.element.classList.remove("hit");
  }

  /**
   * Nothing waits for this: the game goes on while the marble is in the air.
   * @param {Piece} piece
   * @param {Point} start
   */
  #goOverTheTop(piece, start) {
    const duration = unhurried(PACES_OVER_THE_TOP);
    const summit = this.#geometry.project([0, 0], this.#geometry.top);
    sound("summit");
    piece.element.before(sunburst(summit, this.#colours[piece.seat], duration));
    if (mayAnimate()) piece.flight = piece.element.animate(overTheTop(start, summit, piece.at), { duration });
  }
}

/**
 * @param {Point} start
 * @param {Spot} spot
 * @param {number} rise in levels, and less than 0 for a fall
 */
function flight(start, { at, kind }, rise) {
  if (rise > 0) return climb(start, at);
  if (rise < 0) return tumble(start, at, -rise);
  return kind === "base" ? hop(start, at, SENT_FLYING) : hop(start, at);
}
