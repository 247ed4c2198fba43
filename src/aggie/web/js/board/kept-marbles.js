/** The marbles as they were last set out for the referee, so that the next question begins from there. */

import { loadLocal, saveLocal } from "../ui/storage.js";

/**
 * @param {string} place a room's id, or a game's name where there is no room
 * @returns {Position | null}
 */
export const keptMarbles = (place) => loadLocal(`referee.${place}`, null);

/** @type {(place: string, position: Position | null) => void} */
export const keepMarbles = (place, position) => saveLocal(`referee.${place}`, position);
