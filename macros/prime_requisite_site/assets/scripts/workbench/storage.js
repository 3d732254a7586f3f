// The browser's storage, with this tab's memory standing in for whatever it will not take.

import { storageKey } from "../site.js";

/** @type {Map<string, string>} */
const unsaved = new Map();

/** Fires "change" after this tab writes, and "elsewhere" after another tab has. */
export const changes = new EventTarget();

function storedNames() {
  const prefix = storageKey("");
  const keys = Object.keys(localStorage).filter((key) => key.startsWith(prefix));
  return keys.map((key) => key.slice(prefix.length));
}

/**
 * @template T
 * @param {() => T} use
 * @returns {T | null} Null if storage is blocked or full.
 */
function attempt(use) {
  try {
    return use();
  } catch {
    return null;
  }
}

export const isBlocked = () => attempt(storedNames) === null;

export const hasUnsaved = () => unsaved.size > 0;

export const names = () => [...new Set([...(attempt(storedNames) ?? []), ...unsaved.keys()])];

/** @param {string} name */
export const read = (name) =>
  unsaved.get(name) ?? attempt(() => localStorage.getItem(storageKey(name)));

/** @param {string} name @param {string | null} text Null removes it. */
export function write(name, text) {
  if (text === null) {
    unsaved.delete(name);
    attempt(() => localStorage.removeItem(storageKey(name)));
  } else unsaved.set(name, text);
  // Whatever was refused before is tried again, since there may be room now.
  for (const [waiting, value] of unsaved) {
    const isStored = attempt(() => localStorage.setItem(storageKey(waiting), value)) !== null;
    if (isStored) unsaved.delete(waiting);
  }
  changes.dispatchEvent(new Event("change"));
}

const catchUp = () => changes.dispatchEvent(new Event("elsewhere"));

addEventListener("storage", ({ key }) => (key?.startsWith(storageKey("")) ?? true) && catchUp());
addEventListener("pageshow", ({ persisted }) => persisted && catchUp());
addEventListener("beforeunload", (event) => hasUnsaved() && event.preventDefault());
