/** House rules in an address, as in ?title=Ours&players=2. */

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
 * The server judges what is found, as it does any rules.
 * @param {string} game
 * @returns {HouseRules}
 */
export function rulesInAddress(game) {
  const { title = "", room: _, ...options } = Object.fromEntries(new URLSearchParams(location.search));
  return {
    game,
    title,
    rules: Object.fromEntries(Object.entries(options).map(([name, text]) => [name, parsed(text)])),
  };
}

/** @param {string} text */
export function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}
