// A character that plays by linked rules takes their text along, so that it opens anywhere.

import { linkedIn, shelf } from "../linked/shelf.js";
import { isObject } from "./packing.js";
import { nameOf } from "./records.js";

/** @typedef {Record<string, any>} Item A character, or an item of a backup. */

/** @template {Item} Leaving @param {Leaving} item @param {unknown} rules */
export function withRules(item, rules) {
  const texts = linkedIn(rules).flatMap((id) => (shelf.has(id) ? [[id, shelf.get(id)?.text]] : []));
  return texts.length ? { ...item, linked_rules: Object.fromEntries(texts) } : item;
}

/**
 * Takes in the rules that came along, and gives the items as they are saved: without the texts, and
 * naming the rules as this browser does.
 * @param {Item[]} items @param {AbortSignal} [signal]
 */
export async function withRulesTaken(items, signal) {
  /** @type {Map<string, string>} Each text is dealt with once. */
  const ids = new Map();
  const taken = [];
  for (const { linked_rules, ...item } of items) {
    for (const theirs of linkedIn(item.rules ?? Object.keys(linked_rules ?? {}))) {
      const text = isObject(linked_rules) && linked_rules[theirs];
      if (typeof text !== "string") continue;
      const { takeRules } = await import("../linked/taking.js");
      const ours = ids.get(text) ?? (await takeRules(text, { signal, bearer: nameOf(item) }));
      ids.set(text, ours);
      const renamed = (/** @type {string} */ choice) =>
        choice.replace(/~[\w~-]+/g, (id) => (id === theirs ? ours : id));
      if (typeof item.rules === "string") item.rules = renamed(item.rules);
      if (typeof item.stored === "string")
        item.stored = item.stored.replace(/"rules":"[^"]*"/, renamed);
    }
    taken.push(item);
  }
  return taken;
}
