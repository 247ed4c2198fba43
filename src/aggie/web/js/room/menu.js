/** The tools beside a board, and the menu behind them. */

import { briefName, nameOf } from "../table/narrate.js";
import { withoutPlays } from "../table/table-feed.js";
import { call, callWithRetries } from "../transport/api.js";
import { host } from "../transport/host.js";
import { mayUseTheCoach } from "../transport/network.js";
import { confirmFirst, notice } from "../ui/dialog.js";
import { button, h, link } from "../ui/dom.js";
import { iconButton } from "../ui/icons.js";
import { t } from "../ui/words.js";
import { openChat } from "./chat.js";
import { openDice } from "./dice-sheet.js";
import { doorLight } from "./door.js";
import { askToDelete, openHistory } from "./history.js";
import { openInvitation } from "./invite.js";
import { openLiveSheet } from "./live-sheet.js";
import { openPeople } from "./people.js";
import { isMember } from "./room-buttons.js";
import { openScreenSettings } from "./screen-settings.js";
import { openSeason } from "./season.js";
import { openTableSettings } from "./settings-sheet.js";

/** @import { RoomScreen } from "./room-screen.js" */
/** @import { TableView } from "../table/live-table.js" */

/**
 * @param {TableView | null} view
 * @param {RoomScreen | null} roomScreen
 */
export function tools(view, roomScreen) {
  return [
    iconButton("menu", t("menu.title"), () => openMenu(view, roomScreen)),
    view?.stage.rulesButton(),
    view && iconButton("again", t("menu.again"), () => view.showAgain()),
    view?.stage.logButton(),
    host.can.chat && roomScreen && iconButton("chat", t("chat.title"), () => openChat(roomScreen)),
    host.can.openDoors && doorLight(),
  ];
}

/**
 * @param {TableView | null} view
 * @param {RoomScreen | null} roomScreen
 */
function openMenu(view, roomScreen) {
  openLiveSheet(roomScreen, t("menu.title"), () => menuContent(roomScreen ? roomScreen.view : view, roomScreen));
}

/**
 * @param {TableView | null} view
 * @param {RoomScreen | null} roomScreen
 */
function menuContent(view, roomScreen) {
  const items = [
    ...(roomScreen ? roomItems(roomScreen) : []),
    view && button("dice", t("dice.title"), () => openDice(view)),
    view &&
      button("position", t("position.title"), () =>
        openLiveSheet(roomScreen, t("position.title"), () => positionInWords(roomScreen?.view ?? view)),
      ),
    button("screen", t("screen.title"), () => openScreenSettings(roomScreen)),
    link("/", t("menu.home")),
  ];
  const endings = view ? endingItems(view).filter(Boolean) : [];
  return [h("div", { class: "menu" }, ...items), endings.length > 0 && h("div", { class: "menu endings" }, ...endings)];
}

/** @param {RoomScreen} roomScreen */
function roomItems(roomScreen) {
  const { room, isTv, view } = roomScreen;
  const isBetweenGames = !["playing", "waiting"].includes(view?.state.status ?? "");
  const mayMoveToTheBoard = room.you.host && !room.real_board && isBetweenGames;
  const otherMode = isTv ? `/r/${room.id}` : `/r/${room.id}/tv`;
  return [
    host.can.invite && isMember(room) && button("invite", t("invite.title"), () => openInvitation(roomScreen.room)),
    roomScreen.mayJoin && button("join", t("join.title"), () => roomScreen.offerToJoin()),
    button("people", t("people.title"), () => openPeople(roomScreen)),
    button("history", t("history.title"), () => openHistory(roomScreen)),
    mayUseTheCoach() && button("season", t("season.title"), () => openSeason(roomScreen)),
    !room.real_board && button("settings", t("settings.title"), () => openTableSettings(roomScreen)),
    mayMoveToTheBoard && link(`/new/${room.setup.game}/real-board?room=${room.id}`, t("board.title")),
    host.can.invite && link(otherMode, t(isTv ? "menu.leave_tv" : "menu.tv")),
  ];
}

/** @param {TableView} view */
function endingItems(view) {
  const isOn = view.state.status === "playing";
  const resignations = view.seatsHeld.map((seat) => {
    const name = briefName(view.state.seats[seat]);
    const label = t("menu.resign", { name });
    const resign = () => unlessOver(view, () => view.act({ action: "resign", seat }));
    return isOn && button("resign", label, () => confirmFirst(t("menu.resign_ask", { name }), label, resign));
  });
  const abandon = () =>
    confirmFirst(t("menu.abandon_ask"), t("menu.abandon"), () =>
      unlessOver(view, () => call("POST", "/tables/{table_id}/abandon", { table_id: view.id })),
    );
  return [
    ...resignations,
    isOn && view.isHost && button("abandon", t("menu.abandon"), abandon),
    view.isHost && button("delete", t("menu.delete"), () => askToDelete(view.id)),
  ];
}

/**
 * The game may have ended while the question was on the screen.
 * @param {TableView} view
 * @param {() => Promise<unknown>} ending
 */
async function unlessOver(view, ending) {
  const { status } = await callWithRetries("GET", "/tables/{table_id}", withoutPlays(view.id));
  return status === "playing" ? ending() : notice(t("turn.ended_first"));
}

/**
 * The whole position in words, for a screen reader.
 * @param {TableView} view
 */
function positionInWords({ state, board }) {
  const seats = Object.entries(state.position.marbles).map(([seat, holes]) => {
    const places = [...new Set(holes)].map((hole) => {
      const count = holes.filter((other) => other === hole).length;
      const place = board.placeOf({ seat, hole });
      return count > 1 ? t("position.several", { count, place }) : place;
    });
    return h("li", {}, h("h3", {}, nameOf(state.seats[seat])), h("p", {}, places.join("; ")));
  });
  return [h("p", {}, t(`position.${board.info.game}`)), h("ul", { class: "cards" }, ...seats)];
}
