// The head of the sheet: who this is, and what a fight needs.

import { withMinus } from "../dice/faces.js";
import { plainInput } from "../dice/field.js";
import { h } from "../dom.js";
import { rolling } from "./lines.js";
import { nameOf } from "./store.js";

/** @import {Ability, Sheet} from "./types.js" */

/** How many scores fill two rows on a phone. More than that are drawn narrower. */
const TWO_ROWS = 6;

/** @param {Sheet} sheet */
export function drawHead(sheet) {
  const about = [sheet.summary, sheet.rules_title].filter(Boolean).join(" · ");
  const size = sheet.abilities.length > TWO_ROWS ? " pr-tiles--many" : "";
  const tiles = sheet.abilities.map(drawScore);
  const scores = h("div", { class: `pr-tiles pr-tiles--scores${size}` }, tiles);
  const naming = { type: "button", class: "pr-button pr-button--quiet", "data-action": "name" };
  return [
    h(
      "div",
      { class: "pr-row pr-sheet__title" },
      h("h2", { class: "pr-sheet__name" }, nameOf(sheet)),
      !sheet.name && h("button", naming, "Give a name"),
    ),
    h("p", { class: "pr-sheet__about" }, about),
    h("div", { class: "pr-fight" }, drawHealth(sheet), drawTiles(sheet), scores),
    sheet.abilities.some(({ chance }) => chance) &&
      h("p", { class: "pr-note pr-sheet__hint" }, "Tap a score to roll against it."),
    // Below the controls, so that a wound never moves Wound from under the thumb.
    paragraphs(sheet.alerts, "pr-error"),
    paragraphs(sheet.notes, "pr-notice"),
  ];
}

/** @param {string[]} texts @param {string} className */
const paragraphs = (texts, className) =>
  h(
    "div",
    {},
    texts.map((text) => h("p", { class: className }, text)),
  );

/** @param {Sheet} sheet */
function drawHealth({ hit_points: points }) {
  if (!points) return null;
  const { current, maximum } = points;
  const amount = plainInput({
    name: "points",
    class: "pr-field",
    inputmode: "numeric",
    placeholder: "1 point",
    "aria-label": "Points",
  });
  return h(
    "form",
    { class: "pr-health" },
    h(
      "p",
      {},
      h("span", {}, "Hit points "),
      h("span", { class: "pr-health__count" }, h("b", {}, withMinus(current)), ` of ${maximum}`),
    ),
    h("div", {
      class: "pr-health__bar",
      style: `--left: ${Math.max(current, 0) / (maximum || 1)}`,
    }),
    h(
      "div",
      { class: "pr-health__controls" },
      amount,
      h("button", { class: "pr-button", "data-kind": "wound" }, "Wound"),
      h("button", { class: "pr-button", "data-kind": "heal" }, "Heal"),
    ),
  );
}

/** @param {Sheet} sheet */
export const fightLines = ({ defense, blow, burden }) =>
  [defense?.lines[0], ...(blow?.lines ?? []), burden?.lines[1]].flatMap((line) => line ?? []);

/** @param {Sheet} sheet */
function drawTiles(sheet) {
  const tiles = fightLines(sheet).map((line) => {
    const parts = [
      h("span", {}, line.name),
      " ",
      h("b", { class: line.text.length > 8 ? "pr-tile__long" : null }, line.text),
    ];
    if (line.damage === null) return h("div", { class: "pr-tile" }, parts);
    const roll = { "data-action": "damage", "data-name": line.name, "data-place": line.damage };
    const label = `Roll ${line.name[0].toLowerCase()}${line.name.slice(1)}, ${line.text}`;
    return h("button", { type: "button", class: "pr-tile", ...roll, "aria-label": label }, parts);
  });
  return h("div", { class: "pr-tiles pr-tiles--fight" }, tiles);
}

/** @param {Ability} ability */
function drawScore({ name, short_name, score, trend, chance }) {
  const attributes = { class: "pr-tile", "data-trend": trend };
  const parts = [h("span", {}, short_name), " ", h("b", {}, withMinus(score ?? "?"))];
  if (!chance) return h("div", attributes, parts, h("span", { class: "pr-hidden" }, trend));
  const label = `Roll ${name} ${score}${trend && `, ${trend}`}`;
  return h(
    "button",
    { ...attributes, ...rolling(`${name} check`, chance), "aria-label": label },
    parts,
  );
}
