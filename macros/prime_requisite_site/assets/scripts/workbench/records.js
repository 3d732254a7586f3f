// What the browser's database holds under a character's id, and each change that can be made to
// it. Only erasing destroys a record: whatever is deleted or displaced is marked as removed.

import { exchangedAfter } from "./lineage.js";
import { check, isObject } from "./packing.js";
import { misses, overrules, patched } from "./patches.js";

/** @import {Character, Patch} from "./patches.js" */
/**
 * @typedef {object} Stored
 * @property {string} text JSON of `{format, character, brief}`, or whatever was found in its place.
 * @property {number} [changed]
 * @property {{how: "Deleted" | "Replaced", at?: number}} [removed]
 * @property {boolean} [isAway] Left out of the party.
 * @property {import("./lineage.js").Exchanged[]} [exchanged] Its latest copies to come or go.
 * @property {string} [movedFrom] The item of localStorage that it came from, so it comes only once.
 */
/**
 * @typedef {object} Contents
 * @property {string} name
 * @property {Character | null} character Null if it cannot be opened.
 * @property {string} fault Why not.
 * @property {string[]} brief The sheet in a few lines, for when it is not worked out.
 */
/** @typedef {Stored & Contents & {id: string}} Entry A record, read. */
/** @typedef {{character: Character, brief: string[]}} Copy */
/** @typedef {import("../storage.js").Change<Stored>} Change */

const FORMAT = 1;

/** @param {any} character */
export const nameOf = (character) => `${character?.name || "Unnamed"}`;

/** @param {Copy} copy @returns {Stored} */
export const recordOf = ({ character, brief }) => ({
  text: JSON.stringify({ format: FORMAT, character, brief }),
  changed: Date.now(),
});

/** @type {WeakMap<Stored, Entry>} No record is changed in place, so each is parsed once. */
const entries = new WeakMap();

/** @param {string} id @param {Stored} record @returns {Entry} */
export function entryOf(id, record) {
  const entry = entries.get(record) ?? { ...record, id, ...contentsOf(id, record.text) };
  entries.set(record, entry);
  return entry;
}

/** @param {string} id @param {string} text @returns {Contents} */
function contentsOf(id, text) {
  const damaged = { name: "Unreadable entry", character: null, fault: "It is damaged.", brief: [] };
  try {
    const { format, character, brief } = JSON.parse(text);
    const name = nameOf(character);
    if (format > FORMAT)
      return { ...damaged, name, fault: "A newer version of this site saved it." };
    if (format !== FORMAT || !isObject(character)) return damaged;
    check(character);
    const lines = Array.isArray(brief) ? brief.map(String) : [];
    return { name, character: { ...character, id }, fault: "", brief: lines };
  } catch {
    return damaged;
  }
}

/** @param {Stored} record @returns {Change} */
export const putting = (record) => (there) => {
  if (record.movedFrom && record.movedFrom === there?.movedFrom) return [there]; // By another tab.
  return there && there.text !== record.text ? [record, there] : [record];
};

/**
 * Makes a patch on a character as it is by then. Where another tab's change and this one cannot
 * both hold, the copy that gives way is kept.
 * @param {string} id
 * @param {Patch} patch
 * @param {Copy} expected What the patch gave in this tab.
 * @param {boolean} keepsOld Keep the character as it was, whatever the patch replaces.
 * @returns {Change}
 */
export const amending = (id, patch, expected, keepsOld) => (there) => {
  const before = there && entryOf(id, there).character;
  if (!before) return [{ ...there, ...recordOf(expected) }, there];
  const character = patched(before, patch);
  const { exchanged, ...old } = there; // Only the copy in play is ever merged.
  return [
    { ...there, ...recordOf({ ...expected, character }) },
    keepsOld || overrules(patch, before, character) ? old : undefined,
    misses(patch, before) ? recordOf(expected) : undefined,
  ];
};

/** @param {Partial<Stored>} marks @returns {Change} */
export const marking = (marks) => (there) => [there && { ...there, ...marks }];

/** @param {Character} copy @param {boolean} isSent @returns {Change} */
export const exchanging = (copy, isSent) => (there) => [
  there && { ...there, exchanged: exchangedAfter(there.exchanged, copy, isSent) },
];

/** Mends the lines that stand for a sheet, unless it has changed again.
 * @param {Entry} entry @param {Copy} copy @returns {Change} */
export const rebriefing = (entry, copy) => (there) => [
  there?.text === entry.text ? { ...there, text: recordOf(copy).text } : there,
];

/** Spares an entry that another tab has restored or changed since it was shown.
 * @param {Entry} entry @returns {Change} */
export const erasing = (entry) => (there) =>
  there?.removed && there.text === entry.text ? [] : [there];

/**
 * The records in format 1 of the browser's storage, which had an item of localStorage for each.
 * Each comes with the id that links know it by, and the keys of its items. The deleted come last.
 * @param {Record<string, string>} items
 * @param {string[]} prefixes
 * @returns {{id: string, record: Stored, key: string, awayKey: string}[]}
 */
export const formerRecords = (items, prefixes) =>
  ["character:", "deleted:"].flatMap((shelf) =>
    Object.entries(items).flatMap(([key, text]) => {
      const prefix = prefixes.find((each) => key.startsWith(each + shelf));
      if (!prefix) return [];
      const slot = key.slice(prefix.length + shelf.length);
      const awayKey = `${prefix}away:${slot}`;
      const record = { text, movedFrom: key + text, isAway: awayKey in items };
      if (shelf === "character:") return { id: slot, record, key, awayKey };
      const id = (contentsOf(slot, text).character && JSON.parse(text).character.id) ?? slot;
      return { id: `${id}`, record: { ...record, removed: { how: "Deleted" } }, key, awayKey };
    }),
  );
