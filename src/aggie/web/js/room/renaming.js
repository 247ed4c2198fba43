/** New names for a player and for a room. */

import { callWithRetries } from "../transport/api.js";
import { attempt, closeSheet, openSheet } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { form, LONGEST_NAME, LONGEST_TITLE, textField } from "../ui/fields.js";
import { t } from "../ui/words.js";

/**
 * @param {Room} room
 * @param {Player} player
 */
export function askPlayersName(room, { id, name }) {
  const field = textField("name", t("setup.name"), { value: name, maxlength: LONGEST_NAME, required: true });
  askName(t("people.rename"), field, t("people.rename_how"), (body) =>
    callWithRetries("PATCH", "/rooms/{room_id}/players/{player}", { room_id: room.id, player: id, body }),
  );
}

/** @param {Room} room */
export function askRoomsName({ id, name }) {
  const field = textField("name", t("room.name"), { value: name, maxlength: LONGEST_TITLE });
  askName(t("room.rename"), field, "", (body) => callWithRetries("PATCH", "/rooms/{room_id}", { room_id: id, body }));
}

/**
 * @param {string} title
 * @param {ReturnType<typeof textField>} field
 * @param {string} note
 * @param {(body: {name: string}) => Promise<unknown>} save
 */
function askName(title, { input, element }, note, save) {
  const submit = () => attempt(() => save({ name: input.value }).then(closeSheet));
  const saveButton = h("button", { class: "primary", "data-do": "save" }, t("save"));
  openSheet(title, form({ class: "stack" }, submit, element, note && h("small", {}, note), saveButton));
  input.focus();
  input.select();
}
