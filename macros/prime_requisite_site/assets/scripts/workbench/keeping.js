// What can be done with a character as a whole: share, export, print, edit, convert, delete.

import { field } from "../dice/field.js";
import { h } from "../dom.js";
import { download, downloadList } from "./backup.js";
import { openConversion } from "./convert.js";
import { openCorrection } from "./correcting.js";
import { characterLink, Unreadable } from "./link.js";
import { deleteEntry } from "./list.js";
import { askSheet, button, copy, form, openDialog, say, sayFault } from "./parts.js";
import { patchBetween } from "./patches.js";
import { entryAt } from "./store.js";

/** @import {Editor} from "./editor.js" */
/** @import {Character, Entry} from "./types.js" */

/** The most characters in a message on Discord, which has the least room of the usual chats. */
const LONGEST_IN_CHAT = 2000;

/** @param {Editor} editor */
export function openKeeping(editor) {
  /** @type {Record<string, (character: Character, entry: Entry) => unknown>} */
  const actions = {
    "Copy link": (character, { name }) => copyLink(character, () => download(name, character)),
    "Copy as text": (character) => copy("Text", askSheet("text", character)),
    Export: (character, { name }) => download(name, character),
    Print: () => print(),
    "Name and notes": () => openNaming(editor),
    "Correct the start": () => openCorrection(editor),
    Convert: openConversion,
    Delete: (_, entry) => deleteEntry(entry),
  };
  const buttons = Object.entries(actions).map(([label, action]) =>
    button(label, () => {
      const entry = entryAt(editor.id);
      dialog.close();
      if (entry?.character) Promise.resolve(action(entry.character, entry)).catch(sayFault);
    }),
  );
  const dialog = openDialog("More", h("div", { class: "pr-form__fields pr-menu" }, buttons));
}

/** @param {Character[]} characters */
export const copyPartyLink = (characters) =>
  copyLink(characters, () => downloadList("party", characters)).catch(sayFault);

/** @param {Character | Character[]} characters @param {() => void} downloadFile */
async function copyLink(characters, downloadFile) {
  const link = characterLink(characters);
  const offer = h("p", {}, button("Export the file", downloadFile));
  try {
    const isCopied = await copy("Link", link);
    const { length } = await link;
    if (length <= LONGEST_IN_CHAT) return;
    const [size, most] = [length, LONGEST_IN_CHAT].map((each) => each.toLocaleString("en"));
    const warning = `At ${size} characters it is too long for some chats: Discord takes ${most}.`;
    say(h("p", {}, isCopied && "Link copied. ", warning), offer);
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    say(h("p", {}, error.message), offer);
  }
}

/** What is typed here is saved however the dialog is closed. @param {Editor} editor */
export function openNaming(editor) {
  const title = "Name and notes";
  const { name, notes } = editor.character;
  const typed = editor.asTyped;
  const nameBox = h("input", { name: "name", value: typed.name, autocomplete: "off" });
  const notesBox = h("textarea", { name: "notes", rows: 5 }, typed.notes);
  const oninput = () => {
    const now = { name: nameBox.value || undefined, notes: notesBox.value || undefined };
    editor.noteTyped(title, patchBetween({ name, notes }, now));
  };
  const submit = () => editor.saveTyped(title).then(() => dialog.close());
  const fields = [field("Name", nameBox), field("Notes", notesBox)];
  const dialog = openDialog(title, h("div", { oninput }, form(submit, "Save", ...fields)));
  dialog.addEventListener("close", () => {
    say();
    saveOrSay(editor, title);
  });
}

/** Saves what is typed under a title, or says why not. @param {Editor} editor @param {string} title */
export const saveOrSay = (editor, title) =>
  editor.saveTyped(title).catch((error) => sayFault(error, `${title} is not saved. `));
