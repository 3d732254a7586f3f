// The first screen: every saved character, and the ways to get another.

import { plainInput } from "../dice/field.js";
import { fill, h } from "../dom.js";
import { arrive } from "./arrival.js";
import { dateOf, download, drawSafety, readFile } from "./backup.js";
import { codeIn, unpack } from "./link.js";
import { button, go, linkTo, say, sayFault, sheetRoute } from "./parts.js";
import { readError } from "./storage.js";
import { allEntries, discard, erase, restore } from "./store.js";

/** @import {Entry, Page} from "./types.js" */

/** Deletes an entry and shows the list, with the way back. @param {Entry} entry */
export async function deleteEntry(entry) {
  await discard(entry.id);
  if (location.hash) go("", { replace: true });
  const undo = button("Undo", () => bringBack(entry));
  say(h("p", { class: "pr-row" }, `Deleted ${entry.name}.`, undo));
}

/** @param {Entry} entry */
async function bringBack({ id, name }) {
  await restore(id);
  say(`${name} is back.`);
}

/** @returns {Page} */
export function listPage() {
  const welcome = h("p", {}, "Roll a character, type in one that you play, or import one.");
  const actions = h(
    "div",
    { class: "pr-row" },
    linkTo("New character", "new", "pr-button pr-button--primary"),
    linkTo("Party", "party"),
    importForm(),
  );
  const body = h("div");
  /** @type {string | undefined} */
  let drawn;
  function refresh() {
    const entries = allEntries();
    const fresh = h("div", {}, drawEntries(entries));
    welcome.hidden = entries.some(({ removed }) => !removed);
    // A needless redraw would take a button from under a finger.
    const shown = JSON.stringify([entries, fresh.textContent]);
    if (shown === drawn) return;
    drawn = shown;
    const focused = body.querySelector(":focus")?.textContent;
    fill(body, fresh);
    const controls = /** @type {NodeListOf<HTMLElement>} */ (body.querySelectorAll("a, button"));
    [...controls]
      .find(({ textContent }) => textContent === focused)
      ?.focus({ preventScroll: true });
  }
  return { element: h("div", {}, welcome, actions, body), refresh, afterWrite: refresh };
}

/** Takes the link in its box or, if there is none, asks for files. */
function importForm() {
  const link = plainInput({
    class: "pr-field",
    inputmode: "url",
    placeholder: "A file, or paste a link",
    "aria-label": "Link to import",
  });
  const picker = h("input", { type: "file", multiple: true, hidden: true, onchange: importFiles });
  function importFiles() {
    const files = [...(picker.files ?? [])];
    picker.value = "";
    Promise.all(files.map(readFile))
      .then((contents) => arrive(contents.flat()))
      .catch(sayFault);
  }
  async function importLink() {
    const items = await unpack(codeIn(link.value));
    link.value = "";
    await arrive(items);
  }
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    if (link.value.trim()) importLink().catch(sayFault);
    else picker.click();
  };
  const send = h("button", { class: "pr-button" }, "Import");
  return h("form", { class: "pr-import", onsubmit }, send, link, picker);
}

/** @param {Entry[]} entries */
function drawEntries(entries) {
  const saved = entries.filter(({ removed }) => !removed);
  const removed = entries
    .filter(({ removed }) => removed)
    .sort((a, b) => (b.removed?.at ?? 0) - (a.removed?.at ?? 0));
  const unread = "This browser will not open its storage, so any characters in it are not shown.";
  return [
    Boolean(readError) && h("p", { class: "pr-error" }, unread),
    saved.length > 0 && h("ul", { class: "pr-roster pr-grid" }, saved.map(drawEntry)),
    entries.length > 0 && drawSafety(entries),
    removed.length > 0 && h("h2", {}, "Deleted and replaced"),
    removed.length > 0 && h("ul", { class: "pr-removed pr-grid" }, removed.map(drawRemoved)),
  ];
}

/** @param {Entry} entry */
function drawEntry(entry) {
  if (entry.character) {
    return card(linkTo(entry.name, sheetRoute(entry.id), "pr-roster__name"), entry.brief);
  }
  return card(
    h("span", { class: "pr-roster__name" }, entry.name),
    [`This cannot be opened. ${entry.fault} It is kept as it is.`],
    button("Export", () => download(entry.name, entry.text)),
    button("Delete", () => deleteEntry(entry)),
  );
}

/** @param {Entry} entry */
function drawRemoved(entry) {
  const { name, brief, character, removed } = entry;
  const when = removed?.at ? `${removed.how} ${dateOf(removed.at)}` : "";
  const notes = character?.notes ? `Notes: ${character.notes}` : "";
  const eraseForGood = () =>
    confirm(`Erase ${name} for good? This cannot be undone.`) && erase(entry);
  return card(
    h("span", { class: "pr-roster__name" }, name),
    [when, ...brief, notes].filter(Boolean),
    button("Restore", () => bringBack(entry)),
    button("Erase", eraseForGood, "quiet"),
  );
}

/** @param {HTMLElement} title @param {string[]} lines @param {...HTMLElement} buttons */
const card = (title, lines, ...buttons) =>
  h(
    "li",
    { class: "pr-card" },
    title,
    lines.map((line) => h("div", { class: "pr-note" }, line)),
    buttons.length > 0 && h("div", { class: "pr-row" }, buttons),
  );
