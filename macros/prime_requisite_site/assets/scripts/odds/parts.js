// The controls and tables that the sections of the odds page share.

import { h } from "../dom.js";
import { siteUrl } from "../site.js";

/** @typedef {{name: string, address: string, chance: string, share: number, exact: string}} Chance */

/** @param {string} name */
export const inAddress = (name) => new URLSearchParams(location.search).get(name);

/**
 * Keeps a question in the address, for links and reloads, with no new step for the back button.
 * @param {Record<string, string | null>} values
 */
export function putInAddress(values) {
  const url = new URL(location.href);
  for (const [name, value] of Object.entries(values)) {
    if (value) url.searchParams.set(name, value);
    else url.searchParams.delete(name);
  }
  history.replaceState(history.state, "", url);
}

/**
 * Chips of which one is pressed.
 * @param {string} label
 * @param {[key: string, text: string][]} options
 * @param {string} chosen
 * @param {(key: string) => void} choose
 */
export function drawChoice(label, options, chosen, choose) {
  const chips = options.map(([key, text]) => {
    const onclick = (/** @type {Event} */ { target }) => {
      for (const chip of chips) chip.ariaPressed = `${chip === target}`;
      choose(key);
    };
    return h(
      "button",
      { type: "button", class: "pr-chip", "aria-pressed": key === chosen, onclick },
      text,
    );
  });
  return h("div", { class: "pr-row", role: "group", "aria-label": label }, chips);
}

/** @param {Record<string, string>} figures */
export const drawFigures = (figures) =>
  h(
    "dl",
    { class: "pr-odds-figures" },
    Object.entries(figures).map(([label, text]) =>
      h("div", {}, h("dt", {}, label), h("dd", {}, text)),
    ),
  );

/** @param {Record<string, string>} figures */
export const speakFigures = (figures) =>
  Object.entries(figures)
    .map((pair) => pair.join(": "))
    .join(". ");

/** @param {string} heading @param {Chance[]} chances */
export function drawChances(heading, chances) {
  const rows = chances.map(({ name, address, chance, share, exact }) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, h("a", { href: siteUrl(address) }, name)),
      h("td", { title: exact, style: `--pr-share:${100 * share}%` }, chance),
    ),
  );
  const head = h(
    "tr",
    {},
    [heading, "Chance"].map((text) => h("th", { scope: "col" }, text)),
  );
  return (
    rows.length > 0 &&
    h("table", { class: "pr-table pr-odds-chances" }, h("thead", {}, head), h("tbody", {}, rows))
  );
}
