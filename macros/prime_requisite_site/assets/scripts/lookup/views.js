// How each kind of answer is drawn. A button with `data-query` looks that text up.

import { currentRules, rulesTitle } from "../choice/choice.js";
import { h } from "../dom.js";
import { siteUrl } from "../site.js";
import { rowsOf } from "./index.js";

/** @import {Cell, Column, Index, Row, Rule, Table} from "./index.js" */
/** @import {Child} from "../dom.js" */

const LONG_TEXT = 18;

/**
 * @param {string} text
 * @param {string} address
 */
const link = (text, address) => h("a", { href: siteUrl(address) }, text);

/**
 * @param {string} query
 * @param {string} [text]
 */
const chip = (query, text = query) =>
  h("button", { type: "button", class: "pr-chip", "data-query": query }, text);

/**
 * Spaces keep the parts of an answer apart when it is read aloud.
 * @param {Child[]} parts
 */
const spaced = (parts) => parts.flatMap((part) => [" ", part]);

/** @param {Child} text */
const note = (text) => text && h("p", { class: "pr-note" }, text);

/**
 * @param {{name: string, address: string}} heading
 * @param {Child[]} asides
 * @param {...Child} body
 */
function answer({ name, address }, asides, ...body) {
  const aside = h("small", null, [...asides, rulesTitle()].filter(Boolean).join(" · "));
  const title = h("p", { class: "pr-answer__title" }, link(name, address), " ", aside);
  return h("div", { class: "pr-answer" }, spaced([title, ...body]));
}

/**
 * @param {Child[]} term
 * @param {Child[]} value
 * @param {string} text The value in words, which get a line of their own if they are long.
 */
const pair = (term, value, text) =>
  h(
    "div",
    { class: text.length > LONG_TEXT ? "pr-values__long" : null },
    h("dt", null, term, " "),
    h("dd", null, value, " "),
  );

/**
 * @param {Cell} cell
 * @param {string} effect
 */
function value({ text, roll, target }, effect) {
  if (!roll) return text;
  const check = { "data-rules": currentRules(), "data-effect": effect, "data-target": target };
  return h("button", { type: "button", class: "pr-roll", "data-roll": roll, ...check }, text);
}

/**
 * @param {Table} table
 * @param {Row} row
 */
const rowAddress = (table, row) => `${table.address.split("#")[0]}#${row.anchor}`;

/**
 * @param {{index: Index, table: Table, row: Row, scored: string, effects?: string[],
 *   hasTenths: boolean}} found
 */
export function row({ index, table, row, scored, effects, hasTenths }) {
  const { cells = {} } = row;
  const columns = table.columns ?? {};
  const shown = Object.keys(columns).filter((key) =>
    effects ? effects.includes(key) : cells[key],
  );
  const pairs = shown.map((effect) => {
    const { name, address, note } = columns[effect];
    const cell = cells[effect] ?? { text: "does not apply" };
    const term = [link(name, address), note && " ", note && h("small", null, note)];
    return pair(term, [value(cell, effect)], cell.text);
  });
  const rulings = [...new Set(shown.flatMap((effect) => cells[effect]?.rulings ?? []))];
  const rulingLinks = rulings.flatMap((id, place) => [
    place ? "; " : "Rests on a ruling: ",
    link(index.rulings[id].name, index.rulings[id].address),
  ]);
  const isSide = table !== index.tables[table.ability];
  const band = !scored.endsWith(row.scores) && row.band && row.scores;
  return answer(
    { name: isSide ? table.name : scored, address: rowAddress(table, row) },
    [isSide ? scored : band, row.label, table.forReference && "for reference only"],
    pairs.length ? h("dl", { class: "pr-values" }, pairs) : note("No effect at this score."),
    hasTenths && note(`Tenths change nothing, so this is the row for ${row.scores}.`),
    rulings.length > 0 && note(h("span", null, rulingLinks)),
  );
}

/** @param {Table} table */
export function table(table) {
  const chips = rowsOf(table).map(({ scores }) =>
    chip(`${table.name} ${scores.split("–")[0]}`, scores),
  );
  return answer(
    table,
    [],
    note(table.summary),
    chips.length
      ? h("div", { class: "pr-row", role: "group", "aria-label": "Scores" }, spaced(chips))
      : note("These rules give it no table."),
  );
}

/**
 * One effect at every score that has it.
 * @param {Table} table
 * @param {string} effect
 * @param {Column} column
 * @param {Table} ability
 */
export function column(table, effect, column, ability) {
  const pairs = rowsOf(table).map((row) => {
    const cell = row.cells?.[effect];
    return (
      cell && pair([link(row.scores, rowAddress(table, row))], [value(cell, effect)], cell.text)
    );
  });
  return answer(
    column,
    [`by ${ability.name}`, table.forReference && "for reference only"],
    note([column.summary, column.note].filter(Boolean).join(" ")),
    h("dl", { class: "pr-values pr-values--scores" }, pairs),
  );
}

/** @param {Rule} rule */
export function rule(rule) {
  const pairs = (rule.facts ?? []).map(([label, items]) => {
    const unbroken = items.map((item, place) =>
      h("span", { class: "pr-item" }, item, place < items.length - 1 && ","),
    );
    return pair([label], spaced(unbroken), items.join(", "));
  });
  return answer(rule, [rule.kind], pairs.length > 0 && h("dl", { class: "pr-values" }, pairs));
}

/** @param {Rule} rule One that only other rules have. */
export const elsewhere = (rule) =>
  h(
    "p",
    { class: "pr-row" },
    h("span", { class: "pr-note" }, `“${rule.name}” is in`),
    spaced(
      Object.entries(rule.in ?? {}).map(([id, address]) =>
        h("a", { class: "pr-chip", href: siteUrl(address) }, rulesTitle(id)),
      ),
    ),
  );

/** @param {string} expression */
export const dice = (expression) =>
  h(
    "p",
    { class: "pr-answer" },
    "Roll ",
    h("button", { type: "button", class: "pr-roll", "data-roll": expression }, expression),
  );

/**
 * @param {string} text
 * @param {string[]} queries
 */
export const question = (text, queries) =>
  h(
    "p",
    { class: "pr-row" },
    h("span", { class: "pr-note" }, text),
    spaced(queries.map((query) => chip(query))),
  );

/**
 * @param {string} message
 * @param {string[]} queries What the reader may have meant.
 */
export const problem = (message, queries) =>
  h(
    "div",
    null,
    h("p", { class: "pr-error" }, message, " "),
    queries.length > 0 && question("Try", queries),
  );
