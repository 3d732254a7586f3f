// The referee's screen: lays the tables of the add-ons in force over a base's, and prints.

import { currentRules, rulesetWith, rulesTitle } from "./choice/choice.js";
import { showPartsInForce } from "./choice/follow.js";
import { fill, h } from "./dom.js";
import { drawFailure } from "./failures.js";
import { fetchArticle } from "./pages.js";
import { addressOf, siteUrl } from "./site.js";

/** @param {ParentNode | null} parent */
const tablesIn = (parent) => [...(parent?.querySelectorAll(".pr-screen > [data-table]") ?? [])];

/** Two sheets hold about this many cells in type of one point, and fewer by its square. */
const CELLS_AT_ONE_POINT = 72_000;
const LARGEST_TYPE = 10;

/** @param {Element} screen */
function typeSize(screen) {
  const cells = screen.querySelectorAll("th, td").length;
  return Math.min(LARGEST_TYPE, Math.sqrt(CELLS_AT_ONE_POINT / cells));
}

/** @type {(() => void) | undefined} */
let redraw;

/** @param {Element} screen */
export function completeScreen(screen) {
  const own = tablesIn(document);
  const [ruleset] = (addressOf(location) ?? "").split("/");
  const isBase = rulesetWith(ruleset)?.kind === "base";
  const title = document.querySelector("h1 .pr-in");
  const fault = h("div");
  const button = { type: "button", class: "pr-button pr-button--primary", onclick: () => print() };
  screen.before(h("p", { class: "pr-screen__print" }, h("button", button, "Print")), fault);

  redraw = async () => {
    const choice = currentRules();
    const addOns = choice
      .split("+")
      .slice(1)
      .filter((id) => isBase && rulesetWith(id)?.pages.some(({ name }) => name === "screen"));
    try {
      const pages = await Promise.all(addOns.map((id) => fetchArticle(siteUrl(`${id}/screen/`))));
      const tables = [...own, ...pages.flatMap(tablesIn)];
      const latest = new Map(tables.map((table) => [table.getAttribute("data-table"), table]));
      if (choice !== currentRules()) return;
      screen.replaceChildren(...latest.values());
      showPartsInForce();
      screen.setAttribute("style", `--pr-screen-type: ${typeSize(screen)}pt`);
      title?.setAttribute("data-add-ons", addOns.map((id) => ` + ${rulesTitle(id)}`).join(""));
      fill(fault);
    } catch (error) {
      fill(fault, await drawFailure("The tables of your add-ons", Object(error)));
    }
  };
  redraw();
}

document.addEventListener("pr:rules", () => document.querySelector(".pr-screen") && redraw?.());
