// What the character wears, wields and carries.

import { field, plainInput } from "../dice/field.js";
import { h } from "../dom.js";
import { select } from "./parts.js";
import { valueAt } from "./patches.js";

/** @import {Character, Options} from "./types.js" */

/**
 * Fills in the controls, each of which is named by its path in the character.
 * @param {Element} sheet
 * @param {Character} character
 * @param {string | undefined} attack The kind of weapon, where the character names none.
 */
export function showGear(sheet, character, attack) {
  const shown = { gear: { attack, ...character.gear } };
  for (const control of sheet.querySelectorAll(".pr-gear [name]")) {
    if (!(control instanceof HTMLInputElement || control instanceof HTMLSelectElement)) continue;
    const value = `${valueAt(shown, control.name.split(".")) ?? ""}`;
    if (control.value.trim() !== value) control.value = value;
  }
}

/** The controls, empty until `showGear`. @param {Options} options @param {boolean} canStrike */
export function drawGear(options, canStrike) {
  /** @type {(label: string, name: string, more: object) => HTMLElement} */
  const box = (label, name, more) => field(label, plainInput({ name: `gear.${name}`, ...more }));
  const choices = Object.entries(options.choices).map(([table, [heading, rows]]) =>
    field(heading, select(`gear.choices.${table}`, { "": "None", ...rows })),
  );
  return h(
    "div",
    { class: "pr-gear" },
    box("Armor worn (AC)", "armor", { placeholder: options.unarmored_class }),
    options.load_unit &&
      box(`Load (${options.load_unit})`, "load", { inputmode: "numeric", placeholder: "0" }),
    canStrike && box("Weapon damage", "weapon", { placeholder: "1d8 or 1d6/1d8" }),
    canStrike && field("Kind of weapon", select("gear.attack", options.attacks)),
    choices,
  );
}
