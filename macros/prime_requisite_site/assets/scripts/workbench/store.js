// Saved characters. Only Erase destroys one: whatever is deleted or displaced is marked as
// removed, and can be restored.

import { newId } from "../site.js";
import { checked } from "./link.js";
import { isObject, overrules, patched } from "./patches.js";
import { allRecords, recordAt, write } from "./storage.js";

/** @import {Patch} from "./patches.js" */
/** @import {Character, Entry, Stored, View} from "./types.js" */

const FORMAT = 1;

/** @param {any} character */
export const nameOf = (character) => `${character?.name || "Unnamed"}`;

/** @param {string} id @param {Stored} record @returns {Entry} */
export function entryOf(id, record) {
  const entry = { ...record, id, name: "Unreadable entry", character: null, brief: [] };
  const damaged = { ...entry, fault: "It is damaged." };
  try {
    const { format, character, brief } = JSON.parse(record.text);
    const name = nameOf(character);
    if (format > FORMAT) return { ...entry, name, fault: "A newer version of this site saved it." };
    if (format !== FORMAT || !isObject(checked(character))) return damaged;
    const lines = Array.isArray(brief) ? brief.map(String) : [];
    return { ...entry, name, character: { ...character, id }, fault: "", brief: lines };
  } catch {
    return damaged;
  }
}

/** Removed or not. @param {string} id */
export function entryAt(id) {
  const record = recordAt(id);
  return record ? entryOf(id, record) : null;
}

/** Removed or not, by name. */
export const allEntries = () =>
  Array.from(allRecords(), ([id, record]) => entryOf(id, record)).sort(
    (a, b) =>
      a.name.localeCompare(b.name, undefined, { numeric: true }) || a.id.localeCompare(b.id),
  );

export const allSaved = () => allEntries().filter(({ removed }) => !removed);

/** @param {View} view */
export function briefOf({ sheet }) {
  const scores = sheet.abilities.map(
    ({ short_name, score }) => `${short_name}\u00a0${score ?? "?"}`,
  );
  const health = sheet.hit_points ? `${sheet.hit_points.lines[0].text} hit points` : "";
  const about = [sheet.summary, sheet.rules_title].filter(Boolean).join(" · ");
  return [about, scores.join(" · "), health, ...sheet.alerts].filter(Boolean);
}

/** @param {Character} character @param {string[]} brief @returns {Stored} */
export const recordOf = (character, brief) => ({
  text: JSON.stringify({ format: FORMAT, character, brief }),
  changed: Date.now(),
});

/**
 * Stores a record under an id. Whatever is there already goes among the removed.
 * @param {string} id
 * @param {Stored} record
 * @param {{isOnlyCopy?: boolean}} [how]
 */
export function put(id, record, how) {
  const setAside = settingAside();
  return write(
    id,
    (records) => {
      const there = records.get(id);
      if (record.movedFrom && record.movedFrom === there?.movedFrom) return; // By another tab.
      if (there && there.text !== record.text) setAside(records, there);
      records.set(id, record);
    },
    how,
  );
}

/** Saves a character beside any other, and returns its id. @param {View} view */
export async function saveAsNew(view) {
  const id = newId();
  await put(id, recordOf(view.character, briefOf(view)));
  return id;
}

/**
 * Makes a change to a character as it is stored at that moment. If that replaces something which
 * another tab wrote, the character as it was is kept among the removed.
 * @param {string} id
 * @param {Patch} patch
 * @param {{character: Character, brief: string[]}} expected What the patch gave in this tab.
 * @param {boolean} [keepsOld] Keep the character as it was, whatever the patch replaces.
 */
export function amend(id, patch, expected, keepsOld = false) {
  const setAside = settingAside();
  return write(id, (records) => {
    const there = records.get(id);
    const before = there && entryOf(id, there).character;
    const after = before ? patched(before, patch) : expected.character;
    if (there && (!before || keepsOld || overrules(patch, before, after))) setAside(records, there);
    records.set(id, { ...there, ...recordOf(after, expected.brief) });
  });
}

/** @returns {(records: Map<string, Stored>, record: Stored) => unknown} */
function settingAside() {
  const [id, at] = [newId(), Date.now()];
  return (records, record) =>
    records.set(id, { ...record, removed: record.removed ?? { how: "Replaced", at } });
}

/**
 * @param {string} id
 * @param {(record: Stored) => Partial<Stored>} marks
 * @param {{isOnlyCopy?: boolean}} [how]
 */
function mark(id, marks, how) {
  /** @type {import("./storage.js").Change} */
  const change = (records) => {
    const record = records.get(id);
    if (record) records.set(id, { ...record, ...marks(record) });
  };
  return write(id, change, how);
}

/** @param {string} id */
export const discard = (id, at = Date.now()) =>
  mark(id, () => ({ removed: { how: "Deleted", at } }));

/** A replaced copy comes back beside the one that took its place. @param {string} id */
export const restore = (id) => mark(id, () => ({ removed: undefined }));

/** @param {string} id @param {boolean} isAway Whether it is left out of the party. */
export const setAway = (id, isAway) => mark(id, () => ({ isAway }));

/** Mends the few lines that stand for a sheet, if they were worked out before the last change.
 * @param {Entry} entry @param {string[]} brief */
export const rebrief = ({ id, text, character }, brief) =>
  mark(
    id,
    (record) =>
      character && record.text === text ? { text: recordOf(character, brief).text } : {},
    { isOnlyCopy: false },
  );

/** Spares an entry that another tab has restored or changed since it was shown. @param {Entry} entry */
export const erase = ({ id, text }) =>
  write(id, (records) => {
    const record = records.get(id);
    if (record?.removed && record.text === text) records.delete(id);
  });
