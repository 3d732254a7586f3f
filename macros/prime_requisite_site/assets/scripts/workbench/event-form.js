// The form for a new event. The rules module says which kinds can happen and what each needs.

import { field, plainInput } from "../dice/field.js";
import { fill, h } from "../dom.js";
import { form, keepTyping, openDialog, say, select } from "./parts.js";

/** @import {Editor} from "./editor.js" */
/** @import {View} from "./types.js" */

/** @type {Record<string, Record<string, [name: string, meaning: string]>>} */
const GROUPS = {
  "Scores lost": {
    drain: ["Drain", "A loss that lasts until it is restored."],
    damage: ["Ability damage", "A loss that will pass."],
    restore: ["Restoration", "Ends all drain on a score. What age took stays lost."],
    recover: ["Recovery", "Ends all damage to a score."],
  },
  "Scores gained": {
    boost: ["Boost", "A gain that will pass."],
    set: ["Item that sets a score", "Fixes the score while it is worn."],
    end: ["Boost or item ends", "Whatever happened since still stands."],
    wish: ["Wish", "One step up. A wish spent on undoing drain is a restoration."],
    raise: ["Lasting gain", "Whole points, from magic stronger than a wish."],
  },
  "Life and death": {
    level: ["New level", "Adds a level and its hit points."],
    age: ["Ageing", "Put a minus sign to grow younger. Magical ageing calls for system shock."],
    polymorph: ["Polymorph", "Calls for system shock, and again on changing back."],
    petrify: ["Petrification", "Calls for system shock, and again on changing back."],
    revert: ["Change back", "Ends the latest polymorph or petrification. Calls for system shock."],
    wait: ["Rounds pass", "Counts down the coma."],
    death: ["Death", "Marks the character as dead."],
    revive: ["Raised from the dead", "Calls for a survival roll. A failed one is final."],
  },
};

const KINDS = Object.assign({}, ...Object.values(GROUPS));

/** @param {Editor} editor @param {(event: Record<string, string>) => Promise<unknown>} record */
export function openEventForm({ id, view }, record) {
  if (!view) return;
  const { events } = view.options;
  const groups = Object.entries(GROUPS).flatMap(([label, kinds]) => {
    const possible = Object.keys(kinds).filter((kind) => kind in events);
    const options = possible.map((value) => h("option", { value }, kinds[value][0]));
    return options.length ? h("optgroup", { label }, options) : [];
  });
  if (!groups.length) return say("Nothing more can happen to this character.");
  const kind = h("select", { name: "kind", onchange: showFields }, groups);
  const meaning = h("p", { class: "pr-note" });
  const fields = h("div", { class: "pr-form__fields" });
  const controls = controlsFor(view);
  function showFields() {
    if (!kind.value) kind.selectedIndex = 0; // The kind left in the form can no longer happen.
    const keys = kind.value === "end" ? ["ending"] : [...events[kind.value], "label"];
    fill(meaning, KINDS[kind.value][1]);
    fill(
      fields,
      keys.map((key) => controls[key]),
    );
  }
  /** @param {Record<string, string>} event */
  async function submit(event) {
    await record(event);
    forget();
    dialog.close();
  }
  showFields();
  const element = form(submit, "Record", field("What happened", kind), meaning, fields);
  const forget = keepTyping(element, `event:${id}`);
  const dialog = openDialog("Add event", element);
}

/** Made once, so that what is typed outlasts a change of kind. @param {View} view @returns {Record<string, HTMLElement>} */
function controlsFor({ sheet, options }) {
  /** @type {(label: string, name: string, more?: object) => HTMLElement} */
  const box = (label, name, more) => field(label, plainInput({ name, ...more }));
  const ownRoll = { inputmode: "numeric", placeholder: "Roll for me" };
  const abilities = sheet.abilities.map(({ id, name, short_name }, place) => {
    const radio = h("input", {
      type: "radio",
      name: "ability",
      value: id,
      checked: !place,
      "aria-label": name,
    });
    return h("label", { class: "pr-chip" }, radio, short_name);
  });
  const labels = Object.fromEntries(options.labels.map((label) => [label, label]));
  return {
    ability: h(
      "div",
      { class: "pr-abilities", role: "radiogroup", "aria-label": "Ability" },
      abilities,
    ),
    points: box("Points", "points", { inputmode: "numeric", value: 1, onfocus: selectAll }),
    score: box("Score", "score", { required: true }),
    years: box("Years", "years", { value: 1, onfocus: selectAll }),
    rounds: box("Rounds", "rounds", { inputmode: "numeric", value: 1, onfocus: selectAll }),
    magical: h(
      "label",
      { class: "pr-tick" },
      h("input", { type: "checkbox", name: "magical", value: "yes" }),
      "By magic",
    ),
    class: field("Class", select("class", options.classes)),
    hit_dice: box("Your hit die", "hit_dice", ownRoll),
    roll: box("Your survival roll", "roll", ownRoll),
    survived: field(
      "Outcome",
      select("survived", { "": "By the roll", yes: "Survived", no: "Failed" }),
    ),
    label: box("Cause (optional)", "label", { autocapitalize: "sentences" }),
    ending: field("Which", select("label", labels)),
  };
}

/** @param {{target: HTMLInputElement}} event */
const selectAll = ({ target }) => target.select();
