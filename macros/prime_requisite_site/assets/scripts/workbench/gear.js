// What the character wears, wields and carries.

import { field, plainInput } from "../dice/field.js";
import { h } from "../dom.js";
import { select } from "./parts.js";

/** @import {Character, View} from "./types.js" */

const CHOICE = "choice:";

/** @param {View} view */
export function drawGear({ character: { gear = {} }, options, sheet: { blow } }) {
  /** @type {(label: string, name: "armor" | "load" | "weapon", more: object) => HTMLElement} */
  const box = (label, name, more) =>
    field(label, plainInput({ name, value: gear[name] ?? "", ...more }));
  const choices = Object.entries(options.choices).map(([table, [heading, rows]]) =>
    field(heading, select(CHOICE + table, { "": "None", ...rows }, gear.choices?.[table])),
  );
  return h(
    "div",
    { class: "pr-gear" },
    box("Armor worn (AC)", "armor", { placeholder: options.unarmored_class }),
    options.load_unit &&
      box(`Load (${options.load_unit})`, "load", { inputmode: "numeric", placeholder: "0" }),
    blow && box("Weapon damage", "weapon", { placeholder: "such as 1d8" }),
    blow && field("Kind of weapon", select("attack", options.attacks, blow.attack)),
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
