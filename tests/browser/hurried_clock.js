// The page sees a second pass before each real press, unless it is meant as a double tap.
// A timer that is listed in `waitsToSkip`, by its milliseconds, runs out at once.
(() => {
  const clock = { isDoubleTapping: false, waitsToSkip: [] };
  let gained = 0;
  const postdate = (press) => {
    if (press.isTrusted && !clock.isDoubleTapping) gained += 1000;
    Object.defineProperty(press, "timeStamp", { value: press.timeStamp + gained });
  };
  addEventListener("pointerdown", postdate, { capture: true });

  const wait = setTimeout;
  window.setTimeout = (work, delay, ...rest) => {
    const place = clock.waitsToSkip.indexOf(delay);
    if (place >= 0) clock.waitsToSkip.splice(place, 1);
    return wait(work, place >= 0 ? 0 : delay, ...rest);
  };
  window.hurriedClock = clock;
})();
