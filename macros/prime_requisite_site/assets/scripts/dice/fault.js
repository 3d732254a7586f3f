// What went wrong with a request. A fault in an expression is marked, and its fixes are offered.

import { h } from "../dom.js";
import { EngineError, RulesError } from "../engine/engine.js";

const CONTEXT = 16;

/**
 * The contents for a `.pr-error`: none if `<engine-status>` is already saying it.
 * @param {unknown} error
 * @param {(fix: string, faulty: string) => void} [useFix]
 */
export function drawFault(error, useFix) {
  if (error instanceof EngineError) return error.shown ? [] : [error.message];
  if (!(error instanceof RulesError)) throw error;
  const { problem, expression, position, fixes } = error.details;
  if (!problem || !useFix) return [error.message];
  const characters = [...expression]; // Python counts code points.
  const marked = h(
    "code",
    {},
    characters.slice(Math.max(position - CONTEXT, 0), position).join(""),
    h("mark", {}, characters[position] ?? "…"),
    characters.slice(position + 1, position + CONTEXT).join(""),
  );
  const offer = (/** @type {string} */ fix) =>
    h("button", { type: "button", class: "pr-chip", onclick: () => useFix(fix, expression) }, fix);
  return [
    marked,
    ` ${problem}`,
    fixes.length > 0 && h("div", { class: "pr-row" }, "Try", fixes.map(offer)),
  ];
}
