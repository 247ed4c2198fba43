/** Short messages and reactions. */

import { closeSheet, openSheet, toast } from "../ui/dialog.js";
import { button, fill, h, redraw, refill } from "../ui/dom.js";
import { choice, form, textField } from "../ui/fields.js";
import { sound } from "../ui/sound.js";
import { loadLocal, saveLocal } from "../ui/storage.js";
import { t } from "../ui/words.js";
import { isMember } from "./room-buttons.js";

/** @import { Stage } from "../table/stage.js" */
/** @import { RoomScreen } from "./room-screen.js" */

const REACTIONS = { clap: "👏", laugh: "😂", gasp: "😮", sorry: "🙈", love: "❤️", hurry: "⏰" };
const LONGEST = 280;
const SHOWN_MILLISECONDS = 8000;

// It outlasts the sheet.
let chosenSpeaker = "";

/** @param {ChatMessage} message */
function wording({ name, text }) {
  return [h("b", {}, h("bdi", {}, name ?? t("people.host"))), " ", h("bdi", {}, text)];
}

/**
 * At a table it is said in the panel, where it covers nothing.
 * @param {ChatMessage} message
 * @param {Stage | undefined} stage
 */
export function showChatBubble(message, stage) {
  if (document.querySelector(".chat")) return;
  sound("chat");
  if (!stage) return toast(...wording(message));
  const bubble = h("p", {}, ...wording(message));
  fill(stage.speech, bubble);
  stage.tools.classList.add("unread");
  setTimeout(() => bubble.remove(), SHOWN_MILLISECONDS);
}

/** @param {RoomScreen} roomScreen */
export function openChat(roomScreen) {
  const onTheirWay = h("div", { class: "on-their-way" });
  const messages = h("div", { class: "chat", role: "log", tabindex: 0, "aria-label": t("chat.title") }, onTheirWay);
  const speakerField = h("div", { hidden: true });
  const controls = h("div", { class: "composer" }, speakerField, ...composer(roomScreen));
  const forOthers = h("p", {}, t("chat.private"));
  const { body, signal } = openSheet(t("chat.title"), messages, controls, forOthers);
  body.parentElement?.classList.toggle("docked", roomScreen.table !== null);
  roomScreen.table?.stage.tools.classList.remove("unread");
  let speakersShown = "";
  const show = () => {
    controls.hidden = !isMember(roomScreen.room);
    forOthers.hidden = isMember(roomScreen.room) || !roomScreen.room.private_chat;
    const news = roomScreen.chat.slice(messages.querySelectorAll("p").length);
    onTheirWay.before(...news.map((said) => h("p", {}, ...wording(said))));
    if (news.length) messages.scrollTop = messages.scrollHeight;
    /** @type {[string, string][]} */
    const speakers = ownPlayers(roomScreen.room).map(({ id, name }) => [id, name]);
    if (String(speakers) === speakersShown) return;
    speakersShown = String(speakers);
    speakerField.hidden = speakers.length < 2;
    const setSpeaker = (/** @type {string} */ id) => {
      chosenSpeaker = id;
    };
    refill(speakerField, choice("speaker", t("chat.speaker"), speakers, speakerIn(roomScreen.room), setSpeaker));
  };
  const showUnsent = () => {
    redraw(onTheirWay, unsentLines(roomScreen.outbox));
    messages.scrollTop = messages.scrollHeight;
  };
  roomScreen.addEventListener("room", show, { signal });
  roomScreen.outbox.addEventListener("change", showUnsent, { signal });
  show();
  showUnsent();
}

/** @param {RoomScreen["outbox"]} outbox */
function unsentLines({ refused, waiting }) {
  return [
    ...refused.map(({ text }) => h("small", {}, t("chat.not_sent", { text }))),
    ...waiting.map(({ text }) => h("small", {}, t("chat.sending", { text }))),
  ];
}

/** @param {Room} room */
function ownPlayers({ players, you }) {
  return players.filter(({ id }) => you.players.includes(id));
}

/** @param {Room} room */
function speakerIn(room) {
  const own = ownPlayers(room);
  return (own.find(({ id }) => id === chosenSpeaker) ?? own[0])?.id;
}

/** @param {RoomScreen} roomScreen */
function composer(roomScreen) {
  const draft = `chat-draft.${roomScreen.room.id}`;
  const { input, element } = textField("message", t("chat.message"), {
    value: loadLocal(draft, ""),
    maxlength: LONGEST,
    required: true,
    oninput: () => saveLocal(draft, input.value),
  });
  /** @param {string} text */
  const say = (text) => roomScreen.outbox.add(speakerIn(roomScreen.room), text);
  const send = async () => {
    if (input.value.trim()) say(input.value);
    input.value = "";
    saveLocal(draft, "");
  };
  /** @param {string} emoji */
  const react = (emoji) => {
    closeSheet();
    say(emoji);
  };
  const reactions = Object.entries(REACTIONS).map(([name, emoji]) =>
    button(name, emoji, () => react(emoji), { "aria-label": t(`chat.${name}`) }),
  );
  return [
    h("div", { class: "row reactions" }, ...reactions),
    form({ class: "row link-row" }, send, element, h("button", { class: "primary" }, t("chat.send"))),
  ];
}
