// The difference between two copies of a character, as data. It can be made again on a copy that
// has moved on, and it can be reversed: two tabs, a refused write and Undo all rest on that.

/** @import {Character} from "./types.js" */
/** @typedef {{path: string[], from?: unknown, to?: unknown}} FieldEdit */
/**
 * @typedef {object} EventEdit
 * @property {object} event
 * @property {boolean} isAdded Or else removed.
 * @property {number | null} place In the ledger. Null for its end, wherever that is by now.
 * @property {number} twins How many equal events come before it. Events have no ids.
 */
/** @typedef {(FieldEdit | EventEdit)[]} Patch */

/** @param {unknown} value @returns {value is Record<string, any>} */
export const isObject = (value) => value instanceof Object && !Array.isArray(value);

/** @param {unknown} one @param {unknown} other */
export const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** @param {unknown} value @param {string[]} path @returns {any} */
export const valueAt = (value, path) =>
  path.reduce(
    (outer, key) => (isObject(outer) && Object.hasOwn(outer, key) ? outer[key] : undefined),
    value,
  );

/** @param {Character} character */
const eventsOf = ({ events }) => (Array.isArray(events) ? events : []);

/** @param {Character} before @param {Character} after @returns {Patch} */
export function patchBetween(before, after) {
  const [from, to] = [before, after].map((each) => ({ ...each, id: undefined, events: undefined }));
  return [...fieldEdits(from, to, []), ...eventEdits(eventsOf(before), eventsOf(after))];
}

/** @param {unknown} from @param {unknown} to @param {string[]} path @returns {FieldEdit[]} */
function fieldEdits(from, to, path) {
  if (isSame(from, to)) return [];
  const sides = [from ?? {}, to ?? {}];
  if (!sides.every(isObject)) return [{ path, from, to }];
  return [...new Set(sides.flatMap(Object.keys))].flatMap((key) =>
    fieldEdits(valueAt(from, [key]), valueAt(to, [key]), [...path, key]),
  );
}

/** Between the start and the end that they share, one's events go and the other's come.
 * @param {object[]} before @param {object[]} after @returns {EventEdit[]} */
function eventEdits(before, after) {
  const shortest = Math.min(before.length, after.length);
  let [start, end] = [0, 0];
  while (start < shortest && isSame(before[start], after[start])) start++;
  while (start + end < shortest && isSame(before.at(-1 - end), after.at(-1 - end))) end++;
  /** @param {object[]} events @param {boolean} isAdded */
  function between(events, isAdded) {
    if (start + end === events.length) return [];
    /** @type {Map<string, number>} */
    const counts = new Map();
    const edits = events.slice(0, events.length - end).map((event, place) => {
      const text = JSON.stringify(event);
      const twins = counts.get(text) ?? 0;
      counts.set(text, twins + 1);
      return { event, isAdded, place: end ? place : null, twins };
    });
    return edits.slice(start);
  }
  return [...between(before, false).reverse(), ...between(after, true)];
}

/** @param {Character} character @param {Patch} patch @returns {Character} */
export const patched = (character, patch) =>
  patch.reduce(
    (/** @type {Character} */ result, edit) =>
      "path" in edit ? withValue(result, edit.path, edit.to) : withEvent(result, edit),
    character,
  );

/** An object that is left empty goes too. @param {any} outer @param {string[]} path @param {unknown} value @returns {any} */
function withValue(outer, [key, ...deeper], value) {
  if (key === undefined) return value;
  const inner = withValue(valueAt(outer, [key]), deeper, value);
  const result = { ...(isObject(outer) && outer), [key]: inner };
  if (inner === undefined || isSame(inner, {})) delete result[key];
  return result;
}

/** @param {Character} character @param {EventEdit} edit */
function withEvent(character, { event, isAdded, place, twins }) {
  const events = [...eventsOf(character)];
  if (isAdded) events.splice(place ?? events.length, 0, event);
  else {
    // If another tab has removed it already, an earlier twin must not go in its stead.
    const own = events.flatMap((each, at) => (isSame(each, event) ? at : [])).at(twins);
    if (own !== undefined) events.splice(own, 1);
  }
  return withValue(character, ["events"], events.length ? events : undefined);
}

/** @param {Patch} patch @returns {Patch} */
export const reversed = (patch) =>
  patch
    .map((edit) =>
      "path" in edit
        ? { path: edit.path, from: edit.to, to: edit.from }
        : { ...edit, isAdded: !edit.isAdded },
    )
    .reverse();

/**
 * Whether going from `before` to `after` replaces a value that the patch's author never saw.
 * @param {Patch} patch @param {Character} before @param {Character} after
 */
export const overrules = (patch, before, after) =>
  patch.some((edit) => {
    if (!("path" in edit)) return false;
    const found = valueAt(before, edit.path);
    return ![undefined, edit.from, valueAt(after, edit.path)].some((each) => isSame(each, found));
  });
