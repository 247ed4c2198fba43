/** The TV view, which shows its tools only while someone is at its controls. */

import { onLeaving, visit } from "../transport/visit.js";
import { stayAwake } from "../ui/wakefulness.js";

const TOOLS_MILLISECONDS = 8000;

/** @param {HTMLElement} main */
export function becomeTv(main) {
  const { classList } = document.documentElement;
  let timer = 0;
  const wake = () => {
    classList.remove("untouched");
    clearTimeout(timer);
    timer = setTimeout(() => classList.add("untouched"), TOOLS_MILLISECONDS);
  };
  const options = { signal: visit() };
  // A finger counts once it is lifted, or it would press the tool that appears under it.
  main.addEventListener("click", wake, options);
  addEventListener("pointermove", ({ pointerType }) => pointerType !== "touch" && wake(), options);
  addEventListener("keydown", wake, options);
  addEventListener("focusin", ({ target }) => target instanceof Element && target.matches(".icon") && wake(), options);
  classList.add("tv", "untouched");
  stayAwake();
  onLeaving(() => {
    clearTimeout(timer);
    classList.remove("tv", "untouched");
  });
}
