/** Short messages and reactions. */

import { callWithRetries, randomHex } from "../base/api.js";
import { attempt, closeSheet, notice, openSheet } from "../base/dialog.js";
import { button, h } from "../base/dom.js";
import { choice, form, textField } from "../base/fields.js";
import { sound } from "../base/sound.js";
import { t } from "../base/words.js";
import { isMember } from "../table/between-games.js";

/** @import { RoomScreen } from "../screens/room.js" */

const REACTIONS = { clap: "👏", laugh: "😂", gasp: "😮", sorry: "🙈", love: "❤️", hurry: "⏰" };
const LONGEST = 280;

let lastSpeaker = "";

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
  const { room } = roomScreen;
  const own = room.players.filter(({ id }) => room.you.players.includes(id));
  let player = (own.find(({ id }) => id === lastSpeaker) ?? own[0])?.id;
  /** @param {string} id */
  const setSpeaker = (id) => {
    player = id;
    lastSpeaker = id;
  };
  /** @type {[string, string][]} */
  const speakers = own.map(({ id, name }) => [id, name]);
  /** @param {string} text */
  const say = (text) =>
    callWithRetries("POST", "/rooms/{room_id}/chat", { room_id: room.id, body: { id: randomHex(16), player, text } });
  const { input, element } = textField("message", t("chat.message"), { maxlength: LONGEST, required: true });
  const send = async () => {
    const text = input.value;
    await say(text);
    // On a slow line, the next message may have been begun meanwhile.
    if (input.value.startsWith(text)) input.value = input.value.slice(text.length);
  };
  /** @param {string} emoji */
  const react = (emoji) => {
    closeSheet();
    return attempt(() => say(emoji));
  };
  const reactions = Object.entries(REACTIONS).map(([name, emoji]) =>
    button(name, emoji, () => react(emoji), { "aria-label": t(`chat.${name}`) }),
  );
  const controls = [
    own.length > 1 && choice("speaker", t("chat.speaker"), speakers, player, setSpeaker),
    h("div", { class: "row reactions" }, ...reactions),
    form({ class: "row link-row" }, () => attempt(send), element, h("button", { class: "primary" }, t("chat.send"))),
  ];
  const { signal } = openSheet(t("chat.title"), messages, ...(isMember(roomScreen.room) ? controls : []));
  const show = () => {
    const news = roomScreen.chat.slice(messages.childElementCount);
    messages.append(...news.map((said) => h("p", {}, ...wording(said))));
    if (news.length) messages.scrollTop = messages.scrollHeight;
  };
  roomScreen.addEventListener("room", show, { signal });
  show();
}
