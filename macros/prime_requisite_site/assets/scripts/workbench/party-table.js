// Several characters side by side, a column each.

import { withMinus } from "../dice/faces.js";
import { h } from "../dom.js";
import { fightLines } from "./fight.js";

/** @import {Child} from "../dom.js" */
/** @import {Sheet} from "./types.js" */

/**
 * @param {string} title
 * @param {{heading: Child[], sheet: Sheet}[]} members
 */
export function drawTable(title, members) {
  const columns = members.map(({ sheet }) => factsOf(sheet));
  // Rows are gathered group by group, since members may play by different rules.
  const rows = (columns[0] ?? []).flatMap((_, group) =>
    [...new Set(columns.flatMap((facts) => [...facts[group].keys()]))].map((name) => {
      const cells = columns.map((facts) => h("td", {}, facts[group].get(name) ?? "—"));
      return h("tr", {}, h("th", { scope: "row" }, name), cells);
    }),
  );
  const headings = members.map(({ heading, sheet }) =>
    h(
      "th",
      { scope: "col" },
      heading,
      h("small", {}, sheet.summary),
      sheet.alerts.map((alert) => h("small", { class: "pr-verdict-bad" }, alert)),
    ),
  );
  const head = h("thead", {}, h("tr", {}, h("th", { scope: "col" }, "Name"), headings));
  return h(
    "div",
    { class: "pr-scroll", tabindex: 0, role: "region", "aria-label": title },
    h("table", { class: "pr-table pr-party" }, head, h("tbody", {}, rows)),
  );
}

/** @param {Sheet} sheet */
function factsOf(sheet) {
  const groups = [
    sheet.hit_points?.lines.slice(0, 1) ?? [],
    fightLines(sheet),
    sheet.abilities.map(({ name, score }) => ({ name, text: withMinus(score ?? "—") })),
    sheet.sections.find(({ id }) => id === "checks")?.lines ?? [],
  ];
  return groups.map((lines) => new Map(lines.map(({ name, text }) => [name, text])));
}
