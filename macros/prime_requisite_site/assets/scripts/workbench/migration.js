// Format 1 of the browser's storage had an item of localStorage for each character. They are moved
// into the database, and each is removed only once the database has it.

import { newId, siteKey, storageKey } from "../site.js";
import { allRecords, recordAt } from "./storage.js";
import { entryOf, put } from "./store.js";

/** @import {Stored} from "./types.js" */

/**
 * Format 1 named items after the folder of the tools, which a host site can move. At the root of
 * an origin that folder may be another site's.
 */
const PREFIXES = new Set([
  siteKey(""),
  storageKey(""),
  siteKey("").replace(/([^:]\/):$/, "$1prime-requisite/:"),
]);

export async function migrate() {
  const items = oldItems();
  if (!items.size) return;
  const moved = new Set(Array.from(allRecords().values(), (record) => record.movedFrom));
  for (const shelf of ["character:", "deleted:"]) {
    for (const prefix of PREFIXES) {
      for (const [key, text] of items) {
        if (!key.startsWith(prefix + shelf)) continue;
        const id = key.slice(prefix.length + shelf.length);
        const away = `${prefix}away:${id}`;
        /** @type {Stored} */
        const record = { text, movedFrom: key + text, isAway: items.has(away) };
        if (shelf === "deleted:") record.removed = { how: "Deleted" };
        const isStored =
          moved.has(record.movedFrom) ||
          (await put(freeId(id, record), record, { isOnlyCopy: false }));
        // A tab of the old site may have written to it meanwhile.
        if (!isStored || localStorage.getItem(key) !== text) continue;
        localStorage.removeItem(key);
        localStorage.removeItem(away);
      }
    }
  }
}

/** @returns {Map<string, string>} */
function oldItems() {
  try {
    const isOurs = (/** @type {string} */ key) => [...PREFIXES].some((p) => key.startsWith(p));
    return new Map(Object.entries(localStorage).filter(([key]) => isOurs(key)));
  } catch {
    return new Map(); // Storage is blocked.
  }
}

/** Its own id if it can have it, since links and bookmarks know it by that.
 * @param {string} id @param {Stored} record */
function freeId(id, record) {
  const isOpenable = record.removed && entryOf(id, record).character;
  const own = isOpenable ? `${JSON.parse(record.text).character.id ?? id}` : id;
  return recordAt(own) ? newId() : own;
}
