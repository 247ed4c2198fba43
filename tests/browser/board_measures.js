/** Lays boards in boxes of a given size, and measures what is drawn, in pixels. */
(async () => {
  const { Board } = await import(new URL("../js/board/board.js", document.querySelector("link[href$='/board.css']").href));
  const COLOURS = ["red", "blue", "yellow", "green", "white", "black"];
  // In the layout's units: the room round a flat board, and the radius of a hole and of a marble.
  const [SHADOW, HOLE, MARBLE] = [0.22, 0.235, 0.43];
  const bySeat = (seats, values) => Object.fromEntries(seats.map((seat, index) => [seat, values[index]]));
  const gap = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

  async function laid(info, [width, height]) {
    const board = new Board(info, bySeat(info.seats, COLOURS), info.seats[0]);
    Object.assign(board.element.style, { position: "fixed", inset: 0, width: `${width}px`, height: `${height}px` });
    document.body.append(board.element);
    await new Promise((resolve) => new ResizeObserver(resolve).observe(board.element));
    const holes = [...board.element.querySelectorAll(".hole")].map((element) => {
      const { a, e, f } = element.getScreenCTM();
      return { element, x: e, y: f, across: a };
    });
    return { board, holes };
  }

  async function holesIn(info, box) {
    const { board, holes } = await laid(info, box);
    const closest = Math.min(...holes.map((hole, index) => Math.min(...holes.slice(0, index).map((one) => gap(hole, one)))));
    // No step stands in front of a hole, and no marble next to it reaches its middle.
    const faces = [...board.element.querySelectorAll(".level")].map((level) => level.querySelector(".outline"));
    const hidden = board.geometry.spots.filter((spot) => {
      const [x, y] = spot.at;
      const rim = [-1, 1].flatMap((side) => [new DOMPoint(x + side * HOLE, y), new DOMPoint(x, y + side * HOLE * 0.7)]);
      return faces.slice(board.geometry.levelOf(spot)).some((face) => rim.some((point) => face.isPointInFill(point)));
    });
    const isCrowded = closest < (MARBLE + HOLE) * holes[0].across;
    const found = {
      box,
      isTilted: board.geometry.tilt.rise > 0,
      closest,
      closestIfFlat: Math.min(...box) / (2 * (info.layout.slabs[0].reach + SHADOW)),
      hidden: [...hidden.map((spot) => spot.hole), ...(isCrowded ? ["behind a marble"] : [])],
    };
    board.element.remove();
    return found;
  }

  return {
    holes: (info, { boxes }) => Promise.all(boxes.map((box) => holesIn(info, box))),

    async names(info, { box, names }) {
      const { board, holes } = await laid(info, box);
      board.showNames(bySeat(info.seats, names), null);
      const plates = [...board.element.querySelectorAll(".nameplate")].map((plate) => {
        const { left, right, top, bottom } = plate.querySelector("rect + rect").getBoundingClientRect();
        const away = ({ x, y }) => Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom));
        const bases = holes.filter(({ element }) => element.matches(".base")).sort((a, b) => away(a) - away(b));
        return {
          seat: plate.dataset.nameOf,
          text: plate.textContent,
          nearestBase: bases[0].element.dataset.seat,
          covers: holes.filter((hole) => away(hole) < MARBLE * hole.across).map(({ element }) => element.dataset.hole),
        };
      });
      board.element.remove();
      return plates;
    },
  };
})();
