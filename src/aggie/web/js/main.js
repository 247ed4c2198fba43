/** Start the screen that the address names. */

import { sharedDefinitions } from "./board/symbols.js";
import { callWithRetries } from "./transport/api.js";
import { hasServer, site } from "./transport/host.js";
import { askAddress } from "./transport/network.js";
import { duringThisVisit } from "./transport/visit.js";
import { here } from "./ui/address.js";
import { fill, h, link } from "./ui/dom.js";
import { tidyAddress } from "./ui/links.js";
import { applyTheme } from "./ui/prefs.js";
import { explain, loadWords, t } from "./ui/words.js";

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

async function showScreen() {
  const main = /** @type {HTMLElement} */ (document.querySelector("main"));
  const [name, ...path] = here().pathname.slice(1).split("/");
  const screen = SCREENS[Object.hasOwn(SCREENS, name) ? name : ""];
  try {
    const introduction = hasServer && callWithRetries("POST", "/device");
    const [{ show }] = await duringThisVisit(Promise.all([screen(), loadWords(), introduction, askAddress()]));
    await show(main, ...path);
  } catch (error) {
    const home = link("/", t("menu.home"), { class: "button primary" });
    fill(main, h("div", { class: "page" }, h("h1", {}, explain(error)), h("p", {}, home)));
  }
}

tidyAddress();
applyTheme();
document.body.append(sharedDefinitions());
// A page that comes back from the browser's history would show a game as it used to be.
addEventListener("pageshow", (event) => event.persisted && location.reload());
if (site) (await import("./offline/app.js")).startApp(site, showScreen);
else await showScreen();
