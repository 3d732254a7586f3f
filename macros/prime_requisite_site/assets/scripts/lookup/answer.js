// Decides what a query asks for, and has it drawn.

import { rulesTitle } from "../choice/choice.js";
import { indexOfNames } from "./index.js";
import { search, surely } from "./matching.js";
import { parseQuery, readings, showScore } from "./query.js";
import { rowAt, takesPercentile, whyNoRow } from "./rows.js";
import { nearest } from "./spelling.js";
import * as views from "./views.js";

/** @import {Index, Table} from "./index.js" */
/** @import {Entry} from "./matching.js" */
/** @import {TypedScore} from "./query.js" */

const MOST_ALTERNATIVES = 6;
/** Effects that match within this cost of the best one are shown with it. */
const AS_LIKELY = 0.8;

/**
 * @param {string} typed
 * @param {Index} index
 * @returns {Promise<HTMLElement[]>}
 */
export async function answer(typed, index) {
  const { text, words, scores, isDice } = parseQuery(typed);
  if (!text) return [];
  if (isDice) return [views.dice(text.replace(/^roll\s+/, ""))];
  if (scores.length > 1) return severalScores(index, text);
  if (!scores.length) return byName(index, words, text);

  const [score] = scores;
  if (!words.length) return scoreAlone(index, score);
  // The number may be part of a name, as in "method 5".
  const [numbered] = search(index, [...words, `${score.whole}`], (entry) => entry.rule);
  const tabled = search(index, words).filter((entry) => entry.table);
  if (tabled.length && !(numbered?.cost < tabled[0].cost)) return atScore(index, tabled, score);
  return numbered ? [views.rule(numbered.named)] : byName(index, words, text);
}

/** @param {Index} index */
const abilitiesOf = (index) =>
  Object.values(index.tables).filter((table) => table === index.tables[table.ability]);

/**
 * @param {Index} index
 * @param {string} text
 */
async function severalScores(index, text) {
  const answers = await Promise.all(readings(text).map((query) => answer(query, index)));
  if (answers.length) return answers.flat();
  return [views.problem("Put the name of an ability or an effect with each score.", [])];
}

/**
 * @param {Index} index
 * @param {TypedScore} score
 */
function scoreAlone(index, score) {
  const abilities = abilitiesOf(index);
  const meant = score.digits ? abilities.filter(takesPercentile) : [];
  if (meant.length) return meant.flatMap((table) => wholeRow(index, table, score));
  const queries = abilities.map((table) => `${table.name} ${score.whole}`);
  if (!score.digits) return [views.question("Which ability?", queries)];
  return [views.problem(`No ability takes a percentile in ${rulesTitle()}.`, queries)];
}

/**
 * @param {Index} index
 * @param {(Entry & {cost: number})[]} found
 * @param {TypedScore} score
 */
function atScore(index, found, score) {
  const [best] = found;
  if (best.table && !best.effect) return wholeRow(index, best.table, score);
  /** @type {Map<Table, string[]>} */
  const asked = new Map();
  const applying = found.filter(
    ({ table, effect, cost }) =>
      cost < best.cost + AS_LIKELY && table && effect && rowAt(table, score)?.cells?.[effect],
  );
  for (const { table, effect } of applying.length ? applying : [best]) {
    if (table && effect) asked.set(table, [...(asked.get(table) ?? []), effect]);
  }
  return [...asked].map(([table, effects]) => rowOrCause(index, table, score, effects));
}

/**
 * A table's row. An ability's comes with the rows of the side tables that are in play.
 * @param {Index} index
 * @param {Table} table
 * @param {TypedScore} score
 */
function wholeRow(index, table, score) {
  const sides = Object.values(index.tables).filter(
    (side) => side !== table && index.tables[side.ability] === table && !side.forReference,
  );
  const defined = rowAt(table, score) ? sides.filter((side) => rowAt(side, score)?.cells) : [];
  return [table, ...defined].map((each) => rowOrCause(index, each, score));
}

/**
 * @param {Index} index
 * @param {Table} table
 * @param {TypedScore} score
 * @param {string[]} [effects] Only these, and not the whole row.
 */
function rowOrCause(index, table, score, effects) {
  const ability = index.tables[table.ability];
  const scored = `${ability.name} ${showScore(score)}`;
  const row = rowAt(table, score);
  if (row) return views.row({ index, table, row, scored, effects, hasTenths: !!score.tenths });
  const { cause, instead } = whyNoRow(table, score);
  const subject = table === ability ? scored : `${table.name} for ${scored}`;
  const name = effects?.length === 1 ? table.columns?.[effects[0]].name : table.name;
  const queries = instead.map((other) => `${name} ${other}`);
  return views.problem(`${subject} is not defined in ${rulesTitle()}: ${cause}.`, queries);
}

/**
 * @param {Index} index
 * @param {string[]} words
 * @param {string} text
 */
async function byName(index, words, text) {
  const [best, ...rest] = words.length ? search(index, words) : [];
  if (!best) return nothingCalled(index, words, text);
  const others = rest.slice(0, MOST_ALTERNATIVES).map((entry) => {
    const shared = [best, ...rest].some((e) => e !== entry && e.named.name === entry.named.name);
    return shared && entry.effect ? `${entry.named.name} (${entry.table?.name})` : entry.named.name;
  });
  const alternatives = others.length ? [views.question("Also:", [...new Set(others)])] : [];
  return [describe(index, best), ...alternatives];
}

/**
 * @param {Index} index
 * @param {Entry} entry
 */
function describe(index, { named, table, effect }) {
  if (!table) return views.rule(named);
  if (!effect) return views.table(table);
  return views.column(table, effect, named, index.tables[table.ability]);
}

/**
 * @param {Index} index
 * @param {string[]} words
 * @param {string} text
 */
async function nothingCalled(index, words, text) {
  const message = `Nothing in ${rulesTitle()} is called “${text}”.`;
  const other = surely(await indexOfNames(), words)?.rule;
  if (other) return [views.problem(message, []), views.elsewhere(other)];
  const abilities = abilitiesOf(index).map((table) => table.name);
  const names = [...abilities, ...Object.values(index.rules).map((rule) => rule.name)];
  const byWord = words.map((word) => surely(index, [word])?.named.name);
  const spelled = nearest(words.join(" "), names);
  const near = [...new Set([...byWord, spelled])].filter((name) => name !== undefined);
  return [views.problem(message, near.length ? near : abilities)];
}
