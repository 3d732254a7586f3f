// The sheet. An event touches little of it, so a section is drawn only when its facts change.

import { drawRoll, withMinus } from "../dice/faces.js";
import { fill, h } from "../dom.js";
import { morph } from "../morph.js";
import { drawHead } from "./fight.js";
import { drawGear, showGear } from "./gear.js";
import { drawLedger } from "./ledger.js";
import { drawLines, explainable, ruleLink } from "./lines.js";

/** @import {Child} from "../dom.js" */
/** @import {Ability, Character, View} from "./types.js" */
/** @typedef {{key: string, facts: unknown, draw: () => (Child | Child[])[]}} Section */

/** With fewer letters than this, a sheet fits one page in larger print. */
const SHORT_SHEET = 2300;

export class SheetDrawing {
  /** @type {Map<string, {element: HTMLElement, facts: string}>} */
  #drawn = new Map();
  #head = h("div");
  /** Fixed columns, so that opening a value moves no section to another. */
  #columns = [h("div"), h("div"), h("div")];
  element = h(
    "div",
    { class: "pr-sheet" },
    this.#head,
    h("div", { class: "pr-sheet__parts" }, this.#columns),
  );

  /**
   * @param {View} view
   * @param {Set<string>} explained The values whose working is showing.
   * @param {Character} asTyped The character with any text that is not saved yet.
   */
  show(view, explained, asTyped) {
    morph(this.#head, h("div", {}, drawHead(view.sheet)));
    for (const [place, sections] of columnsOf(view, explained).entries()) {
      const column = this.#columns[place];
      const wanted = sections.map((section) => this.#update(section, explained));
      const isInPlace =
        wanted.length === column.children.length &&
        wanted.every((element, place) => element === column.children[place]);
      if (!isInPlace) fill(column, wanted);
    }
    showGear(this.element, asTyped, view.sheet.blow?.attack);
    this.element.classList.toggle("pr-sheet--short", this.element.textContent.length < SHORT_SHEET);
  }

  /** @param {Section} section @param {Set<string>} explained */
  #update({ key, facts, draw }, explained) {
    const drawn = this.#drawn.get(key);
    const element = drawn?.element ?? h("section", { "data-key": key });
    const written = JSON.stringify([facts, ...explained]);
    if (drawn?.facts !== written) morph(element, h("div", {}, ...draw()));
    this.#drawn.set(key, { element, facts: written });
    return element;
  }
}

/**
 * @template Facts
 * @param {string} key
 * @param {Facts} facts All that it shows.
 * @param {(facts: Facts) => (Child | Child[])[]} draw
 * @returns {Section}
 */
const section = (key, facts, draw) => ({ key, facts, draw: () => draw(facts) });

/** @param {string} text */
const heading = (text) => h("h3", {}, text);

/** @param {View} view @param {Set<string>} explained @returns {Section[][]} */
function columnsOf({ sheet, character, options, rolls }, explained) {
  const listed = sheet.sections.map((each) =>
    section(each.id, each, ({ id, title, lines }) => [
      heading(title),
      drawLines(lines, explained, id),
    ]),
  );
  const checks = listed[0]?.key === "checks" ? listed.splice(0, 1) : [];
  const sums = [sheet.defense, sheet.blow, sheet.burden].flatMap((part) => part?.lines ?? []);
  const gear = section("gear", { options, sums, canStrike: Boolean(sheet.blow) }, (facts) => [
    heading("Combat and load"),
    drawGear(facts.options, facts.canStrike),
    drawLines(facts.sums, explained, "gear"),
  ]);
  const health = section("health", sheet.hit_points?.lines ?? [], (lines) => [
    drawLines(lines, explained, "health"),
  ]);
  const abilities = sheet.abilities.map((each) =>
    section(`ability ${each.id}`, each, (ability) => drawAbility(ability, explained)),
  );
  const events = { latest: sheet.ledger, count: character.events?.length ?? 0 };
  const ledger = section("ledger", events, ({ latest, count }) => [
    heading("Ledger"),
    drawLedger(latest, count, explained),
  ]);
  const faces = section("rolls", rolls, drawRolls);
  const notes = section("notes", character.notes, (text) => [heading("Notes"), h("p", {}, text)]);
  return [
    [...checks, gear, health],
    abilities,
    [...listed, ledger, ...(rolls.length ? [faces] : []), ...(character.notes ? [notes] : [])],
  ];
}

/** @param {Ability} ability @param {Set<string>} explained */
function drawAbility({ id, name, score, labels, address, how, lines }, explained) {
  const text = withMinus(score ?? "not rolled");
  const { value, working } = explainable({ name, text, how }, explained);
  const called = h("small", {}, labels.join(", ").toLowerCase());
  return [
    h("h3", {}, ruleLink(name, address), " ", called, value),
    h("div", {}, working),
    drawLines(lines, explained, id),
  ];
}

/** @param {View["rolls"]} rolls */
function drawRolls(rolls) {
  const items = rolls.map(([label, roll]) => h("li", {}, h("span", {}, label), drawRoll(roll)));
  return [heading("As rolled"), h("ul", { class: "pr-lines" }, items)];
}
