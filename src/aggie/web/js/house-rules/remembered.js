/** The house rules that this browser last used for each game, so that the referee knows them. */

import { loadLocal, saveLocal } from "../base/storage.js";

/** @returns {Record<string, HouseRules>} */
export const rememberedRules = () => loadLocal("house-rules", {});

/** @param {HouseRules} houseRules */
export function rememberRules({ game, rules, title }) {
  saveLocal("house-rules", { ...rememberedRules(), [game]: { game, rules, title } });
}
