// The rolls made in this tab, kept so that a visit to the rules does not lose them.

import { storageKey } from "../site.js";

/** @typedef {import("./faces.js").Roll} Roll */

export const LONGEST_HISTORY = 50;
const KEY = storageKey("rolls");

/** @returns {Roll[]} Oldest first. */
export function pastRolls() {
  try {
    return JSON.parse(sessionStorage.getItem(KEY) ?? "[]");
  } catch {
    return [];
  }
}

/** @param {Roll[]} rolls */
export function keepRolls(rolls) {
  try {
    sessionStorage.setItem(KEY, JSON.stringify(rolls.slice(-LONGEST_HISTORY)));
  } catch {
    // Blocked or full storage costs only the history, which stays on this page.
  }
}
