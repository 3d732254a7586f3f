// Batches of henchmen who qualify for a class. Only those that the referee keeps join the party.

import { currentRules } from "../choice/choice.js";
import { field } from "../dice/field.js";
import { fill, h } from "../dom.js";
import { ask } from "../engine/engine.js";
import { finishSet, Sets } from "../making/sets.js";
import { newId } from "../site.js";
import { askSheet, button, form, say, sayFault, select } from "./parts.js";
import { drawTable } from "./party-table.js";
import { recordAt, writeError } from "./storage.js";
import { briefOf, put, recordOf } from "./store.js";

/** @import {Catalogue, Character, Names, Page, View} from "./types.js" */

/** Each has its id from the start, so it can be kept only once. @param {View} view */
const isKept = ({ character }) => Boolean(recordAt(`${character.id}`));

/** @param {() => void} onKept @returns {Page} */
export function henchmenSection(onKept) {
  const fields = h("div", { class: "pr-form__fields" });
  const choices = form(generate, "Roll henchmen", fields);
  choices.hidden = true;
  const table = h("div");
  /** @type {Sets<{characters: Character[]}>} */
  const batches = new Sets("henchmen", ["batch", "batches"], (step) => {
    if (batches.turn(step)) showBatch().catch(sayFault);
  });
  const batch = h("div", { class: "pr-batch" }, batches.element, table);
  let rules = "";
  batches.closeIfFinished();

  async function refresh() {
    const wanted = currentRules();
    if (wanted === rules) return;
    /** @type {Catalogue} */
    const { classes, races, methods, default_method } = await ask("sheet.catalogue", {
      rules: wanted,
    });
    rules = wanted;
    choices.hidden = false;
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
    batches.add({ characters: characters.map((character) => ({ ...character, id: newId() })) });
    await showBatch();
    batch.scrollIntoView({ block: "start" });
    say(`Rolled ${characters.length}. Keep those that you want.`);
  }

  async function showBatch() {
    const { id, current } = batches;
    const views = await Promise.all(
      (current?.characters ?? []).map((character) => askSheet("show", character)),
    );
    if (id === batches.id) drawBatch(views, id);
  }

  /** The kept stay in the table, which is not drawn again, so that no button moves under a finger.
   * @param {View[]} views @param {string | undefined} id */
  function drawBatch(views, id) {
    /** @param {View[]} chosen */
    async function keep(chosen) {
      const kept = chosen.filter((view) => !isKept(view));
      if (!kept.length) return;
      await Promise.all(
        kept.map((view) => put(`${view.character.id}`, recordOf(view.character, briefOf(view)))),
      );
      if (id && views.every(isKept) && !writeError()) finishSet(id);
      markKept();
      onKept();
      say(`Added ${kept.map(({ sheet }) => sheet.name).join(", ")} to the party.`);
    }
    function markKept() {
      for (const [place, view] of views.entries()) {
        const one = buttons[place];
        one.textContent = isKept(view) ? "Kept" : "Keep";
        one.ariaLabel = `${one.textContent} ${view.sheet.name}`;
        one.ariaDisabled = `${isKept(view)}`;
      }
      all.ariaDisabled = `${views.every(isKept)}`;
    }
    const buttons = views.map((view) => button("Keep", () => keep([view])));
    const all = button("Keep all", () => keep(views));
    const members = views.map(({ sheet }, place) => ({
      heading: [buttons[place], h("div", {}, sheet.name)],
      sheet,
    }));
    markKept();
    fill(table, views.length > 0 && [drawTable("Henchmen", members), all]);
  }

  return {
    element: h("section", {}, h("h2", {}, "Henchmen"), choices, batch),
    refresh: () => refresh().then(showBatch).catch(sayFault),
  };
}
