// Site search answers from the rules in force. Other rules show only where they answer better.

import { currentRules, rulesetWith } from "./choice.js";

/** @typedef {{location: string, terms: Record<string, boolean>}[]} Hit A page's sections. */

/** @param {Hit} hit */
function describe(hit) {
  const [folder, page] = hit[0].location.split("#")[0].split("/");
  const words = Math.max(...hit.map(({ terms }) => Object.values(terms).filter(Boolean).length));
  const inForce = currentRules().split("+").includes(folder);
  return { hit, page, words, inForce, isOther: !inForce && rulesetWith(folder) };
}

document.addEventListener("pr:found", (event) => {
  const found = /** @type {CustomEvent<{items: Hit[]}>} */ (event).detail;
  const all = found.items.map(describe);
  const most = Math.max(...all.filter(({ inForce }) => inForce).map(({ words }) => words));
  const better = all.filter(({ isOther, words }) => isOther && words > most);
  const once = better.filter((each) => each === better.find(({ page }) => page === each.page));
  found.items = all.filter((each) => !each.isOther || once.includes(each)).map(({ hit }) => hit);
});
