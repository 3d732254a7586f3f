// The index that the build wrote, fetched on first use and merged for a choice of rules.

import { assetUrl } from "../site.js";

/**
 * @typedef {{name: string, names: string[], address: string}} Named
 * @typedef {{text: string, roll?: string, target?: number, rulings?: string[]}} Cell
 * @typedef {{whole: number, band?: [number, number]}} Span
 * @typedef {Span & {scores: string, anchor: string, label?: string, cells?: Record<string, Cell>}} Row
 * @typedef {Named & {summary?: string, note?: string}} Column
 * @typedef {Named & {kind?: string, facts?: [string, string[]][]}} Rule
 *
 * @typedef {object} TableParts
 * @property {string} ability The path of the ability's own table, which may be this one.
 * @property {string} [summary]
 * @property {boolean} [forReference]
 * @property {(Span & {makes: number})[]} [percentiles] Rolls that give a whole score instead.
 * @property {Record<string, Column>} [columns]
 * @property {Record<string, Row>} [rows]
 * @typedef {Named & TableParts} Table
 *
 * @typedef {object} Index
 * @property {Record<string, Table>} tables
 * @property {Record<string, Rule>} rules
 * @property {Record<string, {name: string, address: string}>} rulings
 */

/** @type {Map<string, Promise<Index>>} */
const indexes = new Map();

/** @param {string} choice */
export function indexFor(choice) {
  const index = indexes.get(choice) ?? load(choice.split("+"));
  indexes.set(choice, index);
  index.catch(() => indexes.delete(choice));
  return index;
}

/**
 * @param {string[]} ids The base, then its add-ons.
 * @returns {Promise<Index>}
 */
async function load(ids) {
  const [whole, ...addOns] = await Promise.all(ids.map(fetchFile));
  return addOns.reduce((index, patches) => patched(index, patches[ids[0]]), whole);
}

/** @param {string} id */
async function fetchFile(id) {
  const response = await fetch(assetUrl(`data/lookup/${id}.json`));
  if (!response.ok) throw new Error(`${response.url} answered ${response.status}`);
  return response.json();
}

/**
 * A JSON merge patch: null removes a key, objects merge, and all else replaces.
 * @param {any} target
 * @param {any} patch
 */
function patched(target, patch) {
  if (typeof patch !== "object" || Array.isArray(patch)) return patch;
  const merged = { ...target };
  for (const [key, value] of Object.entries(patch)) {
    if (value === null) delete merged[key];
    else merged[key] = patched(merged[key], value);
  }
  return merged;
}

/**
 * Lowest first. An object cannot keep that order, since whole numbers go before its other keys.
 * @param {Table} table
 */
export function rowsOf(table) {
  const rows = Object.values(table.rows ?? {});
  return rows.sort((a, b) => a.whole - b.whole || (a.band?.[0] ?? 0) - (b.band?.[0] ?? 0));
}
