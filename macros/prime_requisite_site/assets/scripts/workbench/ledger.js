// What has happened to a character, newest first.

import { h } from "../dom.js";
import { explainable } from "./lines.js";

/** @import {LedgerEntry} from "./types.js" */

/**
 * @param {LedgerEntry[]} ledger The latest events.
 * @param {number} count How many there are in all.
 * @param {Set<string>} explained
 */
export function drawLedger(ledger, count, explained) {
  if (!count) return h("p", { class: "pr-note" }, "Nothing has happened yet.");
  const items = ledger.toReversed().map(({ title, roll, changes, effects, problem }, back) => {
    const more = { name: title, text: "effects", how: effects };
    const { value, working } = explainable(more, explained, `event ${count - back}`);
    const outcome = [roll, ...changes].filter(Boolean);
    const lines = (outcome.length ? outcome : ["Nothing changed."]).map((line) =>
      h("div", {}, line),
    );
    const text = h(
      "div",
      {},
      h("b", {}, `${count - back}. ${title}`),
      h("div", { class: "pr-note" }, lines),
      problem && h("div", { class: "pr-note pr-verdict-bad" }, problem),
    );
    const remove = {
      type: "button",
      class: "pr-button pr-button--quiet pr-remove",
      "data-action": "remove",
      "data-place": count - back - 1,
      "data-name": title,
      "aria-label": `Remove event ${count - back}`,
    };
    return h("li", {}, text, effects.length > 0 && value, h("button", remove, "×"), working);
  });
  const rest = {
    type: "button",
    class: "pr-button pr-button--quiet",
    "data-action": "whole-ledger",
  };
  return [
    h("ul", { class: "pr-lines" }, items),
    count > ledger.length && h("button", rest, `Show all ${count}`),
  ];
}
