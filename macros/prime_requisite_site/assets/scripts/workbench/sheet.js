// The sheet. What a fight needs comes first, and the rest follows.

import { drawRoll, withMinus } from "../dice/faces.js";
import { plainInput } from "../dice/field.js";
import { h } from "../dom.js";
import { drawGear } from "./gear.js";
import { drawLines, explainable, rolling, ruleLink } from "./lines.js";
import { nameOf } from "./store.js";

/** @import {Child} from "../dom.js" */
/** @import {Ability, Sheet, View} from "./types.js" */

/** @param {View} view @param {Set<string>} explained */
export function drawSheet(view, explained) {
  const { sheet } = view;
  const about = [sheet.summary, sheet.rules_title].filter(Boolean).join(" · ");
  const scores = h("div", { class: "pr-tiles pr-tiles--scores" }, sheet.abilities.map(drawScore));
  const columns = drawColumns(view, explained).map((sections) => h("div", {}, sections));
  return h(
    "div",
    { class: "pr-sheet", "data-key": "sheet" },
    h("h2", { class: "pr-sheet__name" }, nameOf(sheet)),
    h("p", { class: "pr-sheet__about" }, about),
    paragraphs(sheet.alerts, "pr-error"),
    h("div", { class: "pr-fight" }, drawHealth(sheet), drawTiles(sheet), scores),
    sheet.abilities.some(({ chance }) => chance) &&
      h("p", { class: "pr-note pr-sheet__hint" }, "Tap a score to roll against it."),
    paragraphs(sheet.notes, "pr-notice"),
    h("div", { class: "pr-sheet__parts" }, columns),
  );
}

/** Fixed columns, so that opening a value moves no section to another. @param {View} view @param {Set<string>} explained */
function drawColumns(view, explained) {
  const { sheet, character, rolls } = view;
  const listed = sheet.sections.map(({ id, title, lines }) =>
    section(id, title, drawLines(lines, explained, id)),
  );
  const checks = sheet.sections[0]?.id === "checks" && listed.shift();
  const sums = [sheet.defense, sheet.blow, sheet.burden].flatMap((part) => part?.lines ?? []);
  const dice = rolls.map(([label, roll]) => h("li", {}, h("span", {}, label), drawRoll(roll)));
  const lines = drawLines([...sums, ...(sheet.hit_points?.lines ?? [])], explained, "gear");
  return [
    [checks, section("gear", "Combat and load", drawGear(view), lines)],
    sheet.abilities.map((ability) => drawAbility(ability, explained)),
    [
      ...listed,
      section("ledger", "Ledger", drawLedger(view, explained)),
      dice.length > 0 && section("rolls", "As rolled", h("ul", { class: "pr-lines" }, dice)),
      character.notes && section("notes", "Notes", h("p", {}, character.notes)),
    ],
  ];
}

/** @param {string[]} texts @param {string} className */
const paragraphs = (texts, className) =>
  h(
    "div",
    {},
    texts.map((text) => h("p", { class: className }, text)),
  );

/** @param {string} id @param {string} title @param {...(Child | Child[])} content */
const section = (id, title, ...content) =>
  h("section", { "data-key": id }, h("h3", {}, title), ...content);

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
    const rolls = sheet.blow?.dice && line === sheet.blow.lines.at(-1);
    if (!rolls) return h("div", { class: "pr-tile" }, parts);
    const label = `Roll damage, ${line.text}`;
    return h(
      "button",
      { type: "button", class: "pr-tile", "data-action": "damage", "aria-label": label },
      parts,
    );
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

/** @param {Ability} ability @param {Set<string>} explained */
function drawAbility({ id, name, score, labels, address, how, lines }, explained) {
  const { value, working } = explainable(
    { name, text: withMinus(score ?? "not rolled"), how },
    explained,
  );
  const called = h("small", {}, labels.join(", ").toLowerCase());
  return h(
    "section",
    { "data-key": `ability ${id}` },
    h("h3", {}, ruleLink(name, address), " ", called, value),
    h("div", {}, working),
    drawLines(lines, explained, id),
  );
}

/** Newest first. @param {View} view @param {Set<string>} explained */
function drawLedger({ sheet: { ledger }, character }, explained) {
  const count = character.events?.length ?? 0;
  if (!count) return h("p", { class: "pr-note" }, "Nothing has happened yet.");
  const items = ledger.toReversed().map(({ title, roll, changes, effects }, back) => {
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
    );
    return h("li", {}, text, effects.length > 0 && value, working);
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
