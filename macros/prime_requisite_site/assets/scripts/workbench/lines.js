// A sheet's values: each links to its rule, opens to show its working, and rolls if it can.

import { h } from "../dom.js";
import { siteUrl } from "../site.js";

/** @import {Line} from "./types.js" */

/** @param {string} text @param {string} address */
export const ruleLink = (text, address) =>
  address ? h("a", { href: siteUrl(address) }, text) : h("span", {}, text);

/** The attributes of a button that rolls a check. @param {string} name @param {object} chance */
export const rolling = (name, chance) => ({
  type: "button",
  "data-action": "check",
  "data-name": name,
  "data-chance": JSON.stringify(chance),
});

/**
 * A value that opens, and the working that shows while it is open.
 * @param {{name: string, text: string, how: string[]}} value
 * @param {Set<string>} explained
 */
export function explainable({ name, text, how }, explained, key = name) {
  if (!how.length) return { value: h("span", { class: "pr-value" }, text), working: null };
  const isOpen = explained.has(key);
  const attributes = {
    type: "button",
    class: "pr-value",
    "data-action": "explain",
    "data-name": key,
    "aria-expanded": isOpen,
    "aria-label": `${name}: ${text}`,
  };
  const steps = isOpen && how.map((step) => h("li", {}, step));
  return {
    value: h("button", attributes, text),
    working: steps && h("ul", { class: "pr-working" }, steps),
  };
}

/** @param {Line[]} lines @param {Set<string>} explained @param {string} section */
export function drawLines(lines, explained, section) {
  const items = lines.map((line) => {
    const { name, chance, address } = line;
    const { value, working } = explainable(line, explained, `${section}: ${name}`);
    const roll = chance && {
      ...rolling(name, chance),
      class: "pr-button",
      "aria-label": `Roll ${name}`,
    };
    return h("li", {}, ruleLink(name, address), value, roll && h("button", roll, "Roll"), working);
  });
  return items.length > 0 && h("ul", { class: "pr-lines" }, items);
}
