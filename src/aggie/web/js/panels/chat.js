/** Short messages and reactions. */

import { call } from "../base/api.js";
import { attempt, closeSheet, notice, openSheet } from "../base/dialog.js";
import { button, h } from "../base/dom.js";
import { form, textField } from "../base/fields.js";
import { sound } from "../base/sound.js";
import { t } from "../base/words.js";
import { isMember } from "../table/between-games.js";

/** @import { RoomScreen } from "../screens/room.js" */

const REACTIONS = { clap: "👏", laugh: "😂", gasp: "😮", sorry: "🙈", love: "❤️", hurry: "⏰" };
const LONGEST = 280;

/** @param {ChatMessage} message */
function wording({ name, text }) {
  return [h("b", {}, h("bdi", {}, name ?? t("people.host"))), " ", h("bdi", {}, text)];
}

/** @param {ChatMessage} message */
export function showChatNotice(message) {
  if (document.querySelector(".chat")) return;
  notice(...wording(message));
  sound("chat");
}

/** @param {RoomScreen} roomScreen */
export function openChat(roomScreen) {
  const messages = h("div", { class: "chat", role: "log", tabindex: 0, "aria-label": t("chat.title") });
  /** @param {string} text */
  const say = (text) => call("POST", "/rooms/{room_id}/chat", { room_id: roomScreen.room.id, body: { text } });
  const { input, element } = textField("message", t("chat.message"), { maxlength: LONGEST, required: true });
  const send = async () => {
    await say(input.value);
    input.value = "";
  };
  const reactions = Object.entries(REACTIONS).map(([name, emoji]) =>
    button(name, emoji, () => attempt(() => say(emoji).then(closeSheet)), { "aria-label": t(`chat.${name}`) }),
  );
  const controls = [
    h("div", { class: "row reactions" }, ...reactions),
    form({ class: "row link-row" }, () => attempt(send), element, h("button", { class: "primary" }, t("chat.send"))),
  ];
  const { signal } = openSheet(t("chat.title"), messages, ...(isMember(roomScreen.room) ? controls : []));
  const show = () => {
    messages.append(...roomScreen.chat.slice(messages.childElementCount).map((said) => h("p", {}, ...wording(said))));
    messages.scrollTop = messages.scrollHeight;
  };
  roomScreen.addEventListener("room", show, { signal });
  show();
}
