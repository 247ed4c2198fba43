/** The rules in force, as the server words them for this table's options. */

import { openSheet } from "../ui/dialog.js";
import { h, link } from "../ui/dom.js";
import { t } from "../ui/words.js";
import { sharingButtons } from "./sharing.js";

/**
 * @param {BoardInfo} info
 * @param {{title?: string | null, colours: string[]}} ours
 * @param {string} [wanted] the rule to show first
 */
export function openRules({ game, summary, chosen }, ours, wanted) {
  const rules = [...new Set(summary.map((remark) => remark.rule))].map((rule) => {
    const sentences = summary.filter((remark) => remark.rule === rule).map(({ key, values }) => t(key, values));
    return h(
      "li",
      { "aria-current": rule === wanted && "true", tabindex: -1 },
      h("h3", {}, h("small", {}, rule), " ", t(`rule.${rule}`)),
      h("p", {}, sentences.join(" ")),
    );
  });
  const isStandard = Object.keys(chosen).length === 0;
  const href = isStandard ? `/learn/${game}` : `/learn/${game}?from=house-rules`;
  const lessons = link(href, t(isStandard ? "home.learn" : "lesson.standard"));
  const sharing = sharingButtons(() => ({ game, rules: chosen, ...ours }));
  const buttons = h("div", { class: "menu" }, lessons, ...sharing);
  openSheet(ours.title || t("rules.title"), h("ul", { class: "rules" }, ...rules), buttons);
  rules.find((rule) => rule.hasAttribute("aria-current"))?.focus();
}
