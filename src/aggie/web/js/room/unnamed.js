/** Whoever gave no name goes by their colour, in each reader's own language. */

import { language } from "../ui/words.js";

/** @typedef {{translated_names: Record<string, Record<string, string>>}} WithTranslations */

/**
 * @param {WithTranslations} room
 * @param {string} name a player's
 */
export const shownName = ({ translated_names }, name) => translated_names[name]?.[language] ?? name;

/**
 * @param {WithTranslations} room
 * @param {string} name a player's, as it is shown
 */
export const goesByColour = ({ translated_names }, name) =>
  Object.values(translated_names).some((names) => names[language] === name);

/**
 * @template {{name: string | null}} T
 * @param {WithTranslations} room
 * @param {T} person
 * @returns {T}
 */
export const withShownName = (room, person) => ({ ...person, name: person.name && shownName(room, person.name) });

/**
 * @param {Room} room
 * @returns {Room}
 */
export function withShownNames(room) {
  /** @type {<T extends {name: string | null}>(person: T) => T} */
  const shown = (person) => withShownName(room, person);
  return {
    ...room,
    players: room.players.map(shown),
    results: room.results.map((result) => ({ ...result, players: result.players.map(shown) })),
    pause: room.pause && shown(room.pause),
  };
}
