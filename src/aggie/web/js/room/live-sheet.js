/** A sheet that stays true while the room and its table change under it. */

import { openSheet } from "../ui/dialog.js";
import { h, refill } from "../ui/dom.js";

/** @import { RoomScreen } from "./room-screen.js" */

/**
 * @param {RoomScreen | null} roomScreen
 * @param {string} title
 * @param {() => Child[]} content
 */
export function openLiveSheet(roomScreen, title, content) {
  const { body, signal } = openSheet(title);
  let shown = "";
  const draw = () => {
    const next = h("div", {}, ...content());
    // Drawing the same again would swallow a tap that is under way.
    const look = `${roomScreen?.table?.id} ${next.innerHTML}`;
    if (look !== shown) refill(body, ...next.childNodes);
    shown = look;
  };
  roomScreen?.addEventListener("room", draw, { signal });
  draw();
}
