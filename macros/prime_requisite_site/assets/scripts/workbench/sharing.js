// The ways for characters to leave this browser: the clipboard, a link, a file and a backup.

import { button, quietButton } from "../controls.js";
import { html, nothing } from "../lit.js";
import { copyAddress, dateOf, saveFile } from "../notices.js";
import { siteUrl } from "../site.js";
import { keepUnfinished, unfinished } from "../unfinished.js";
import { withRules } from "./carrying.js";
import { marksToSend, withFewStamps } from "./lineage.js";
import { addressOfCharacters, backupOf, filesOf } from "./packing.js";
import { allEntries, database, entryAt, keepExchanged } from "./store.js";

/** @import {Character} from "./patches.js" */

/** A saved character as it leaves. That copy is kept, to merge against when another comes back.
 * @param {Character} character */
function leaving(character) {
  const { exchanged } = entryAt(character.id) ?? {};
  const copy = { ...character, copies: marksToSend({ character, exchanged }) };
  if (!exchanged?.some(({ marks, isSent }) => isSent && marks[0] === copy.copies[0]))
    keepExchanged(character.id, copy, true);
  return withRules(copy, character.rules);
}

/** @param {string} name @param {Character | Character[]} characters */
export function exportFile(name, characters) {
  if (Array.isArray(characters)) downloadList(name, characters.map(leaving));
  else download(name, leaving(characters));
}

/** @param {string} name For the file, if a link will not do. @param {Character | Character[]} characters */
export async function copyLink(name, characters) {
  const packed = (/** @type {Character} */ character) => withFewStamps(leaving(character));
  const sent = Array.isArray(characters) ? characters.map(packed) : packed(characters);
  const link = addressOfCharacters(sent).then(siteUrl);
  const offer = button("Export the file", () => exportFile(name, characters));
  await copyAddress(link, offer);
}

/** @param {string} name @param {unknown} content Text is written as it is. */
export function download(name, content) {
  const text = typeof content === "string" ? content : `${JSON.stringify(content, null, 2)}\n`;
  const words = name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ["character"];
  saveFile(`${words.join("-")}.json`, text, "application/json");
}

/** @param {string} name @param {unknown[]} items */
function downloadList(name, items) {
  const files = filesOf(items);
  for (const [place, text] of files.entries()) {
    download(files.length > 1 ? `${name} ${place + 1} of ${files.length}` : name, text);
  }
}

// Backups. A browser may erase its storage, so it is asked not to, and the reader is told.

const LAST_BACKUP = "last backup";

export async function backUp() {
  await database.read();
  downloadList("characters", backupOf(allEntries(), leaving, withRules));
  keepUnfinished(LAST_BACKUP, Date.now());
  database.dispatchEvent(new Event("change"));
}

/** Whether the browser has declined to promise that it will keep this site's storage. */
let isAtRisk = false;
let hasAsked = false;

/** Firefox puts the question to the reader, so it waits until there is something to keep. */
export async function askToPersist() {
  if (hasAsked) return;
  hasAsked = true;
  /** @param {Promise<boolean> | undefined} answer */
  const hear = async (answer) => {
    isAtRisk = !(await answer?.catch(() => false));
    database.dispatchEvent(new Event("change"));
  };
  await hear(navigator.storage?.persisted());
  if (isAtRisk) await hear(navigator.storage?.persist());
}

/** For the list. @param {import("./records.js").Entry[]} entries */
export function drawSafety(entries) {
  const risk = html`<b>This browser may erase your characters.</b> Safari does after about a week
    without a visit. Export them, or install the site (Add to Home Screen) and import them there: on
    an iPhone the app starts empty.`;
  const time = unfinished(LAST_BACKUP);
  const isBackedUp = entries.every(({ changed = 0 }) => changed < time);
  return html`<div class="pr-safety ${isAtRisk && !isBackedUp ? "pr-notice" : "pr-note"}">
    <p>${isAtRisk ? risk : "Characters are saved in this browser as they change."}</p>
    <p class="pr-row">
      ${button("Export all", backUp)} ${time ? `Last backup: ${dateOf(time)}.` : "No backup yet."}
    </p>
  </div>`;
}

/** For the top of a sheet, which is all that some players ever open. */
export function drawReminder() {
  if (!isAtRisk) return nothing;
  const time = unfinished(LAST_BACKUP);
  const day =
    time && new Date(time).toLocaleDateString("en-GB", { month: "short", day: "numeric" });
  return html`<span class="pr-note">${day ? `Last backup ${day}` : "No backup yet"}</span>
    ${quietButton("Back up", backUp)}`;
}
