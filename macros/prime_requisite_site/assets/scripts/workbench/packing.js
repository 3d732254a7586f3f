// Characters packed into a link or a backup, and unpacked again within limits.

import { codeNamed, codeOf, damaged, Refusal, textOf } from "../codes.js";

/** @import {Character} from "./patches.js" */
/** @import {Entry, Stored} from "./records.js" */

const LINK = { bytes: 1_000_000, items: 200 };
const FILE = { bytes: 20_000_000, items: 5000 };
const DEEPEST_NESTING = 20;

/** @param {unknown} value @returns {value is Record<string, any>} */
export const isObject = (value) => value instanceof Object && !Array.isArray(value);

/** Refuses data that is not safe to store, to show as text or to hand to Python.
 * @param {unknown} value */
export function check(value, depth = 1) {
  if (!(value instanceof Object)) return;
  if (depth > DEEPEST_NESTING) {
    throw new Refusal(`This is no character: it nests past ${DEEPEST_NESTING} levels.`);
  }
  // Such an object would throw wherever it was put into text.
  if (Object.hasOwn(value, "toString")) throw new Refusal("This is no character.");
  for (const item of Object.values(value)) check(item, depth + 1);
}

// Links

/** From the site's root. @param {Character | Character[]} characters */
export async function addressOfCharacters(characters) {
  const text = JSON.stringify(characters);
  if (new Blob([text]).size > LINK.bytes || [characters].flat().length > LINK.items) {
    throw new Refusal(`A link holds at most ${LINK.items} characters, and 1 MB.`);
  }
  return `character/#c=${await codeOf(text)}`;
}

/** @param {string} pasted */
export function codeIn(pasted) {
  const code = codeNamed(pasted, "c");
  if (code) return code;
  throw new Refusal("That is not a link to a character. To get one, use More, then Copy link.");
}

/** @param {string} code What follows `#c=`. @returns {Promise<unknown[]>} */
export async function unpack(code) {
  const text = await textOf(code, LINK.bytes);
  let items;
  try {
    items = [JSON.parse(text)].flat();
  } catch {
    throw damaged();
  }
  return checked(items, LINK.items, "This link");
}

/** @param {unknown[]} items @param {number} most @param {string} source */
function checked(items, most, source) {
  if (items.length > most) {
    const limit = most.toLocaleString("en");
    throw new Refusal(`${source} holds too many characters. The limit is ${limit}.`);
  }
  for (const item of items) check(item);
  return items;
}

// Files. A backup is a list of characters, and after them whatever else the browser holds:
// removed characters and entries that cannot be opened, each as it is stored.

/**
 * @param {Entry[]} entries
 * @param {(character: Character) => Character} [asItLeaves]
 * @param {(item: object, rules: unknown) => object} [withRules]
 */
export function backupOf(entries, asItLeaves = (character) => character, withRules = (it) => it) {
  const isPlain = (/** @type {Entry} */ { character, removed }) => character && !removed;
  const others = entries.filter((entry) => !isPlain(entry));
  return [
    ...entries.filter(isPlain).map(({ character }) => character && asItLeaves(character)),
    ...others.map(({ id, text, removed, character }) =>
      withRules({ id, stored: text, removed }, character?.rules),
    ),
  ];
}

/** An item of a backup that is not a plain character.
 * @param {Record<string, any>} item @returns {Stored | null} */
export function recordIn({ stored, removed }) {
  if (typeof stored !== "string") return null;
  if (!isObject(removed)) return { text: stored };
  const how = removed.how === "Replaced" ? "Replaced" : "Deleted";
  return { text: stored, removed: { how, at: Number(removed.at) || undefined } };
}

/** The texts of as many files as it takes for `readFile` to accept each.
 * @param {unknown[]} items */
export function filesOf(items) {
  /** @type {string[][]} */
  const files = [];
  let size = Infinity;
  for (const line of items.map((item) => JSON.stringify(item))) {
    const bytes = new Blob([line, "[\n,\n]"]).size;
    if (size + bytes > FILE.bytes || files.at(-1)?.length === FILE.items) {
      files.push([]);
      size = 0;
    }
    files.at(-1)?.push(line);
    size += bytes;
  }
  return files.map((lines) => `[\n${lines.join(",\n")}\n]\n`);
}

/** @param {File} file @returns {Promise<unknown[]>} */
export async function readFile(file) {
  if (file.size > FILE.bytes) {
    throw new Refusal(`${file.name} is too large. The limit is ${FILE.bytes / 1e6} MB.`);
  }
  let items;
  try {
    items = [JSON.parse(await file.text())].flat();
  } catch (error) {
    const advice = /\.ya?ml$/i.test(file.name)
      ? "Only the command line reads YAML."
      : `Choose a file that was exported here. (${error instanceof Error && error.message})`;
    throw new Refusal(`${file.name} is not a JSON character file. ${advice}`);
  }
  return checked(items, FILE.items, file.name);
}
