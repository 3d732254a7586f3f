// A character that plays by linked rules takes their text along, so that it opens anywhere.

import { Refusal } from "../codes.js";
import { unlessRefused } from "../engine/engine.js";
import { linkedIn, shelf, withIds } from "../linked/shelf.js";
import { isObject } from "./packing.js";
import { nameOf } from "./records.js";

/** @typedef {Record<string, any>} Item A character, or an item of a backup. */

const MOST_RULESETS = 30;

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
  const carried = items.map(({ rules, linked_rules: texts }) =>
    linkedIn(rules ?? Object.keys(texts ?? {})).flatMap((id) =>
      isObject(texts) && typeof texts[id] === "string" ? [{ id, text: `${texts[id]}` }] : [],
    ),
  );
  if (new Set(carried.flat().map(({ text }) => text)).size > MOST_RULESETS) {
    throw new Refusal(`These come with too many rulesets. The limit is ${MOST_RULESETS}.`);
  }
  /** @type {Map<string, string | null>} Each text is dealt with once. */
  const ids = new Map();
  const taken = [];
  for (const [place, { linked_rules, ...item }] of items.entries()) {
    const renaming = new Map();
    for (const { id, text } of carried[place]) {
      const { takeRules } = await import("../linked/taking.js");
      // Rules with a fault must not keep the other characters out.
      const how = { signal, bearer: nameOf(item) };
      if (!ids.has(text)) ids.set(text, await unlessRefused(takeRules(text, how)));
      renaming.set(id, ids.get(text));
    }
    const renamed = (/** @type {string} */ choice) =>
      withIds(choice, (id) => renaming.get(id) ?? id);
    if (typeof item.rules === "string") item.rules = renamed(item.rules);
    if (typeof item.stored === "string")
      item.stored = item.stored.replace(/"rules":"[^"]*"/, renamed);
    taken.push(item);
  }
  return taken;
}
