// Saved characters. Each has an entry of its own, so no write can touch another character.

import { names, read, write } from "./storage.js";

/** @import {Character, View} from "./types.js" */

/**
 * @typedef {object} Entry
 * @property {string} id
 * @property {string} text Exactly as stored.
 * @property {string} name
 * @property {Character | null} character Null if it cannot be opened.
 * @property {string} fault Why not.
 * @property {string[]} brief The sheet in a few lines, for when it cannot be worked out.
 */

const FORMAT = 1;
const SAVED = "character:";
const DELETED = "deleted:";

export const newId = () =>
  Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36)).join("");

/** @param {any} character */
export const nameOf = (character) => `${character?.name || "Unnamed"}`;

/** @param {unknown} value @returns {value is Character} */
export const isObject = (value) => value instanceof Object && !Array.isArray(value);

/** @param {string} shelf @param {string} id @returns {Entry | null} */
function entryOn(shelf, id) {
  const text = read(shelf + id);
  if (text === null) return null;
  const entry = { id, text, name: "Unreadable entry", character: null, brief: [] };
  const damaged = { ...entry, fault: "It is damaged." };
  try {
    const { format, character, brief } = JSON.parse(text);
    const name = nameOf(character);
    if (format > FORMAT) return { ...entry, name, fault: "A newer version of this site saved it." };
    if (format !== FORMAT || !isObject(character)) return damaged;
    return { ...entry, name, character, fault: "", brief: Array.isArray(brief) ? brief : [] };
  } catch {
    return damaged;
  }
}

/** @param {string} shelf */
const entriesOn = (shelf) =>
  names()
    .flatMap((name) => (name.startsWith(shelf) && entryOn(shelf, name.slice(shelf.length))) || [])
    .sort(
      (a, b) =>
        a.name.localeCompare(b.name, undefined, { numeric: true }) || a.id.localeCompare(b.id),
    );

/** @param {string} id */
export const saved = (id) => entryOn(SAVED, id);
export const allSaved = () => entriesOn(SAVED);
export const allDeleted = () => entriesOn(DELETED);

/** Every character that can be opened. */
export const allCharacters = () => allSaved().flatMap(({ character }) => character ?? []);

/** @param {View} view */
export function briefOf({ sheet }) {
  const scores = sheet.abilities.map(
    ({ short_name, score }) => `${short_name}\u00a0${score ?? "?"}`,
  );
  const health = sheet.hit_points ? `${sheet.hit_points.lines[0].text} hit points` : "";
  const about = [sheet.summary, sheet.rules_title].filter(Boolean).join(" · ");
  return [about, scores.join(" · "), health, ...sheet.alerts].filter(Boolean);
}

/** @param {string} id @param {Character} character @param {string[]} brief */
export function save(id, character, brief) {
  write(SAVED + id, JSON.stringify({ format: FORMAT, character: { ...character, id }, brief }));
  return id;
}

/** Saves a character beside any other, and returns its id. @param {View} view */
export const saveAsNew = (view) => save(newId(), view.character, briefOf(view));

/** Moves an entry among the deleted, and returns the id that it has there. @param {Entry} entry */
export function discard({ id, text }) {
  const deletedId = newId();
  write(SAVED + id, null);
  write(DELETED + deletedId, text);
  return deletedId;
}

/** Brings a deleted entry back, beside any that has taken its place. @param {string} deletedId */
export function restore(deletedId) {
  const entry = entryOn(DELETED, deletedId);
  if (!entry) return;
  erase(deletedId);
  const { character, brief, text } = entry;
  if (!character) return write(SAVED + deletedId, text);
  save(character.id && !saved(character.id) ? character.id : newId(), character, brief);
}

/** @param {string} deletedId */
export const erase = (deletedId) => write(DELETED + deletedId, null);
