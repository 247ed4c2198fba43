/** House rules in an address, as in ?title=Ours&players=2. */

import { here } from "../ui/address.js";
import { toast } from "../ui/dialog.js";
import { t } from "../ui/words.js";

const ADDED_BY_OTHER_SITES = /^(utm_|mc_|_|ref|si$|igsh|source$)|id$/i;

/**
 * @param {string} screen
 * @param {HouseRules} houseRules
 */
export function linkTo(screen, { game, rules = {}, title }) {
  const query = new URLSearchParams(title ? { title } : {});
  for (const [name, value] of Object.entries(rules)) {
    query.set(name, typeof value === "string" ? value : JSON.stringify(value));
  }
  return `/${screen}/${game}?${query}`;
}

/**
 * The server judges the answers, as it does any rules. A name that is no option costs only itself.
 * @param {Offer} offer
 * @param {string} game
 * @returns {HouseRules | null} null if the address has no rules
 */
export function rulesInAddress(offer, game) {
  const { title = "", room: _, ...fields } = Object.fromEntries(new URLSearchParams(here().search));
  const options = offer.games.find(({ name }) => name === game)?.options ?? [];
  /** @type {Values} */
  const rules = {};
  for (const [name, text] of Object.entries(fields)) {
    if (options.some((option) => option.name === name)) rules[name] = parsed(text);
    else if (!ADDED_BY_OTHER_SITES.test(name)) toast(t("error.unknown_option", { given: name }));
  }
  return title || Object.keys(rules).length ? { game, title, rules } : null;
}

/** @param {string} text */
export function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}
