// What a tool keeps in this tab's storage, so that a visit to the rules does not lose it.

import { storageKey } from "../site.js";

/** @param {string} name @returns {any} Null if nothing is kept. */
export function recall(name) {
  try {
    return JSON.parse(sessionStorage.getItem(storageKey(name)) ?? "null");
  } catch {
    return null;
  }
}

/** @param {string} name @param {unknown} value */
export function remember(name, value) {
  try {
    sessionStorage.setItem(storageKey(name), JSON.stringify(value));
  } catch {
    // With storage blocked or full, it still lasts as long as the page.
  }
}
