// The draft in this tab's storage, so that it outlasts a visit to a rule.

import { seedInAddress } from "../dice/seed.js";
import { storageKey } from "../site.js";

/** Each page has its own, and so has each seed. */
export const draftKey = () => storageKey(`draft:${location.pathname}:${seedInAddress()}`);

/** @param {string} key @returns {import("./view.js").Draft | null} */
export function keptDraft(key) {
  try {
    return JSON.parse(sessionStorage.getItem(key) ?? "null");
  } catch {
    return null;
  }
}

/** @param {string} key @param {import("./view.js").Draft | null} draft */
export function keepDraft(key, draft) {
  try {
    sessionStorage.setItem(key, JSON.stringify(draft));
  } catch {
    // With storage blocked or full, the draft still lasts as long as the page.
  }
}
