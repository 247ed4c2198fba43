/** A position in an address. Its rules are the query, and the rest follows the #, as in #turn=a&roll=6&a=…. */

import { here } from "../ui/address.js";
import { linkTo, parsed } from "./links.js";

/** @typedef {{position: Position, roll: number[], colours: string[]}} Scene `colours` are in playing order */

/**
 * @param {Scene} scene
 * @param {HouseRules["title"]} [title]
 * @param {string | null} [room] to go back to
 */
export function refereeLink({ position, roll, colours }, title, room) {
  const { game, rules, marbles, ...others } = position;
  const everything = { ...others, roll: roll.join(), ...marbles, colours: colours.join() };
  const fields = Object.entries(everything).filter(([, value]) => value);
  /** @param {unknown} value */
  const written = (value) =>
    typeof value === "object" && !Array.isArray(value) ? JSON.stringify(value) : String(value);
  const hash = new URLSearchParams(fields.map(([name, value]) => [name, written(value)]));
  return `${linkTo("referee", { game, rules: room ? { ...rules, room } : rules, title })}#${String(hash).replaceAll("%2C", ",")}`;
}

/**
 * Whether the address asks about the asker's own board: it leads from a room and names no marble, or it is bare.
 * @param {BoardInfo} info
 */
export function leavesTheMarblesOpen({ seats }) {
  const { search, hash } = here();
  const fields = new URLSearchParams(hash.slice(1));
  return new URLSearchParams(search).has("room") ? !seats.some((seat) => fields.has(seat)) : !search && !hash;
}

/**
 * What the address leaves out is as at the start. The server judges the rest.
 * @param {BoardInfo} info
 * @param {string[]} allColours the likeliest first
 * @returns {Scene}
 */
export function sceneInAddress({ start, seats }, allColours) {
  const { roll = "", colours = "", ...fields } = Object.fromEntries(new URLSearchParams(here().hash.slice(1)));
  const marbles = Object.fromEntries(seats.map((seat) => [seat, fields[seat]?.split(",") ?? start.marbles[seat]]));
  const others = Object.entries(fields).flatMap(([name, text]) => (seats.includes(name) ? [] : [[name, parsed(text)]]));
  /** @type {Position} */
  const position = { ...start, ...Object.fromEntries(others), marbles };
  const known = colours.split(",").filter((colour) => allColours.includes(colour));
  return { position, roll: roll ? roll.split(",").map(Number) : [], colours: [...new Set([...known, ...allColours])] };
}
