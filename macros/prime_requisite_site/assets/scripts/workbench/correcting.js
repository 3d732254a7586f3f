// Mending a slip in how a character began. Its events are then played over the new start.

import { field, plainInput } from "../dice/field.js";
import { h } from "../dom.js";
import { ask } from "../engine/engine.js";
import { button, form, openDialog, say, sayFault, select } from "./parts.js";

/** @import {Career, Catalogue, Change, Character} from "./types.js" */

/** @param {Character} character @param {Change} change */
export async function openCorrection(character, change) {
  /** @type {Catalogue} */
  const catalogue = await ask("sheet.catalogue", { rules: character.rules });
  const { race, age, scores = {}, classes = [], hit_points } = character;
  const hasClasses = Object.keys(catalogue.classes).length > 0;
  const careers = hasClasses ? [...classes, null] : [];

  /** @param {Record<string, string>} typed */
  async function submit(typed) {
    const keys = Object.keys(catalogue.abilities).filter((key) => `score.${key}` in typed);
    const start = {
      race: typed.race,
      age: typed.age,
      hit_points: typed.hit_points,
      scores: Object.fromEntries(keys.map((key) => [key, typed[`score.${key}`]])),
      classes: careers.flatMap((_, place) => careerTyped(typed, place)),
    };
    await change((latest) => Object.assign({}, latest, start));
    dialog.close();
    say(h("p", { class: "pr-row" }, "Corrected.", button("Take it back", takeBack)));
  }

  const takeBack = () =>
    change((latest) => ({ ...latest, race, age, scores, classes, hit_points })).then(
      () => say("The correction is taken back."),
      sayFault,
    );

  const dialog = openDialog(
    "Correct the start",
    h("p", { class: "pr-note" }, "As it was before any event. The ledger is played over it."),
    form(
      submit,
      "Save",
      row(
        Object.entries(catalogue.abilities).map(([key, name]) =>
          field(name, plainInput({ name: `score.${key}`, value: scores[key] })),
        ),
      ),
      row([
        race && field("Race", select("race", catalogue.races, race)),
        numberField("Age", "age", age),
        hasClasses && numberField("Hit points", "hit_points", hit_points, "By dice"),
      ]),
      careers.map((career, place) => drawCareer(career, place, catalogue)),
    ),
  );
}

/** @param {import("../dom.js").Child[]} fields */
const row = (fields) => h("div", { class: "pr-form__fields pr-form__fields--three" }, fields);

/** @type {(label: string, name: string, value?: number, placeholder?: string) => HTMLElement} */
const numberField = (label, name, value, placeholder) =>
  field(label, plainInput({ name, value, placeholder, inputmode: "numeric" }));

/** @param {Career | null} career Null to add one. @param {number} place @param {Catalogue} catalogue */
function drawCareer(career, place, { classes }) {
  const choice = select(`class.${place}`, { "": "None", ...classes }, career?.class);
  const faces = plainInput({ name: `hit_dice.${place}`, value: career?.hit_dice?.join(" ") });
  return h(
    "div",
    { class: "pr-form__fields pr-career", role: "group", "aria-label": `Class ${place + 1}` },
    field(career ? "Class" : "Add a class", choice),
    numberField("Level", `level.${place}`, career?.level, "1"),
    field("Hit dice", faces),
  );
}

/** @param {Record<string, string>} typed @param {number} place */
function careerTyped(typed, place) {
  const [id, level, hit_dice] = ["class", "level", "hit_dice"].map(
    (key) => typed[`${key}.${place}`],
  );
  return id ? [{ class: id, level, hit_dice }] : [];
}
