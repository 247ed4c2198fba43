/** The host for a page with no server: Python in a worker, and the games in this browser. */

import { host } from "../transport/host.js";
import { showBanners } from "./banner.js";
import { fetchFromPython, PythonSocket } from "./calls.js";
import { keepTheApp } from "./installing.js";
import { askForPersistence } from "./persistence.js";
import { startPython } from "./python.js";
import { readyAnswer } from "./ready-answers.js";
import { keepRoomListFresh } from "./room-list.js";

/**
 * What `aggie site` writes into the page.
 * @typedef {object} Site
 * @property {Record<string, {url: string, bytes: number}>} python its files, by name
 * @property {Record<string, string>} answers the addresses of those that are ready made, by request
 */

/** @param {Site} site */
export function hostInThisBrowser(site) {
  host.can = {
    invite: false,
    chat: false,
    notify: false,
    print: false,
    openDoors: false,
    dropOut: false,
    keepGamesInBrowser: true,
  };
  host.wording = ".on_this_device";
  host.fetch = (path, request) => readyAnswer(site, path, request) ?? fetchFromPython(path, request);
  host.socket = (path) => new PythonSocket(path);
  // A plain file host knows no such paths as /r/ID, so they follow a #.
  host.hrefTo = (path) => `#${path}`;
  host.path = () => location.hash.replace(/^(#\/?)?/, "/");
  startPython(site);
  showBanners();
  keepTheApp();
  askForPersistence();
  keepRoomListFresh();
}
