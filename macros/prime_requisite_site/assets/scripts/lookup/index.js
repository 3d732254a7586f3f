// The index that the build wrote, fetched on first use and merged for a choice of rules.

import { fetchText } from "../failures.js";
import { assetUrl } from "../site.js";

/**
 * @typedef {{name: string, names: string[], address: string}} Named
 * @typedef {{text: string, roll?: string, target?: number, rulings?: string[]}} Cell
 * @typedef {{whole: number, band?: [number, number]}} Span
 * @typedef {Span & {scores: string, anchor: string, label?: string, cells?: Record<string, Cell>}} Row
 * @typedef {Partial<Span> & {cause: string, makes?: number, belongs_to?: number}} Gap
 * @typedef {Named & {summary?: string, note?: string}} Column
 * @typedef {Named & {kind?: string, facts?: [string, string[]][], in?: Record<string, string>}} Rule
 *
 * @typedef {object} TableParts
 * @property {string} ability The path of the ability's own table, which may be this one.
 * @property {string} [summary]
 * @property {boolean} [forReference]
 * @property {Gap[]} gaps Why a score has no row: the first that holds it.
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

/**
 * @param {string} key
 * @param {() => Promise<Index>} load Called again only if it fails.
 */
function once(key, load) {
  const index = indexes.get(key) ?? load();
  indexes.set(key, index);
  index.catch(() => indexes.delete(key));
  return index;
}

/** @param {string} choice */
export const indexFor = (choice) => once(choice, () => load(choice.split("+")));

/** The names in all of the site's rulesets, each as a rule that says where it is. */
export const indexOfNames = () => once("", () => fetchFile("names"));

/**
 * @param {string[]} ids The base, then its add-ons.
 * @returns {Promise<Index>}
 */
async function load(ids) {
  const [whole, ...addOns] = await Promise.all(ids.map((id) => fetchFile(`lookup/${id}`)));
  const isOurs = (/** @type {{bases: string[]}} */ { bases }) => bases.includes(ids[0]);
  return addOns.reduce((index, patches) => patched(index, patches.find(isOurs).patch), whole);
}

/** @param {string} name */
async function fetchFile(name) {
  return JSON.parse(await fetchText(assetUrl(`data/${name}.json`)));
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
