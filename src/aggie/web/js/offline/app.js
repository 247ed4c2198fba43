/** The page as an app with no server: one document, one Python, and screens that come and go. */

import { transport } from "../transport/host.js";
import { endVisit } from "../transport/visit.js";
import { showAfresh } from "../ui/address.js";
import { closeSheet } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { followHostedTable } from "../ui/pace.js";
import { letSleep } from "../ui/wakefulness.js";
import { showBanners } from "./banner.js";
import { fetchFromPython, PythonSocket } from "./calls.js";
import { keepTheApp } from "./installing.js";
import { askForPersistence } from "./persistence.js";
import { startPython } from "./python.js";
import { readyAnswer } from "./ready-answers.js";
import { keepRoomListFresh } from "./room-list.js";
import { setStatus } from "./status.js";

/** @import { Site } from "../transport/host.js" */

/**
 * @param {Site} site
 * @param {() => Promise<void>} showScreen
 */
export function startApp(site, showScreen) {
  transport.fetch = (path, request) => readyAnswer(site, path, request) ?? fetchFromPython(path, request);
  transport.socket = (path) => new PythonSocket(path);
  startPython(site);
  showBanners();
  keepTheApp();
  askForPersistence();
  keepRoomListFresh();
  addEventListener("hashchange", () => {
    leaveScreen();
    showScreen().catch(reportMissingPart);
  });
  // A link to the screen that is showing changes no address.
  addEventListener("click", ({ target }) => {
    if (target instanceof Element && target.closest("a")?.href === location.href) showAfresh();
  });
  showScreen();
}

function leaveScreen() {
  endVisit();
  closeSheet();
  letSleep();
  followHostedTable(0);
  document.title = "Aggie";
  document.documentElement.classList.remove("tv");
  document.querySelector("main")?.replaceWith(h("main"));
  scrollTo(0, 0);
}

/**
 * Each browser words it differently when a screen's module cannot be fetched, but all name the module.
 * @param {unknown} error
 */
function reportMissingPart(error) {
  if (error instanceof TypeError && /module/i.test(String(error))) setStatus({ python: "failed" });
  throw error;
}
