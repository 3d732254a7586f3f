// Explains the parts of a `?rules=` link that this site could not follow.

import { h } from "../dom.js";
import { nearest } from "../lookup/spelling.js";
import { site } from "../site.js";
import { rulesetWith, rulesTitle } from "./choice.js";

const LONGEST_QUOTE = 40;
const MOST_EXPLAINED = 3;

/** @param {string} id */
function cause(id) {
  if (rulesetWith(id)) return `This link names a second base, “${id}”, but rules have only one.`;
  const quoted = id.slice(0, LONGEST_QUOTE);
  const ids = site.rulesets.map((ruleset) => ruleset.id);
  const meant = nearest(quoted, ids);
  const advice = meant ? `Did you mean “${meant}”?` : `It has ${ids.join(", ")}.`;
  return `This link asks for rules called “${quoted}”, which this site lacks. ${advice}`;
}

/** @param {string[]} ids */
export function refusal(ids) {
  const causes = ids.slice(0, MOST_EXPLAINED).map(cause).join(" ");
  return h("p", { class: "pr-error", role: "alert" }, `${causes} Your rules are ${rulesTitle()}.`);
}
