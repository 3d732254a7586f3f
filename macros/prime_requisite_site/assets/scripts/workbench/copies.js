// Two copies of one character side by side, each with whatever the other lacks.

import { h } from "../dom.js";
import { RulesError } from "../engine/engine.js";
import { dateOf } from "./backup.js";
import { askSheet } from "./parts.js";
import { patchBetween } from "./patches.js";
import { briefOf, nameOf } from "./store.js";

/** @import {Character, Entry, View} from "./types.js" */

const MOST_EVENTS_NAMED = 5;

/** @param {Entry & {character: Character}} saved @param {View} arriving */
export async function drawCopies(saved, arriving) {
  const [here, there] = [saved.character, arriving.character];
  const changed = saved.changed ? [`Last changed ${dateOf(saved.changed)}`] : [];
  return [
    await drawCopy("Saved here", here, there, [...saved.brief, ...changed]),
    await drawCopy("Arriving", there, here, briefOf(arriving)),
    h(
      "p",
      { class: "pr-note" },
      "If you update it, the old copy stays under Deleted and replaced.",
    ),
  ];
}

/** @param {string} title @param {Character} own @param {Character} other @param {string[]} brief */
async function drawCopy(title, own, other, brief) {
  const patch = patchBetween(other, own);
  const fields = patch.flatMap((edit) =>
    "path" in edit && edit.to !== undefined ? `${labelOf(edit.path)}: ${inWords(edit.to)}` : [],
  );
  const places = patch.flatMap((edit) => ("event" in edit && edit.isAdded ? [edit.place] : []));
  const only = [...fields, ...(await eventTitles(own, places[0], places.length))];
  return h(
    "div",
    { class: "pr-card" },
    h("b", {}, `${title}: ${nameOf(own)}`),
    brief.map((line) => h("div", { class: "pr-note" }, line)),
    h("div", {}, only.length ? "Only in this copy:" : "It has nothing that the other lacks."),
    only.length > 0 &&
      h(
        "ul",
        { class: "pr-only" },
        only.map((line) => h("li", {}, line)),
      ),
  );
}

/** @param {Character} character @param {number | null} first Null if they end the ledger. @param {number} count */
async function eventTitles(character, first, count) {
  if (!count) return [];
  /** @type {View | null} */
  const view = await askSheet("show", character).catch((error) =>
    error instanceof RulesError ? null : Promise.reject(error),
  );
  const ledger = view?.sheet.ledger.slice(first ?? -count) ?? [];
  const titles = ledger.slice(0, Math.min(count, MOST_EVENTS_NAMED)).map(({ title }) => title);
  return count > titles.length ? [...titles, `More events: ${count - titles.length}`] : titles;
}

/** @param {string[]} path */
function labelOf(path) {
  const words = path.join(", ").replaceAll("_", " ");
  return words[0].toUpperCase() + words.slice(1);
}

/** @param {unknown} value @returns {string} */
const inWords = (value) =>
  value instanceof Object
    ? Object.values(value)
        .map(inWords)
        .join(Array.isArray(value) ? ", " : " ")
    : `${value}`;
