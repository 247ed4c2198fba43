/** Being told that it is your turn, and telling someone that it is theirs. */

import { briefName } from "../table/narrate.js";
import { isSlow } from "../table/settings.js";
import { host } from "../transport/host.js";
import { addressForOthers } from "../transport/network.js";
import { attempt, openSheet } from "../ui/dialog.js";
import { button, h, refill } from "../ui/dom.js";
import { toggle } from "../ui/fields.js";
import { fullLink, linkField } from "../ui/links.js";
import { isPushOn, pushObstacle, turnPushOff, turnPushOn } from "../ui/push.js";
import { t } from "../ui/words.js";
import { linkToPlay, openLinks } from "./invite.js";

/** @import { LiveTable } from "../table/live-table.js" */

/**
 * The switch for notices, or why there can be none.
 * @param {boolean} [turnsOn] at once, with the tap that asked for this
 */
export function noticesField(turnsOn = false) {
  const element = h("div", { class: "stack notices-field" });
  /** @param {string | null} failure */
  const draw = (failure) => {
    const obstacle = pushObstacle() ?? failure;
    refill(
      element,
      !pushObstacle() && toggle("notify", t("screen.notify"), isPushOn(), switchTo),
      obstacle && h("p", { role: "status" }, t(`push.${obstacle}`), " ", t("push.instead")),
      isPushOn() && h("small", { role: "status" }, t("push.on")),
    );
  };
  /** @param {boolean} isWanted */
  const switchTo = async (isWanted) => {
    refill(element, h("label", { class: "field" }, t("push.switching"), h("progress")));
    draw((await attempt(async () => (isWanted ? turnPushOn() : turnPushOff()))) ?? null);
  };
  if (turnsOn && !pushObstacle() && !isPushOn()) switchTo(true);
  else draw(null);
  return element;
}

function openNotices() {
  openSheet(t("screen.notify"), noticesField(true));
}

/**
 * The link has the invitation, in case they open it on another device.
 * @param {Room} room
 * @param {Player} player
 */
function openTellThem(room, { name, notified }) {
  return openLinks(t("tell.title", { name }), async () => {
    const path = await linkToPlay(room);
    const text = t("tell.message", { name, game: t(`game.${room.setup.game}`) });
    const url = fullLink(path);
    const whole = encodeURIComponent(`${text} ${url}`);
    // Closing the share sheet counts as a failure. Over plain HTTP there is none.
    const share = () => navigator.share({ text, url }).catch(() => {});
    const ways =
      "share" in navigator
        ? [button("share", t("tell.share"), share, { class: "primary" })]
        : [
            h("a", { class: "button", href: `sms:?&body=${whole}` }, t("tell.text")),
            h("a", { class: "button", href: `mailto:?body=${whole}` }, t("tell.email")),
          ];
    return [
      h("p", {}, t(notified ? "tell.is_notified" : "tell.not_notified", { name })),
      h("p", {}, h("q", {}, text)),
      addressForOthers() && h("div", { class: "menu" }, ...ways),
      linkField("invitation", t("invite.link"), path),
    ];
  });
}

/**
 * For a player whose game waits for someone who may not know it.
 * @param {LiveTable} table
 */
export function whileWaiting({ state, room, settings, seatsHeld }) {
  const occupant = state.seats[state.shown_turn];
  const player = room?.players.find(({ id }) => id === occupant.player);
  const isAnothers = seatsHeld.length > 0 && !seatsHeld.includes(state.shown_turn) && !occupant.bot;
  if (!host.can.invite || !room || !player || !isAnothers || state.plays_itself) return [];
  const isUntold = !player.notified && !player.present;
  const tell = () => openTellThem(room, player);
  return [
    (isSlow(settings) || isUntold) &&
      button("tell", t("tell.title", { name: briefName(occupant) }), tell, { class: "aside" }),
    isSlow(settings) && !isPushOn() && button("notify-me", t("screen.notify"), openNotices, { class: "aside" }),
  ];
}
