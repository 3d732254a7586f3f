// Characters as files. A backup is a list of character files, and after them whatever else the
// browser holds: removed characters and entries that cannot be opened, each as it is stored.

import { h } from "../dom.js";
import { keepUnfinished, unfinished } from "../unfinished.js";
import { checked, Unreadable } from "./link.js";
import { button } from "./parts.js";
import { isObject } from "./patches.js";
import { changes, read } from "./storage.js";
import { allEntries } from "./store.js";

/** @import {Entry} from "./types.js" */

const MOST_BYTES = 20_000_000;
const MOST_ITEMS = 5000;
const LAST_BACKUP = "last backup";

/** @param {string} name @param {unknown} content Text is written as it is. */
export function download(name, content) {
  const text = typeof content === "string" ? content : `${JSON.stringify(content, null, 2)}\n`;
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  const words = name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ["character"];
  h("a", { href, download: `${words.join("-")}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Writes as many files as it takes for each to be one that Import reads.
 * @param {string} name @param {unknown[]} items */
export function downloadList(name, items) {
  /** @type {string[][]} */
  const parts = [];
  let size = Infinity;
  for (const line of items.map((item) => JSON.stringify(item))) {
    const bytes = new Blob([line, "[\n,\n]"]).size;
    if (size + bytes > MOST_BYTES || parts[parts.length - 1].length === MOST_ITEMS) {
      parts.push([]);
      size = 0;
    }
    parts[parts.length - 1].push(line);
    size += bytes;
  }
  for (const [place, lines] of parts.entries()) {
    const part = parts.length > 1 ? ` ${place + 1} of ${parts.length}` : "";
    download(name + part, `[\n${lines.join(",\n")}\n]\n`);
  }
}

export async function backUp() {
  await read();
  const entries = allEntries();
  const isPlain = (/** @type {Entry} */ { character, removed }) => character && !removed;
  const others = entries.filter((entry) => !isPlain(entry));
  downloadList("characters", [
    ...entries.filter(isPlain).map(({ character }) => character),
    ...others.map(({ id, text, removed }) => ({ id, stored: text, removed })),
  ]);
  keepUnfinished(LAST_BACKUP, Date.now());
  changes.dispatchEvent(new Event("change"));
}

/** @param {File} file @returns {Promise<unknown[]>} */
export async function readFile(file) {
  if (file.size > MOST_BYTES) {
    throw new Unreadable(`${file.name} is too large. The limit is ${MOST_BYTES / 1e6} MB.`);
  }
  let items;
  try {
    items = [JSON.parse(await file.text())].flat();
  } catch (error) {
    const advice = /\.ya?ml$/i.test(file.name)
      ? "Only the command line reads YAML."
      : `Choose a file that was exported here. (${error instanceof Error && error.message})`;
    throw new Unreadable(`${file.name} is not a JSON character file. ${advice}`);
  }
  if (items.length <= MOST_ITEMS) return items.map(checked);
  const most = MOST_ITEMS.toLocaleString("en");
  throw new Unreadable(`${file.name} holds too many characters. The limit is ${most}.`);
}

/** An item of a backup that is not a plain character, as a record. @param {Record<string, any>} item
 * @returns {import("./types.js").Stored | null} */
export function recordIn({ stored, removed }) {
  if (typeof stored !== "string") return null;
  if (!isObject(removed)) return { text: stored };
  const how = removed.how === "Replaced" ? "Replaced" : "Deleted";
  return { text: stored, removed: { how, at: Number(removed.at) || undefined } };
}

/** @param {number} time */
export const dateOf = (time) =>
  new Date(time).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });

/** Whether the browser has promised to keep this site's storage. Null until it has said.
 * @type {boolean | null} */
let isPersistent = null;
let hasAsked = false;

/** Firefox puts the question to the reader, so it waits until there is something to keep. */
export async function askToPersist() {
  if (hasAsked) return;
  hasAsked = true;
  /** @param {Promise<boolean> | undefined} answer */
  const hear = async (answer) => {
    isPersistent = (await answer?.catch(() => false)) ?? false;
    changes.dispatchEvent(new Event("change"));
  };
  await hear(navigator.storage?.persisted());
  if (!isPersistent) await hear(navigator.storage?.persist());
}

/** For the list: how safe the characters are, and the ways to make them safer.
 * @param {Entry[]} entries */
export function drawSafety(entries) {
  const risk = [
    h("b", {}, "This browser may erase your characters. "),
    "Safari does after about a week without a visit. Export them, or install the site ",
    "(Add to Home Screen) and import them there: on an iPhone the app starts empty.",
  ];
  const isAtRisk = isPersistent === false;
  const time = unfinished(LAST_BACKUP);
  const isBackedUp = entries.every(({ changed = 0 }) => changed < time);
  const when = time ? `Last backup: ${dateOf(time)}.` : "No backup yet.";
  return h(
    "div",
    { class: isAtRisk && !isBackedUp ? "pr-safety pr-notice" : "pr-safety pr-note" },
    h("p", {}, isAtRisk ? risk : "Characters are saved in this browser as they change."),
    h("p", { class: "pr-row" }, button("Export all", backUp), when),
  );
}

/** For the top of a sheet, which is all that some players ever open. */
export function drawReminder() {
  if (isPersistent !== false) return [];
  const time = unfinished(LAST_BACKUP);
  const day =
    time && new Date(time).toLocaleDateString("en-GB", { month: "short", day: "numeric" });
  const when = h("span", { class: "pr-note" }, day ? `Last backup ${day}` : "No backup yet");
  return [when, button("Back up", backUp, "quiet")];
}
