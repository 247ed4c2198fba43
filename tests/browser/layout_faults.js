// What a person could not read or press on the page as it stands. `next` selects what must be whole and in view.
(next) => {
  const faults = new Set();
  const root = document.querySelector("dialog") ?? document.querySelector("main");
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
    !element.closest("svg, option") &&
    ancestors(element).every((one) => styleOf(one).clipPath === "none");
  const frames = (element) =>
    ancestors(element).filter((one) => one !== document.body && styleOf(one).overflowY !== "visible");
  // Touch screens draw no scroll bars, so the panel must show its button. Pages and sheets are expected to scroll.
  const showsItScrolls = (frame) =>
    frame.matches(".scroller") ? frame.nextElementSibling.checkVisibility() : frame.matches(".sheet-body, .chat");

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
    const isScrolledUnder = top && scrollY > 0 && ancestors(top).some((one) => styleOf(one).position === "sticky");
    const own = element.closest("label") ?? element;
    if (top && !own.contains(top) && !top.contains(element) && !isScrolledUnder) faults.add(`covered: ${name}`);
    return isInView;
  }

  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const text = texts.currentNode;
    const element = text.parentElement;
    if (!isShown(element)) continue;
    const holder = element.closest("button, .button, .player, .banner, .tray, li")?.getBoundingClientRect();
    for (const { 0: word, index } of text.data.matchAll(/[\p{L}\p{N}]+/gu)) {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const [box, ...rest] = range.getClientRects();
      const name = `"${text.data.slice(0, 40)}"`;
      // A font's own box is taller than its line.
      const give = box.height / 6;
      if (rest.length && element.closest("h1, h2, h3, button, .button, legend")) faults.add(`broken word: ${word}`);
      if (holder && !(isAcross(box, holder) && isWithin(box, holder, give))) faults.add(`spills over: ${name}`);
      check(element, box, name, give);
    }
  }

  const ruler = document.createElement("canvas").getContext("2d");
  for (const control of [...root.querySelectorAll("button:not(.link), a, input, select, summary, .qr")].filter(isShown)) {
    const name = control.dataset.do ?? control.textContent;
    check(control, control.getBoundingClientRect(), name, 1);
    if (!control.matches("select")) continue;
    const { font, paddingLeft, paddingRight, whiteSpace } = getComputedStyle(control);
    const label = control.selectedOptions[0].text;
    const room = control.clientWidth - Number.parseFloat(paddingLeft) - Number.parseFloat(paddingRight);
    ruler.font = font;
    const pieces = whiteSpace === "normal" ? label.split(" ") : [label];
    if (pieces.some((piece) => ruler.measureText(piece).width > room)) faults.add(`answer cut: ${label}`);
  }

  const wanted = next && root.querySelector(next);
  if (next && !(wanted && isShown(wanted) && check(wanted, wanted.getBoundingClientRect(), next, 1))) {
    faults.add(`not in view: ${next}`);
  }
  return [...faults];
};
