/** Type in what real dice show. */

import { die, FACES } from "../board/dice.js";
import { button, fill, h } from "../ui/dom.js";
import { t } from "../ui/words.js";

/** @import { LiveTable } from "./live-table.js" */

/**
 * @param {LiveTable} table
 * @param {Seat} seat
 * @param {boolean} disabled
 */
export function dicePad(table, seat, disabled) {
  const count = table.board.info.dice;
  const legend = h("legend", { "aria-live": "polite" });
  const ask = () => {
    const face = table.typing?.faces.at(-1);
    if (!face) return fill(legend, t("turn.type_roll", { count }));
    const retype = button("retype", t("turn.retype"), () => type([]), { class: "link" });
    return fill(legend, t("turn.type_other", { face }), " ", retype);
  };
  /** @param {number[]} faces */
  const type = (faces) => {
    table.typing = { seat, faces };
    if (faces.length === count) return table.act({ action: "roll", seat, roll: faces });
    if (!faces.length) keys[0].focus();
    ask();
  };
  const keys = FACES.map((face) => {
    const press = () => type([...(table.typing?.faces ?? []), face]);
    return button(`face-${face}`, die(face), press, { "aria-label": String(face), disabled });
  });
  return h("fieldset", { class: "pad" }, ask(), ...keys);
}
