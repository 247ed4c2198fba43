/** Start the screen that the address names. */

import { callWithRetries } from "./base/api.js";
import { fill, h } from "./base/dom.js";
import { tidyAddress } from "./base/links.js";
import { applyTheme } from "./base/prefs.js";
import { explain, loadWords, t } from "./base/words.js";
import { sharedDefinitions } from "./board/symbols.js";

/** @type {Record<string, () => Promise<{show: (main: HTMLElement, ...path: string[]) => Promise<unknown>}>>} */
const SCREENS = {
  "": () => import("./screens/home.js"),
  new: () => import("./screens/setup.js"),
  learn: () => import("./screens/lessons.js"),
  referee: () => import("./screens/referee.js"),
  replay: () => import("./screens/replay.js"),
  r: () => import("./screens/room.js"),
  t: () => import("./screens/table.js"),
};

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
tidyAddress();
const [screen, ...path] = location.pathname.slice(1).split("/");

applyTheme();
document.body.append(sharedDefinitions());
// A page that comes back from the browser's history would show a game as it used to be.
addEventListener("pageshow", (event) => event.persisted && location.reload());
try {
  const [{ show }] = await Promise.all([SCREENS[screen](), loadWords(), callWithRetries("POST", "/device")]);
  await show(main, ...path);
} catch (error) {
  const home = h("a", { class: "button primary", href: "/" }, t("menu.home"));
  fill(main, h("div", { class: "page" }, h("h1", {}, explain(error)), h("p", {}, home)));
}
