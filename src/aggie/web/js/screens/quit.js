/** The owner's way to stop Aggie, which as an app has no window of its own. */

import { call } from "../transport/api.js";
import { network } from "../transport/network.js";
import { endVisit } from "../transport/visit.js";
import { closeSheet, confirmFirst } from "../ui/dialog.js";
import { button, fill, h } from "../ui/dom.js";
import { t } from "../ui/words.js";

/** @param {HTMLElement} main */
export function quitButton(main) {
  const ask = () => confirmFirst(t("quit.question"), t("quit.button"), () => quit(main));
  return network.door.can_open && button("quit", t("quit.button"), ask);
}

/** @param {HTMLElement} main */
async function quit(main) {
  await call("POST", "/quit");
  endVisit();
  closeSheet();
  const heading = h("h1", { tabindex: -1 }, t("quit.done"));
  fill(main, h("div", { class: "page" }, heading, h("p", {}, t("quit.afterwards"))));
  heading.focus();
}
