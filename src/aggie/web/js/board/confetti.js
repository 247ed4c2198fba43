/** A shower of the winners' marbles. */

import { h } from "../ui/dom.js";
import { mayAnimate } from "../ui/pace.js";
import { sound } from "../ui/sound.js";
import { badge } from "./symbols.js";

const MARBLES = 48;

/**
 * @param {HTMLElement} over
 * @param {string[]} colours
 */
export function celebrate(over, colours) {
  sound("win");
  if (!mayAnimate()) return;
  const shower = h("div", { class: "confetti" });
  over.append(shower);
  const falls = Array.from({ length: MARBLES }, (_, index) => {
    const marble = shower.appendChild(badge(colours[index % colours.length]));
    const x = Math.random() * 100;
    const peak = Math.random() * 45;
    const frames = [
      { left: "50%", top: "60%", opacity: 0, easing: "ease-out" },
      { left: `${(x + 50) / 2}%`, top: `${peak}%`, opacity: 1, easing: "ease-in" },
      { left: `${x}%`, top: "105%", opacity: 1, transform: `rotate(${x * 8 - 400}deg)` },
    ];
    return marble.animate(frames, { duration: 1900, delay: index * 40, fill: "both" }).finished;
  });
  Promise.allSettled(falls).then(() => shower.remove());
}
