// What a person could not read or press on the page as it stands. `next` selects what must be whole and in view.
(next) => {
  const SCROLLING = ".sheet-body, .chat, .pinned, .ending-card";
  const faults = new Set();
  const root = [".pinned:not(:empty)", "dialog", "main"].map((layer) => document.querySelector(layer)).find(Boolean);
  const screen = { left: 0, top: 0, right: document.documentElement.clientWidth, bottom: innerHeight };
  const onceEach = (work, known = new Map()) => (key) => (known.has(key) ? known : known.set(key, work(key))).get(key);
  const ancestors = onceEach((element) => (element ? [element, ...ancestors(element.parentElement)] : []));
  const styleOf = onceEach((element) => {
    const { clipPath, overflowY, position } = getComputedStyle(element);
    return { clipPath, overflowY, position };
  });
  const isAcross = (box, frame) => box.left >= frame.left - 1 && box.right <= frame.right + 1;
  const isWithin = (box, frame, give = 1) => box.top >= frame.top - give && box.bottom <= frame.bottom + give;
  const isShown = (element) =>
    element.checkVisibility() &&
    !element.closest("svg, option, .toasts, .on-board") &&
    ancestors(element).every((one) => styleOf(one).clipPath === "none");
  // Nothing clips what is fixed to the screen.
  const frames = onceEach((element) => {
    if (element === document.body) return [];
    const { overflowY, position } = styleOf(element);
    return [...(overflowY === "visible" ? [] : [element]), ...(position === "fixed" ? [] : frames(element.parentElement))];
  });
  // Touch screens draw no scroll bars, so the panel must show its button. Pages and sheets are expected to scroll.
  const showsItScrolls = (frame) =>
    frame.matches(".scroller") ? frame.nextElementSibling.checkVisibility() : frame.matches(SCROLLING);
  const isStuck = (element) => scrollY > 0 && ancestors(element).some((one) => styleOf(one).position === "sticky");

  function check(element, box, name, give) {
    let isInView = true;
    for (const frame of frames(element)) {
      const edges = frame.getBoundingClientRect();
      if (!isAcross(box, edges)) faults.add(`cut at the side: ${name}`);
      if (!isInView || isWithin(box, edges, give)) continue;
      isInView = false;
      if (!showsItScrolls(frame)) faults.add(`cut: ${name}`);
    }
    if (!isAcross(box, screen)) faults.add(`off the side: ${name}`);
    if (isInView && !isWithin(box, screen, give)) {
      isInView = false;
      if (element.closest(".stage, dialog")) faults.add(`off the screen: ${name}`);
    }
    const top = isInView && document.elementFromPoint((box.left + box.right) / 2, (box.top + box.bottom) / 2);
    const own = element.closest("label") ?? element;
    if (top && !own.contains(top) && !top.contains(element) && !isStuck(top)) faults.add(`covered: ${name}`);
    return isInView;
  }

  const lines = [];
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const text = texts.currentNode;
    const element = text.parentElement;
    if (!isShown(element)) continue;
    const holder = element.closest("button, .button, .player, .banner, .tray, li, label")?.getBoundingClientRect();
    const name = `"${text.data.slice(0, 40)}"`;
    const mayBreak = element.closest("bdi, pre, p > b, .commands");
    let line = null;
    for (const { 0: word, index } of text.data.matchAll(/[\p{L}\p{N}]+/gu)) {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const [box, ...rest] = range.getClientRects();
      // A font's own box is taller than its line.
      const give = box.height / 6;
      if (rest.length && !mayBreak) faults.add(`broken word: ${word}`);
      if (holder && !(isAcross(box, holder) && isWithin(box, holder, give))) faults.add(`spills over: ${name}`);
      const isInView = check(element, box, name, give);
      const [top, bottom] = [box.top + give, box.bottom - give];
      if (line?.top !== top) {
        line = { name, element, isInView, top, bottom, left: box.left };
        lines.push(line);
      }
      line.right = box.right;
    }
  }

  const overlap = (one, other) =>
    Math.min(one.right, other.right) - Math.max(one.left, other.left) > 1 &&
    Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > 1;
  const scrollTogether = (one, other) => frames(one.element)[0] === frames(other.element)[0];
  const steadyLines = lines.filter(({ element }) => !isStuck(element));
  steadyLines.forEach((one, index) => {
    for (const other of steadyLines.slice(0, index)) {
      if (!overlap(one, other)) continue;
      if ((one.isInView && other.isInView) || scrollTogether(one, other)) faults.add(`${one.name} over ${other.name}`);
    }
  });

  for (const control of [...root.querySelectorAll("button:not(.link), a, input, select, summary, .qr")].filter(isShown)) {
    const name = control.dataset.do ?? control.textContent;
    check(control, control.getBoundingClientRect(), name, 1);
    // Most browsers would cut its answer short.
    if (control.matches("select") && getComputedStyle(control).opacity !== "0") faults.add(`bare drop-down: ${name}`);
  }

  const lastLine = ".log > p:last-child";
  for (const selector of [next, root.querySelector(lastLine) && lastLine].filter(Boolean)) {
    const wanted = root.querySelector(selector);
    const isInView = wanted && isShown(wanted) && check(wanted, wanted.getBoundingClientRect(), selector, 1);
    if (!isInView) faults.add(`not in view: ${selector}`);
  }
  return [...faults];
};
