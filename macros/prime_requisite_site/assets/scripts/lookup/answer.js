// Gets the index for a choice of rules, and draws a query's cards from it.

import { ruleLink } from "../controls.js";
import { editionOf } from "../linked/shelf.js";
import { html, nothing, render } from "../lit.js";
import { fetchText, once } from "../loading.js";
import { keepMade, madeText } from "../made.js";
import { assetUrl, site, siteUrl } from "../site.js";
import { cardsFor } from "./asking.js";

/** @import {Index, IndexedLink as Link} from "../engine/operations.js" */
/** @import {Card, Chip, Part, Value} from "./cards.js" */

const LONG_TEXT = 18;

/**
 * Drawn afresh each time, so that no roll stays beside another answer's number.
 * @param {string} query
 * @param {string} rules
 */
export async function drawAnswer(query, rules) {
  const drawn = new DocumentFragment();
  const cards = await indexFor(editionOf(rules)).then(
    (index) => cardsFor(query, index, () => fetchIndex(assetUrl("data/names.json"))),
    (error) => {
      if (error.url) throw error;
      return [{ problem: `With these rules, Look up needs the dice’s engine. ${error.message}` }];
    },
  );
  render(
    cards.map((card) => drawCard(card, rules)),
    drawn,
  );
  return drawn;
}

/** @type {(url: string) => Promise<Index>} */
const fetchIndex = once(async (url) => JSON.parse(await fetchText(url)));

/** Only Python makes an index: the build for the usual choices, and the worker for any other. */
const indexFor = once((edition) => (site.indexed.includes(edition) ? built : keptOrMade)(edition));

/** @param {string} rules */
const indexUrl = (rules) => assetUrl(`data/lookup/${rules.replaceAll("+", "/")}.json`);

/** With add-ons, a table that is null is the same as the base's. @param {string} rules */
async function built(rules) {
  const [first = rules] = rules.split("+");
  const base = site.indexed.includes(first) ? first : rules;
  const [own, shared] = await Promise.all([
    fetchIndex(indexUrl(rules)),
    fetchIndex(indexUrl(base)),
  ]);
  const tables = Object.entries(own.tables).map(([path, it]) => [path, it ?? shared.tables[path]]);
  return { ...own, tables: Object.fromEntries(tables) };
}

/** @param {string} edition */
async function keptOrMade(edition) {
  const kept = await madeText(`${edition}/index`);
  if (kept) return JSON.parse(kept);
  const { ask } = await import("../engine/engine.js");
  const index = await ask("lookup.index", { rules: edition.replace(/@\w+/g, "") });
  await keepMade([[`${edition}/index`, JSON.stringify(index)]]);
  return index;
}

/** @param {Card} card @param {string} rules */
function drawCard(card, rules) {
  const { title, problem, dice, values = [], parts = [], rulings = [], lead, chips = [] } = card;
  const rulingLinks = rulings.map((each, n) => [n ? "; " : "Rests on a ruling: ", link(each)]);
  const look = card.isColumn ? "pr-values pr-values--scores" : "pr-values";
  const lines = [
    title && html`<p class="pr-answer__title">${link(title)} <small>${card.aside}</small></p>`,
    problem && html`<p class="pr-error">${problem}</p>`,
    dice && html`Roll <button type="button" class="pr-roll" data-roll=${dice}>${dice}</button>`,
    parts.length &&
      html`<div class="pr-glance">${spaced(parts.map((each) => drawPart(each, rules)))}</div>`,
    card.summary && note(card.summary),
    values.length && html`<dl class=${look}>${values.map((each) => drawValue(each, rules))}</dl>`,
    card.note && note(card.note),
    rulings.length && note(rulingLinks),
    chips.length &&
      html`<p class="pr-row" role="group" aria-label=${lead ?? "Rows"}>
        ${lead && html`<span class="pr-note">${lead}</span>`} ${spaced(chips.map(drawChip))}
      </p>`,
  ];
  return html`<div class=${title || dice ? "pr-answer" : nothing}>${spaced(lines)}</div>`;
}

/** @param {Link} link */
const link = ({ name, address }) => ruleLink(name, address);

/** @param {Part} part @param {string} rules */
const drawPart = ({ title, values }, rules) =>
  html`<div>
    ${title && html`<p>${link(title)}</p>`}
    <dl>${values.map((each) => drawValue(each, rules))}</dl>
  </div>`;

/** @param {Value} value @param {string} rules */
function drawValue({ name = "", address, note, effect, cell, items = [] }, rules) {
  const text = cell?.text ?? items.join(", ");
  const unbroken = items.map(
    (item, n) => html`<span class="pr-item">${item}${n < items.length - 1 ? "," : ""}</span>`,
  );
  const check =
    cell?.roll &&
    html`<button type="button" class="pr-roll" data-roll=${cell.roll} data-rules=${rules}
      data-effect=${cell.target === null ? nothing : effect} data-target=${cell.target ?? nothing}>${text}</button>`;
  return html`<div class=${text.length > LONG_TEXT ? "pr-values__long" : nothing}>
    <dt>${ruleLink(name, address)} ${note && html`<small>${note}</small>`}</dt>
    <dd>${check || (cell ? text : spaced(unbroken))}</dd>
  </div>`;
}

/** @param {Chip} chip */
const drawChip = ({ name, address, query = name }) =>
  address
    ? html`<a class="pr-chip" href=${siteUrl(address)}>${name}</a>`
    : html`<button type="button" class="pr-chip" data-query=${query}>${name}</button>`;

/** @param {unknown} content */
const note = (content) => html`<p class="pr-note">${content}</p>`;

/** Spaces keep the parts of an answer apart when it is read aloud. @param {unknown[]} parts */
const spaced = (parts) => parts.filter(Boolean).map((part) => [part, " "]);
