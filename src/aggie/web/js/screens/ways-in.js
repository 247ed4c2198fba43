/** The front page's part about getting in: the owner's door, and a place to paste an invitation. */

import { announceDoor, doorCard } from "../room/door.js";
import { isAtThisComputer, network, watchDoor } from "../transport/network.js";
import { go } from "../ui/address.js";
import { toast } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { form, textField } from "../ui/fields.js";
import { withOwnersAddress } from "../ui/owner.js";
import { t } from "../ui/words.js";

export function waysIn() {
  announceDoor();
  watchDoor();
  const { standing } = network.door;
  const mayBeTheOwner = network.door.needs_owner && isAtThisComputer();
  // An app on the home screen has no address bar, and on an iPhone links do not open in it.
  const isInstalled = matchMedia("(display-mode: standalone)").matches;
  return [
    doorCard(),
    standing !== "family" &&
      h("p", { class: "door" }, t(`home.${standing}`), " ", mayBeTheOwner && withOwnersAddress(t("owner.is_it_you"))),
    isInstalled && invitationField(),
  ];
}

function invitationField() {
  const { input, element } = textField("invitation", t("home.paste"), { required: true, inputmode: "url" });
  const open = async () => {
    const path = input.value.match(/\/r\/[0-9a-f]{20}\S*/)?.[0];
    if (path) go(path);
    else toast(t("home.not_a_link"));
  };
  return form({ class: "row link-row" }, open, element, h("button", {}, t("home.open_link")));
}
