/** The door to the internet, for the owner of the computer: opening it, how it stands, and closing it. */

import { askAddress, network, networkChanges, switchDoor } from "../transport/network.js";
import { visit } from "../transport/visit.js";
import { attempt, openSheet, toast } from "../ui/dialog.js";
import { button, h, redraw } from "../ui/dom.js";
import { iconButton, showIcon } from "../ui/icons.js";
import { following } from "../ui/keep-current.js";
import { t } from "../ui/words.js";

const DOWNLOADS = {
  tailscale: "https://tailscale.com/download",
  cloudflare: "https://developers.cloudflare.com/cloudflare-one/connections/connect-networks/downloads/",
};

/** @type {(program: string | null) => () => unknown} */
const switchTo = (program) => () => attempt(() => switchDoor(program));

/** @type {(href: string, label: string, kind?: string) => HTMLElement} */
const outsideLink = (href, label, kind = "") =>
  h("a", { class: `button ${kind}`, href, target: "_blank", rel: "noreferrer" }, label);

export const isDoorClosed = () => network.door.tunnel.state === "closed";

/** Each program, to open the door with or else to install. */
export function waysToOpen() {
  const { programs } = network.door;
  const cards = Object.entries(DOWNLOADS).map(([program, download]) =>
    h(
      "li",
      {},
      h("h3", {}, t(`door.${program}`)),
      h("p", {}, t(`door.${program}.about`)),
      ...(programs.includes(program)
        ? [button(`open-${program}`, t("door.open_with", { name: t(`door.${program}`) }), switchTo(program))]
        : [h("p", { class: "commands" }, t(`door.${program}.steps`)), outsideLink(download, t("door.download"))]),
    ),
  );
  const lookAgain = () => attempt(askAddress).then(() => network.door.programs.length || toast(t("door.none_yet")));
  return [
    h("p", {}, t(programs.length ? "door.choose" : "door.install")),
    h("ul", { class: "cards" }, ...cards),
    programs.length === 0 && button("look-again", t("door.look_again"), lookAgain, { class: "primary" }),
  ];
}

/** For a door that is not closed. */
export function doorCondition() {
  const { state, approval_url, said, program, has_moved } = network.door.tunnel;
  const { can_open, programs } = network.door;
  const others = state === "open" ? [] : programs.filter((other) => other !== program);
  return [
    h("p", { class: state === "down" ? "warning" : "door-state", role: "status" }, t(`door.state.${state}`)),
    state === "opening" && h("progress", { "aria-label": t("door.state.opening") }),
    approval_url && outsideLink(approval_url, t("door.approve"), "primary"),
    has_moved && h("p", { class: "warning" }, t("door.moved")),
    said && h("details", {}, h("summary", {}, t("door.said")), h("pre", { class: "said-by-program" }, said)),
    can_open && state === "down" && button("retry-door", t("door.retry"), switchTo(program)),
    ...others.map((other) =>
      button(`open-${other}`, t("door.open_with", { name: t(`door.${other}`) }), switchTo(other)),
    ),
  ];
}

export const closeDoorButton = () => network.door.can_open && button("close-door", t("door.close"), switchTo(null));

function doorInFull() {
  if (isDoorClosed()) return [h("p", {}, t("door.state.closed"))];
  const { url, lasts } = network.door;
  return [
    ...doorCondition(),
    url && h("p", {}, h("b", {}, url)),
    url && h("p", {}, t("door.who"), " ", !lasts && t("door.address_changes")),
    closeDoorButton(),
  ];
}

/** For the front page. */
export function doorCard() {
  const card = h("section", { class: "stack door" });
  return following(networkChanges, card, () => redraw(card, isDoorClosed() ? [] : doorInFull()));
}

/** Among a table's tools, for as long as the door is not closed. */
export function doorLight() {
  const open = () => {
    const { body, signal } = openSheet(t("door.title"));
    following(networkChanges, body, () => redraw(body, doorInFull()), signal);
  };
  const light = iconButton("door", t("door.title"), open);
  return following(networkChanges, light, () => {
    const { state } = network.door.tunnel;
    light.hidden = state === "closed";
    light.dataset.state = state;
    showIcon(light, "door", t(`door.state.${state}`));
  });
}

/** Say when the door goes down, and whether the old links work once it is back. */
export function announceDoor() {
  let { state, url } = network.door.tunnel;
  const announce = () => {
    const now = network.door.tunnel;
    if (state === "open" && now.state === "down") toast(t("door.state.down"));
    if (url && now.url && now.url !== url) toast(t("door.moved"));
    else if (state === "down" && now.state === "open") toast(t("door.state.open"));
    state = now.state;
    url = state === "closed" ? null : (now.url ?? url);
  };
  networkChanges.addEventListener("change", announce, { signal: visit() });
}
