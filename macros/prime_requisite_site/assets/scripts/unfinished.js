// What is typed or rolled but not yet part of a saved character. It is in localStorage, whose
// writes are done before a keystroke's handler returns, so it outlasts a tab that closes at once.

import { siteKey } from "./site.js";

const PREFIX = siteKey("unfinished:");

/** @type {Map<string, unknown>} What the browser would not take. */
const refused = new Map();

/** @param {string} name @returns {any} Null if there is none. */
export function unfinished(name) {
  if (refused.has(name)) return refused.get(name);
  try {
    return JSON.parse(localStorage.getItem(PREFIX + name) ?? "null");
  } catch {
    return null;
  }
}

/** @param {string} start @returns {string[]} The names that begin so, in order. */
export function unfinishedNames(start) {
  const names = new Set(refused.keys());
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    for (const key of keys) names.add(key.slice(PREFIX.length));
  } catch {
    // Storage is blocked, so this tab holds all that there is.
  }
  return [...names].filter((name) => name.startsWith(start)).sort();
}

/** @param {string} name @param {unknown} value Null forgets it. */
export function keepUnfinished(name, value) {
  refused.delete(name);
  try {
    if (value === null) localStorage.removeItem(PREFIX + name);
    else localStorage.setItem(PREFIX + name, JSON.stringify(value));
  } catch {
    if (value !== null) refused.set(name, value);
  }
}

addEventListener("beforeunload", (event) => refused.size > 0 && event.preventDefault());
