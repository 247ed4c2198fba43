/** The front page's part about this device: whether it works offline, how safe its games are, and their file. */

import { ApiError, send } from "../transport/api.js";
import { attempt, openSheet } from "../ui/dialog.js";
import { button, fill, h, refill } from "../ui/dom.js";
import { fileButton, saveAs } from "../ui/files.js";
import { following } from "../ui/keep-current.js";
import { sendWithProgress } from "../ui/progress.js";
import { t } from "../ui/words.js";
import { Progress } from "./banner.js";
import { checkForUpdate, update } from "./installing.js";
import { changes, status } from "./status.js";

export { freshRooms, rememberedRooms } from "./room-list.js";

/** @typedef {{added: number, updated: number, known: number, copied: number, damaged: number[], cut_short: boolean}} Opened */

const ROUTE = "/saved-games";
const MOST_BYTES = 128 * 2 ** 20;
const LONGEST_LAST_LINE = 200;

/** One line, for the top of the page. */
export function readiness() {
  const element = h("div", { class: "readiness", role: "status" });
  const progress = new Progress();
  let shown = "";
  checkForUpdate();
  return following(changes, element, () => {
    const isLoading = status.offline === "later" && ["downloading", "starting"].includes(status.python);
    const look = JSON.stringify([isLoading, status.offline, status.update]);
    progress.draw();
    if (look === shown) return;
    shown = look;
    element.dataset.offline = status.offline;
    if (isLoading) return fill(element, progress.element);
    if (status.update === "none")
      return fill(element, status.offline !== "later" && t(`device.offline.${status.offline}`));
    refill(element, h("span", {}, t(`device.update.${status.update}`)), button("update", t("device.update"), update));
  });
}

/** @param {() => unknown} onOpened */
export function gamesOnThisDevice(onOpened) {
  const safety = h("p");
  following(changes, safety, () => fill(safety, status.storage !== "unknown" && t(`device.storage.${status.storage}`)));
  const buttons = [
    button("save-games", t("device.save"), () => attempt(saveGames)),
    fileButton("open-games", t("device.open"), (file) => attempt(() => openGames(file)).then(onOpened)),
  ];
  return h(
    "section",
    { class: "stack this-device" },
    h("h2", {}, t("device.title")),
    safety,
    h("div", { class: "row" }, ...buttons),
    h("p", {}, t("device.no_server"), " ", h("a", { href: "licences.txt" }, t("device.licences"))),
  );
}

async function saveGames() {
  const { body } = openSheet(t("device.save"), h("progress", { "aria-label": t("device.saving") }));
  const file = await send("GET", ROUTE, {}, (response) => response.blob()).finally(() => fill(body));
  const today = new Date().toLocaleDateString("sv");
  const name = `aggie-games-${today}.jsonl`;
  const save = () => saveAs(file, name);
  save();
  const lastLine = (await file.slice(-LONGEST_LAST_LINE).text()).trim().split("\n").at(-1);
  const count = JSON.parse(String(lastLine)).left_out;
  const warnings = [count > 0 && t("device.left_out", { count }), file.size > MOST_BYTES && t("device.too_large")];
  const said = [
    h("p", {}, t("device.saved", { name })),
    ...warnings.map((text) => text && h("p", { class: "warning" }, text)),
  ];
  // A browser may block a download that begins long after the tap.
  fill(body, ...said, button("save-again", t("device.save_again"), save));
}

/** @param {File} file */
async function openGames(file) {
  const { body } = openSheet(t("device.open"));
  if (file.size > MOST_BYTES) throw new ApiError(413, { code: "too_large", message: "" });
  /** @type {Opened} */
  const opened = await sendWithProgress(body, t("device.opening"), "POST", ROUTE, { body: file });
  const { added, updated, known, copied, damaged } = opened;
  const counts = { added, updated, known, copied, damaged: damaged.length };
  const sentences = Object.entries(counts).map(([what, count]) => count > 0 && t(`device.opened.${what}`, { count }));
  const said = [...sentences, opened.cut_short && t("device.opened.cut_short")].filter(Boolean);
  fill(body, ...(said.length ? said : [t("device.opened.nothing")]).map((sentence) => h("p", {}, sentence)));
}
