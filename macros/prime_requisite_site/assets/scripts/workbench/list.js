// The first screen: every saved character, and the ways to get another.

import { fill, h } from "../dom.js";
import { arrive } from "./arrival.js";
import { download, readFile } from "./files.js";
import { button, go, linkTo, say, sayFault, sheetRoute } from "./parts.js";
import { isBlocked } from "./storage.js";
import { allCharacters, allDeleted, allSaved, discard, erase, restore } from "./store.js";

/** @import {Page} from "./types.js" */
/** @import {Entry} from "./store.js" */

let redraw = () => {};

/** Deletes an entry and shows the list, with the way back. @param {Entry} entry */
export function deleteEntry(entry) {
  const deletedId = discard(entry);
  if (location.hash) go("", { replace: true });
  redraw();
  const undo = button("Undo", () => bringBack(deletedId, entry.name));
  say(h("p", { class: "pr-row" }, `Deleted ${entry.name}.`, undo));
}

/** @param {string} deletedId @param {string} name */
function bringBack(deletedId, name) {
  restore(deletedId);
  redraw();
  say(`${name} is back.`);
}

/** @returns {Page} */
export function listPage() {
  const entries = h("div");
  const picker = h("input", { type: "file", multiple: true, hidden: true, onchange: importFiles });
  const actions = h(
    "div",
    { class: "pr-row" },
    linkTo("New character", "new", "pr-button pr-button--primary"),
    linkTo("Party", "party"),
    button("Import", () => picker.click()),
    picker,
  );
  async function importFiles() {
    const files = [...(picker.files ?? [])];
    picker.value = "";
    await Promise.all(files.map(readFile))
      .then((contents) => arrive(contents.flat()))
      .catch(sayFault);
    redraw();
  }
  const welcome = h("p", {}, "Roll a character, type in one that you play, or import a file.");
  redraw = () => {
    welcome.hidden = allSaved().length > 0;
    fill(entries, drawEntries());
  };
  return { element: h("div", {}, welcome, actions, entries), refresh: redraw };
}

function drawEntries() {
  const [entries, deleted] = [allSaved(), allDeleted()];
  const where = isBlocked()
    ? "This browser blocks storage, so export whatever you want to keep."
    : "Characters are saved in this browser as they change.";
  const exportAll = button("Export all", () => download("characters", allCharacters()), "quiet");
  return [
    entries.length > 0 && h("ul", { class: "pr-roster pr-grid" }, entries.map(drawEntry)),
    h("p", { class: "pr-row pr-note" }, where, entries.length > 0 && exportAll),
    deleted.length > 0 && h("h2", {}, "Deleted and replaced"),
    deleted.length > 0 && h("ul", { class: "pr-roster pr-grid" }, deleted.map(drawDeleted)),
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
function drawDeleted({ id, name, brief }) {
  const eraseForGood = () => {
    if (confirm(`Erase ${name} for good? This cannot be undone.`)) erase(id);
    redraw();
  };
  return card(
    h("span", { class: "pr-roster__name" }, name),
    brief.slice(0, 1),
    button("Restore", () => bringBack(id, name)),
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
