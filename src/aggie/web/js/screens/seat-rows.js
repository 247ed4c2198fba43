/** Who sits where, and in which colour. */

import { h } from "../base/dom.js";
import { choice, LONGEST_NAME, textField } from "../base/fields.js";
import { prefs } from "../base/prefs.js";
import { t } from "../base/words.js";
import { badge } from "../board/symbols.js";

/** @typedef {{who: string, name: string, colour: string}} Chair `who` is here, open, bot:LEVEL or player:ID */

const USUAL_BOT = "bot:medium";

/**
 * A chair for every colour, in playing order. A game uses as many as it has seats.
 * @param {string[]} colours
 * @param {Room | null} room
 * @returns {Chair[]}
 */
export function chairsFor(colours, room) {
  const taken = Object.entries(room?.setup.seats ?? {}).map(([seat, { player, bot }]) => {
    const who = player ? `player:${player}` : bot ? `bot:${bot}` : "open";
    return { who, name: "", colour: room?.setup.colours[seat] ?? "" };
  });
  const spare = colours.filter((colour) => taken.every((chair) => chair.colour !== colour));
  const chairs = [...taken, ...spare.map((colour) => ({ who: USUAL_BOT, name: "", colour }))];
  if (!room) Object.assign(chairs[0], { who: "here", name: prefs.name });
  return chairs;
}

/**
 * @param {Chair} chair
 * @returns {SeatPlan}
 */
export function seatPlan({ who, name, colour }) {
  const [kind, id] = who.split(":");
  if (kind === "here") return { colour, name: name.trim() || t(`colour.${colour}`) };
  if (kind === "player") return { colour, player: id };
  if (kind === "bot") return { colour, bot: id };
  return { colour };
}

/**
 * @param {Chair[]} chairs changed in place
 * @param {BoardInfo} info
 * @param {Offer} offer
 * @param {Player[]} players
 * @param {() => void} redraw
 */
export function seatRows(chairs, info, offer, players, redraw) {
  /** @type {[string, string][]} */
  const candidates = [
    ...players.map(({ id, name }) => /** @type {[string, string]} */ ([`player:${id}`, name])),
    ["here", t("setup.here")],
    ["open", t("setup.open")],
    ...offer.bots.map((bot) => /** @type {[string, string]} */ ([`bot:${bot}`, t(`setup.bot.${bot}`)])),
  ];
  /** @type {[string, string][]} */
  const colours = offer.colours.map((colour) => [colour, t(`colour.${colour}`)]);
  return info.seats.map((seat, index) => {
    const chair = chairs[index];
    /** @type {(field: "who" | "colour") => (value: string) => void} */
    const set = (field) => (value) => {
      const isUnique = field === "colour" || value.startsWith("player:");
      const rival = isUnique && chairs.find((other) => other[field] === value);
      if (rival) rival[field] = chair[field];
      chair[field] = value;
      redraw();
    };
    const name = textField(`name-${seat}`, t("setup.name"), {
      value: chair.name,
      maxlength: LONGEST_NAME,
      placeholder: t(`colour.${chair.colour}`),
      oninput: () => Object.assign(chair, { name: name.input.value }),
    });
    const team = info.teams.findIndex((members) => members.includes(seat)) + 1;
    const title = t(info.teams[0].length > 1 ? "setup.seat_in_team" : "setup.seat", { number: index + 1, team });
    return h(
      "fieldset",
      { class: "chair" },
      h("legend", {}, badge(chair.colour), title),
      choice(`who-${seat}`, t("setup.who"), candidates, chair.who, set("who")),
      choice(`colour-${seat}`, t("setup.colour"), colours, chair.colour, set("colour")),
      chair.who === "here" && name.element,
    );
  });
}
