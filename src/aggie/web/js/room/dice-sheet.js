/** "Are these dice fair?": each player's rolls beside what fair dice do, and the check. */

import { die, FACES } from "../board/dice.js";
import { badge } from "../board/symbols.js";
import { nameOf } from "../table/narrate.js";
import { callWithRetries } from "../transport/api.js";
import { sleep } from "../transport/visit.js";
import { attempt, openSheet } from "../ui/dialog.js";
import { button, h, redraw, svg } from "../ui/dom.js";
import { download } from "../ui/files.js";
import { keepCurrent } from "../ui/keep-current.js";
import { language, t } from "../ui/words.js";
import { roomScreenShowing } from "./showing.js";

/** @import { LiveTable } from "../table/live-table.js" */

// Bots can roll faster than the server lets anyone ask for the tallies.
const BETWEEN_REPORTS = 1000;

/** @param {LiveTable} opener */
export function openDice(opener) {
  const { body } = openSheet(t("dice.title"));
  const roomScreen = roomScreenShowing();
  const table = () => (roomScreen ? roomScreen.table : opener);
  const draw = async () => {
    const shown = table();
    redraw(body, shown ? await diceAt(shown) : [h("p", {}, t("dice.none"))]);
    await sleep(BETWEEN_REPORTS);
  };
  return keepCurrent(body, () => [table()?.id, table()?.state.version], draw);
}

/**
 * @param {LiveTable} table
 * @returns {Promise<Child[]>}
 */
async function diceAt(table) {
  const { status, commitment, seats, departures } = table.state;
  const report = await callWithRetries("GET", "/tables/{table_id}/dice", { table_id: table.id });
  const verdict = ["finished", "abandoned"].includes(status) ? await table.verdict() : null;
  const unchecked = commitment ? "check.later" : "check.typed";
  const fairness = verdict ? t(verdict.key, verdict.values) : t(unchecked);
  /** @param {Seat} seat */
  const changedHands = (seat) => departures.some((one) => one.seat === seat);
  return [
    h("p", { class: verdict && (verdict.sound ? "verdict" : "warning") }, fairness),
    verdict?.hasOpeningRolls && h("p", {}, t("dice.opening")),
    h("p", {}, t("dice.band")),
    ...Object.entries(report.seats).map(([seat, tally]) =>
      tallyOf(seats[seat], tally, report.wanted, changedHands(seat)),
    ),
    commitment && h("p", {}, t("check.limits"), " ", t("check.commitment"), " ", h("code", {}, commitment)),
    recordButton(table.id),
  ];
}

/** @param {string} table */
export function recordButton(table) {
  const save = () =>
    download("GET", "/tables/{table_id}/record", { table_id: table }, `aggie-${table.slice(0, 6)}.jsonl`);
  return button("save-record", t("dice.record"), () => attempt(save));
}

/**
 * @param {Seated} occupant
 * @param {SeatDice} tally
 * @param {number[]} wanted
 * @param {boolean} changedHands
 */
function tallyOf(occupant, { rolls, faces, normal: [low, high], longest_miss, one_game_in }, wanted, changedHands) {
  const heading = h("h3", {}, badge(occupant.colour), h("bdi", {}, nameOf(occupant)));
  if (!rolls) return h("section", { class: "tally" }, heading, h("p", {}, t("dice.none")));
  const scale = 100 / Math.max(high, ...faces);
  const bars = FACES.map((face, index) => {
    const count = faces[index];
    const bar = svg(
      "svg",
      { class: "bar", viewBox: "0 0 10 100", preserveAspectRatio: "none" },
      svg("rect", { class: "band", width: 10, y: 100 - high * scale, height: (high - low) * scale }),
      svg("rect", { class: "count", x: 3, width: 4, y: 100 - count * scale, height: count * scale }),
    );
    return h("div", { role: "img", "aria-label": t("dice.face", { face, count }) }, String(count), bar, die(face));
  });
  const dice = faces.reduce((sum, count) => sum + count);
  const outside = FACES.filter((_, index) => faces[index] < low || faces[index] > high);
  const odds = t(one_game_in > 1 ? "dice.odds" : "dice.common", { games: one_game_in.toLocaleString(language) });
  return h(
    "section",
    { class: `tally ${occupant.colour}` },
    heading,
    changedHands && h("small", {}, t("dice.whole_seat")),
    h("div", { class: "bars" }, ...bars),
    h(
      "p",
      {},
      `${t(dice > rolls ? "dice.throws" : "dice.rolls", { count: rolls, dice, low, high })} `,
      `${outside.length ? t("dice.outside", { faces: outside.join(", ") }) : t("dice.inside")} `,
      longest_miss > 0 && `${t("dice.misses", { count: longest_miss, faces: wanted })} ${odds}`,
    ),
  );
}
