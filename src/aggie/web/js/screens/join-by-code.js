/** "Join a game": from a short code to the room's invitation. */

import { call } from "../transport/api.js";
import { go } from "../ui/address.js";
import { attempt, openSheet } from "../ui/dialog.js";
import { button, h } from "../ui/dom.js";
import { form, textField } from "../ui/fields.js";
import { t } from "../ui/words.js";

const ROOM_LINK = /\/r\/[0-9a-f]{20}\S*/;

export const joinButton = () => button("join-a-game", t("code.join"), askForCode, { class: "primary" });

function askForCode() {
  // An app on the home screen has no address bar, and on an iPhone links do not open in it.
  const isInstalled = matchMedia("(display-mode: standalone)").matches;
  const { input, element } = textField("code", t(isInstalled ? "code.type_or_paste" : "code.type"), {
    class: "code-field",
    required: true,
    autocapitalize: "characters",
    autocorrect: "off",
    spellcheck: "false",
    enterkeyhint: "go",
  });
  const find = async () => go(input.value.match(ROOM_LINK)?.[0] ?? (await linkFor(input.value)));
  const submit = h("button", { class: "primary", "data-do": "use-code" }, t("code.use"));
  openSheet(
    t("code.join"),
    form({ class: "stack" }, () => attempt(find), element, submit),
  );
  input.focus();
}

/** @param {string} code */
async function linkFor(code) {
  const { room, invitation } = await call("POST", "/codes", { body: { code } });
  return `/r/${room}#invite=${invitation}`;
}
