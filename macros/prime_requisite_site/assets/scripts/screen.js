// The referee's screen: lays the tables of the add-ons in force over a base's, and prints.
// It is a rules page, so it does without lit-html.

import { followAddress } from "./address.js";
import { currentRules, idsInForce, rulesets, rulesTitle } from "./choice/choice.js";
import { leadIntoBase, pageAt, showPartsInForce } from "./choice/follow.js";
import { h } from "./dom.js";
import { editionOf } from "./linked/shelf.js";
import { drawFailure, fetchArticle } from "./loading.js";
import { isLinked, siteUrl } from "./site.js";

/** A screen's paper holds about so many cells in type of one point, and fewer by its square.
 * That of scores is two sheets. That of a fight is one, on which its rows run out first. */
const PAPER = {
  scores: { cellsAtOnePoint: 72_000, largestType: 10 },
  fight: { cellsAtOnePoint: 58_000, largestType: 7 },
};

/** @param {ParentNode | null} parent */
const tablesIn = (parent) => [...(parent?.querySelectorAll(".pr-screen > [data-table]") ?? [])];

/** @param {Element} table */
const keyOf = (table) => table.getAttribute("data-table");

/** @param {Element} screen */
export function completeScreen(screen) {
  const own = tablesIn(document);
  const { ruleset, name } = pageAt(location);
  const isBase = ruleset?.kind === "base";
  const button = { type: "button", class: "pr-button pr-button--primary", onclick: () => print() };
  const failure = h("div");
  let drawn = "";
  screen.before(h("p", { class: "pr-screen__print" }, h("button", button, "Print")), failure);
  followAddress(screen, async () => {
    const edition = editionOf(currentRules());
    if (edition === drawn) return;
    drawn = edition;
    failure.replaceChildren();
    const [, ...ticked] = idsInForce();
    const addOns = ticked.filter((id) => isBase && rulesets.hasPage(id, name));
    try {
      const tables = await withAddOns(own, ruleset?.id ?? "", addOns, name);
      if (edition === drawn) layOut(screen, tables, addOns);
    } catch (error) {
      failure.replaceChildren(await drawFailure("The tables of your add-ons", Object(error)));
    }
  });
}

/**
 * An add-on's tables are drawn over one base. Where they would hide what other rules have in the
 * same tables, the worker draws the screen for the whole choice.
 * @param {Element[]} own @param {string} base @param {string[]} addOns @param {string} name
 */
async function withAddOns(own, base, addOns, name) {
  const pages = await Promise.all(addOns.map((id) => fetchArticle(siteUrl(`${id}/${name}/`))));
  const laid = new Map(own.map((table) => [keyOf(table), table]));
  for (const [place, id] of addOns.entries()) {
    const isOverThis = rulesets.read(rulesets.get(id)?.extends ?? "").choice.split("+")[0] === base;
    leadIntoBase(pages[place]);
    for (const table of tablesIn(pages[place])) {
      const under = laid.get(keyOf(table));
      const fits = under ? isOverThis && own.includes(under) : isOverThis || !isLinked(id);
      if (!fits)
        return tablesIn(
          await (await import("./linked/making.js")).screenOf([base, ...addOns], name),
        );
      laid.set(keyOf(table), table);
    }
  }
  return [...laid.values()];
}

/** @param {Element} screen @param {Element[]} tables @param {string[]} addOns */
function layOut(screen, tables, addOns) {
  screen.replaceChildren(...tables);
  showPartsInForce();
  const cells = screen.querySelectorAll("th, td").length;
  const paper = screen.matches(".pr-screen--fight") ? PAPER.fight : PAPER.scores;
  const points = Math.min(paper.largestType, Math.sqrt(paper.cellsAtOnePoint / cells));
  screen.setAttribute("style", `--pr-screen-type: ${points}pt`);
  const names = addOns.map((id) => ` + ${rulesTitle(id)}`).join("");
  document.querySelector("h1 .pr-in")?.setAttribute("data-add-ons", names);
}
