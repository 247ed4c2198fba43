/** The front page's part about getting in: the owner's door, and what a visitor may do here. */

import { announceDoor, doorCard } from "../room/door.js";
import { isAtThisComputer, network, watchDoor } from "../transport/network.js";
import { h } from "../ui/dom.js";
import { withOwnersAddress } from "../ui/owner.js";
import { t } from "../ui/words.js";

export function waysIn() {
  announceDoor();
  watchDoor();
  const { standing } = network.door;
  const mayBeTheOwner = network.door.needs_owner && isAtThisComputer();
  return [
    doorCard(),
    standing !== "family" &&
      h("p", { class: "door" }, t(`home.${standing}`), " ", mayBeTheOwner && withOwnersAddress(t("owner.is_it_you"))),
  ];
}
