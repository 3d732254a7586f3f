// A batch of henchmen who qualify for a class. None is saved until the referee keeps it.

import { currentRules } from "../choice/choice.js";
import { field } from "../dice/field.js";
import { fill, h } from "../dom.js";
import { ask } from "../engine/engine.js";
import { askSheet, button, form, say, sayFault, select } from "./parts.js";
import { drawTable } from "./party-table.js";
import { saveAsNew } from "./store.js";

/** @import {Catalogue, Character, Names, Page, View} from "./types.js" */

/** @param {() => void} onKept @returns {Page} */
export function henchmenSection(onKept) {
  const fields = h("div", { class: "pr-form__fields" });
  const batch = h("div", { class: "pr-batch" });
  let rules = "";

  async function refresh() {
    const wanted = currentRules();
    if (wanted === rules) return;
    /** @type {Catalogue} */
    const { classes, races, methods, default_method } = await ask("sheet.catalogue", {
      rules: wanted,
    });
    rules = wanted;
    /** @type {(label: string, name: string, names: Names, chosen?: string) => false | HTMLElement} */
    const choice = (label, name, names, chosen) =>
      Object.keys(names).some(Boolean) && field(label, select(name, names, chosen));
    /** @type {(label: string, name: string, value: number) => HTMLElement} */
    const count = (label, name, value) =>
      field(label, h("input", { type: "number", name, value, min: 1, required: true }));
    fill(
      fields,
      choice("Class", "class_id", classes),
      choice("Race", "race", { "": "The usual", ...races }),
      choice("Method", "method", methods, default_method),
      count("Level", "level", 1),
      count("How many", "count", 4),
    );
  }

  /** @param {Record<string, string>} values */
  async function generate({ level, count, ...names }) {
    const request = { class_id: null, ...names, rules, level: Number(level), count: Number(count) };
    /** @type {{characters: Character[]}} */
    const { characters } = await ask("making.henchmen", request);
    drawBatch(await Promise.all(characters.map((character) => askSheet("show", character))));
    batch.scrollIntoView({ block: "start" });
    say(`Rolled ${characters.length}. Keep those that you want.`);
  }

  /** @param {View[]} views */
  function drawBatch(views) {
    /** @param {View[]} kept */
    function keep(kept) {
      for (const view of kept) saveAsNew(view);
      drawBatch(views.filter((view) => !kept.includes(view)));
      onKept();
      say(`Added ${kept.map(({ sheet }) => sheet.name).join(", ")} to the party.`);
    }
    const members = views.map((view) => {
      const one = button("Keep", () => keep([view]));
      one.ariaLabel = `Keep ${view.sheet.name}`;
      return { heading: [one, h("div", {}, view.sheet.name)], sheet: view.sheet };
    });
    fill(
      batch,
      views.length > 0 && [drawTable("Henchmen", members), button("Keep all", () => keep(views))],
    );
  }

  return {
    element: h(
      "section",
      {},
      h("h2", {}, "Henchmen"),
      form(generate, "Roll henchmen", fields),
      batch,
    ),
    refresh: () => refresh().catch(sayFault),
  };
}
