// What can be done with a character as a whole: share, export, print, edit, convert, delete.

import { field } from "../dice/field.js";
import { h } from "../dom.js";
import { openConversion } from "./convert.js";
import { openCorrection } from "./correcting.js";
import { download } from "./files.js";
import { characterLink } from "./link.js";
import { deleteEntry } from "./list.js";
import { askSheet, button, copy, form, openDialog, sayFault } from "./parts.js";
import { saved } from "./store.js";

/** @import {Change, Character} from "./types.js" */

/** @param {string} id @param {Change} change */
export function openKeeping(id, change) {
  /** @type {Record<string, (character: Character, entry: import("./store.js").Entry) => unknown>} */
  const actions = {
    "Copy link": async (character) => copy("Link", await characterLink(character)),
    "Copy as text": async (character) => copy("Text", await askSheet("text", character)),
    Export: (character, { name }) => download(name, character),
    Print: () => print(),
    "Name and notes": (character) => openNaming(character, change),
    "Correct the start": (character) => openCorrection(character, change),
    Convert: openConversion,
    Delete: (_, entry) => deleteEntry(entry),
  };
  const buttons = Object.entries(actions).map(([label, action]) =>
    button(label, () => {
      const entry = saved(id);
      dialog.close();
      if (entry?.character) Promise.resolve(action(entry.character, entry)).catch(sayFault);
    }),
  );
  const dialog = openDialog("More", h("div", { class: "pr-form__fields pr-menu" }, buttons));
}

/** @param {Character} character @param {Change} change */
export function openNaming(character, change) {
  const submit = ({ name = "", notes = "" }) =>
    change((latest) => ({ ...latest, name, notes })).then(() => dialog.close());
  const dialog = openDialog(
    "Name and notes",
    form(
      submit,
      "Save",
      field("Name", h("input", { name: "name", value: character.name, autocomplete: "off" })),
      field("Notes", h("textarea", { name: "notes", rows: 5 }, character.notes)),
    ),
  );
}
