// What is being compared. The page's address holds it, so a link shows the same comparison.

import { currentRules, readChoice, rulesetWith } from "../choice/choice.js";
import { site } from "../site.js";

/**
 * @typedef {object} State
 * @property {string} left
 * @property {string} right
 * @property {boolean} showEqual
 * @property {string | null} effect As `ability.effect`, or empty for the showcase. Null shows the pair.
 * @property {string} score
 */

/** The rules in force, beside those that they start from or else another on offer. */
export function startingPair() {
  const current = currentRules();
  const [base = "", ...addOns] = current.split("+");
  if (addOns.length) return { left: base, right: current };
  const parent = readChoice(rulesetWith(base)?.extends ?? "").choice;
  if (parent !== current) return { left: parent, right: current };
  const others = site.rulesets.filter(({ id }) => id !== base);
  const other = others.findLast(({ kind }) => kind === "base") ?? others[0];
  return { left: current, right: readChoice(other?.id ?? "", current).choice };
}

/** @returns {{state: State, refused: string[]}} With the ids that this site does not offer. */
export function readAddress() {
  const query = new URLSearchParams(location.search);
  const start = startingPair();
  const left = readChoice(query.get("left") ?? "", start.left);
  const right = readChoice(query.get("right") ?? "", start.right);
  const state = {
    left: left.choice,
    right: right.choice,
    showEqual: query.get("equal") === "show",
    effect: query.get("effect"),
    score: query.get("score") ?? "",
  };
  return { state, refused: [...left.refused, ...right.refused] };
}

/** @param {State} state */
export function addressFor({ left, right, showEqual, effect, score }) {
  const url = new URL(location.href);
  const values = {
    // A space is written as a plus sign, which is how a choice of rules reads.
    left: left.replaceAll("+", " "),
    right: right.replaceAll("+", " "),
    equal: showEqual ? "show" : null,
    effect,
    score: effect !== null && score ? score : null,
  };
  for (const [key, value] of Object.entries(values)) {
    if (value === null) url.searchParams.delete(key);
    else url.searchParams.set(key, value);
  }
  url.hash = "";
  return url.href;
}
