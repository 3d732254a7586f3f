// The reader's one choice of rules: a base and any add-ons, such as "house+perception".

import { site, storageKey } from "../site.js";

const KEY = storageKey("rules");

/** @param {string} id */
export const rulesetWith = (id) => site.rulesets.find((ruleset) => ruleset.id === id);

/** @param {string} choice As typed or linked: in a URL a plus sign is read as a space. */
const idsIn = (choice) => [...new Set(choice.toLowerCase().match(/[^\s+,]+/g))];

/**
 * The nearest choice that this site offers, with the ids that had to be left out of it.
 * @param {string} text
 * @param {string} [fallback] Gives the base when the text names none.
 */
export function readChoice(text, fallback = site.default) {
  const ids = idsIn(text);
  const base = [...ids, ...idsIn(fallback)].find((id) => rulesetWith(id)?.kind === "base");
  const kept = [base, ...ids.filter((id) => rulesetWith(id)?.kind === "add-on")];
  return {
    choice: ids.some(rulesetWith) ? kept.join("+") : fallback,
    refused: ids.filter((id) => !kept.includes(id)),
  };
}

function stored() {
  try {
    return localStorage.getItem(KEY);
  } catch {
    return null;
  }
}

let current = readChoice(stored() ?? "").choice;

export const currentRules = () => current;

/** Whether the next page will know the choice. It will not if storage is blocked or full. */
export const isRemembered = () => (stored() ?? site.default) === current;

/** @param {string} choice */
export function rulesTitle(choice = current) {
  return idsIn(choice)
    .map((id) => rulesetWith(id)?.label ?? id)
    .join(" + ");
}

/**
 * A URL that puts a choice in force, with its plus signs left readable.
 * @param {string} url
 */
export function withRules(url, choice = current) {
  const linked = new URL(url);
  linked.searchParams.set("rules", choice.replaceAll("+", " "));
  return linked.href;
}

/** @param {string} choice */
function adopt(choice) {
  if (choice === current) return;
  current = choice;
  // A reload must not bring back the choice of the link that led here.
  if (linkedRules() !== null) history.replaceState(history.state, "", withRules(location.href));
  document.dispatchEvent(new CustomEvent("pr:rules", { detail: { rules: choice } }));
}

/** @param {string} text */
export function setRules(text) {
  const { choice } = readChoice(text, current);
  try {
    localStorage.setItem(KEY, choice);
  } catch {
    // The choice still holds in this tab, and links carry it from page to page.
  }
  adopt(choice);
}

const linkedRules = () => new URLSearchParams(location.search).get("rules");

/** Follows `?rules=` in the page's address, and returns the ids in it that could not be used. */
export function followAddress() {
  const linked = linkedRules();
  if (!linked) return [];
  const { refused } = readChoice(linked, current);
  setRules(linked);
  return refused;
}

const catchUp = () => adopt(readChoice(stored() ?? "", current).choice);

addEventListener("storage", (event) => event.key === KEY && catchUp());
addEventListener("pageshow", (event) => event.persisted && catchUp());

/** What the link that opened the site asked for in vain. */
export const refusedOnArrival = followAddress();
