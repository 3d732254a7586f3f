// Ranks the tables, effects and rules of an index by how well some words name them.

import { wordsOf } from "./query.js";
import { editDistance } from "./spelling.js";

/** @import {Column, Index, Named, Rule, Table} from "./index.js" */

/**
 * @typedef {object} Entry A table, one column of a table, or another rule.
 * @property {Named} named
 * @property {Table} [table]
 * @property {string} [effect]
 * @property {Rule} [rule]
 * @property {string[][]} phrases Each thing that it is called, as words.
 * @property {string[]} context Words that tell it from others, such as its ability's name.
 * @property {string[]} [details] Words in its facts, which may go with its name: "paladin cha".
 * @property {number} handicap Settles a tie: abilities first, since they are asked for most.
 */

const COST = {
  unsaid: 0.1,
  begun: 1,
  otherName: 1.5,
  context: 2,
  detail: 3,
  onlyContext: 3,
  typo: 6,
};
const FILLERS = new Set(
  "a an at for is my of on the to what with chance limit score table".split(" "),
);
const ROMAN = "i ii iii iv v vi vii viii ix x".split(" ");

/** @type {WeakMap<Index, Entry[]>} */
const entriesByIndex = new WeakMap();

/**
 * @param {Named} named
 * @param {string[]} context
 */
function describe(named, context) {
  const phrases = named.names.map(wordsOf);
  const runTogether = phrases.filter((words) => words.length > 1).map((words) => [words.join("")]);
  return { named, phrases: [...phrases, ...runTogether], context: context.flatMap(wordsOf) };
}

/** @param {Index} index */
function entriesOf(index) {
  /** @type {Entry[]} */
  const entries = [];
  for (const table of Object.values(index.tables)) {
    const ability = index.tables[table.ability];
    const handicap = table === ability ? -0.45 : table.forReference ? 1.4 : 0.4;
    entries.push({ ...describe(table, ability.names), table, handicap });
    for (const [effect, column] of Object.entries(table.columns ?? {})) {
      const described = describe(column, [...ability.names, ...table.names]);
      entries.push({ ...described, table, effect, handicap: Math.max(handicap, 0.5) });
    }
  }
  for (const rule of Object.values(index.rules)) {
    const context = [rule.kind ?? "", ...(rule.facts ?? []).map(([label]) => label)];
    const details = wordsOf((rule.facts ?? []).flat(2).join(" ").replace(/\d/g, ""));
    entries.push({ ...describe(rule, context), rule, details, handicap: rule.kind ? 0.3 : 0.7 });
  }
  return entries;
}

/**
 * @param {string} typed
 * @param {string} known
 */
function wordCost(typed, known) {
  if (typed === known || typed === `${known}s` || ROMAN[Number(typed) - 1] === known) return 0;
  if (known.startsWith(typed)) return COST.begun;
  if (typed.length < 3 || known.length < 3) return Infinity;
  const begun = typed.length > 4 ? editDistance(typed, known.slice(0, typed.length)) : Infinity;
  const slips = Math.min(editDistance(typed, known), begun + 0.25);
  return Math.floor(slips) <= (typed.length > 6 ? 2 : 1) ? COST.typo + slips : Infinity;
}

/**
 * @param {string} typed
 * @param {string[]} known
 */
const cheapest = (typed, known) => Math.min(...known.map((word) => wordCost(typed, word)));

/**
 * @param {Entry} entry
 * @param {string[]} words
 */
function entryCost({ phrases, context, details = [], handicap }, words) {
  const elsewhere = words.map((word) =>
    Math.min(
      cheapest(word, phrases.flat()) + COST.otherName,
      cheapest(word, context) + COST.context,
      details.some((detail) => detail.startsWith(word)) ? COST.detail : Infinity,
      FILLERS.has(word) ? COST.context : Infinity,
    ),
  );
  const costs = phrases.map((phrase) => {
    const own = words.map((word) => cheapest(word, phrase));
    const said = own.filter((cost, place) => cost < elsewhere[place]).length;
    const sum = own.reduce((total, cost, place) => total + Math.min(cost, elsewhere[place]), 0);
    return sum + (said ? COST.unsaid * Math.max(0, phrase.length - said) : COST.onlyContext);
  });
  return Math.min(...costs) + handicap;
}

/**
 * The entries that the words may mean, best first. A near miss counts only when nothing is nearer.
 * @param {Index} index
 * @param {string[]} words
 * @param {(entry: Entry) => unknown} [wanted]
 */
export function search(index, words, wanted = () => true) {
  const entries = entriesByIndex.get(index) ?? entriesOf(index);
  entriesByIndex.set(index, entries);
  const meaningful = words.filter((word) => !FILLERS.has(word));
  const isNamed = (/** @type {Entry} */ entry) =>
    (meaningful.length ? meaningful : words).some(
      (word) => cheapest(word, [...entry.phrases.flat(), ...entry.context]) < Infinity,
    );
  const found = entries
    .filter((entry) => wanted(entry) && isNamed(entry))
    .map((entry) => ({ ...entry, cost: entryCost(entry, words) }))
    .filter(({ cost }) => cost < Infinity)
    .sort((a, b) => a.cost - b.cost);
  return found.filter(({ cost }) => cost < found[0].cost + COST.context + COST.begun);
}

/**
 * The best match, unless it needs a word to be misspelt.
 * @param {Index} index
 * @param {string[]} words
 */
export const surely = (index, words) => search(index, words).find(({ cost }) => cost < COST.typo);
