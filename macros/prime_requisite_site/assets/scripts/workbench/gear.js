// What the character wears, wields and carries.

import { field, plainInput } from "../dice/field.js";
import { h } from "../dom.js";
import { select } from "./parts.js";

/** @import {Character, Options, View} from "./types.js" */

const CHOICE = "choice:";

/** What each control holds, by its name. @param {View} view @returns {Record<string, string>} */
function valuesOf({ character: { gear = {} }, sheet: { blow } }) {
  const { armor, load, weapon, choices = {} } = gear;
  const chosen = Object.entries(choices).map(([table, row]) => [CHOICE + table, row]);
  return { armor, load, weapon, attack: blow?.attack, ...Object.fromEntries(chosen) };
}

/** Fills in the controls, but for one that is in use. @param {Element} sheet @param {View} view */
export function showGear(sheet, view) {
  const values = valuesOf(view);
  for (const control of sheet.querySelectorAll(".pr-gear [name]")) {
    const isControl = control instanceof HTMLInputElement || control instanceof HTMLSelectElement;
    if (!isControl || control === document.activeElement) continue;
    const value = `${values[control.name] ?? ""}`;
    if (control.value !== value) control.value = value;
  }
}

/** The controls, empty until `showGear`. @param {Options} options @param {boolean} canStrike */
export function drawGear(options, canStrike) {
  /** @type {(label: string, name: string, more: object) => HTMLElement} */
  const box = (label, name, more) => field(label, plainInput({ name, ...more }));
  const choices = Object.entries(options.choices).map(([table, [heading, rows]]) =>
    field(heading, select(CHOICE + table, { "": "None", ...rows })),
  );
  return h(
    "div",
    { class: "pr-gear" },
    box("Armor worn (AC)", "armor", { placeholder: options.unarmored_class }),
    options.load_unit &&
      box(`Load (${options.load_unit})`, "load", { inputmode: "numeric", placeholder: "0" }),
    canStrike && box("Weapon damage", "weapon", { placeholder: "such as 1d8" }),
    canStrike && field("Kind of weapon", select("attack", options.attacks)),
    choices,
  );
}

/** @param {Character} character @param {string} name A control's. @param {string} text */
export function withGear(character, name, text) {
  const { gear = {} } = character;
  const value = text.trim();
  const choices = { ...gear.choices, [name.slice(CHOICE.length)]: value };
  return {
    ...character,
    gear: { ...gear, ...(name.startsWith(CHOICE) ? { choices } : { [name]: value }) },
  };
}
