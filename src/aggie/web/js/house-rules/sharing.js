/** Take house rules away: as a link, a file, a printed sheet or a board. */

import { host } from "../transport/host.js";
import { askAddress, mayUseTheCoach } from "../transport/network.js";
import { attempt, openSheet } from "../ui/dialog.js";
import { button, h } from "../ui/dom.js";
import { choice, form, textField } from "../ui/fields.js";
import { download } from "../ui/files.js";
import { explainedLinkField } from "../ui/links.js";
import { language, t } from "../ui/words.js";
import { linkTo } from "./links.js";

const LETTER_COUNTRIES = ["US", "CA", "MX", "PH"];
const EXTENSIONS = { colour: "pdf", template: "pdf", svg: "svg", dxf: "dxf" };
const EXAMPLES = { a4: { size: "450 mm", marble: "16 mm" }, letter: { size: "18 in", marble: "5/8 in" } };

/** @typedef {HouseRules & Pick<Schemas["Sheet"], "colours">} Printable */

function usualPaper() {
  const country = new Intl.Locale(navigator.language).maximize().region ?? "";
  return LETTER_COUNTRIES.includes(country) ? "letter" : "a4";
}

/** @type {(houseRules: HouseRules, extension: string) => string} */
const fileName = ({ game, title }, extension) => `${title?.trim() || t(`game.${game}`)}.${extension}`;

/** @param {() => Printable} current */
export function sharingButtons(current) {
  const printRules = () => {
    const body = { ...current(), language, paper: usualPaper() };
    return download("POST", "/print/rules", { body }, fileName(body, "pdf"));
  };
  const printing = [
    button("print-rules", t("share.print_rules"), () => attempt(printRules)),
    button("print-board", t("share.print_board"), () => openBoardOrder(current())),
  ];
  if (!mayUseTheCoach()) return [];
  return [...(host.can.print ? printing : []), button("share", t("share.title"), () => openSharing(current()))];
}

/** @param {Printable} houseRules */
async function openSharing(houseRules) {
  await askAddress();
  const save = () =>
    download("POST", "/rule-file", { body: { ...houseRules, language } }, fileName(houseRules, "toml"));
  openSheet(
    t("share.title"),
    h("p", {}, t("share.how")),
    explainedLinkField("rules-link", t("invite.link"), linkTo("new", houseRules)),
    button("save-rules", t("share.save"), () => attempt(save)),
  );
}

/** @param {Printable} houseRules */
function openBoardOrder(houseRules) {
  const order = { kind: /** @type {keyof typeof EXTENSIONS} */ ("colour"), paper: usualPaper() };
  const examples = EXAMPLES[usualPaper()];
  const size = textField("size", t("share.size", examples), { placeholder: t("share.automatic") });
  const marble = textField("marble", t("share.marble"), { value: examples.marble });
  const hole = textField("hole", t("share.hole"), { placeholder: t("share.automatic") });
  /** @type {(name: "kind" | "paper", values: string[]) => HTMLElement} */
  const pick = (name, values) =>
    choice(
      name,
      t(`share.${name}`),
      values.map((value) => [value, t(`share.${name}.${value}`)]),
      order[name],
      (value) => Object.assign(order, { [name]: value }),
    );
  const make = () => {
    const lengths = {
      size: size.input.value.trim() || null,
      marble: marble.input.value.trim() || null,
      hole: hole.input.value.trim() || null,
    };
    const body = { ...houseRules, ...order, ...lengths, language };
    return download("POST", "/print/board", { body }, fileName(houseRules, EXTENSIONS[order.kind]));
  };
  openSheet(
    t("share.print_board"),
    form(
      { class: "stack" },
      () => attempt(make),
      pick("kind", Object.keys(EXTENSIONS)),
      size.element,
      marble.element,
      hole.element,
      pick("paper", ["a4", "letter", "one-sheet"]),
      h("button", { class: "primary", "data-do": "make" }, t("share.make")),
    ),
  );
}
