// Mending a slip in how a character began. Its events are then played over the new start.

import { field, plainInput } from "../dice/field.js";
import { h } from "../dom.js";
import { ask } from "../engine/engine.js";
import { form, keepTyping, openDialog, say, select } from "./parts.js";
import { valueAt } from "./patches.js";

/** @import {Editor} from "./editor.js" */
/** @import {Career, Catalogue, Character, Names} from "./types.js" */

/** Each field is named by its path in the character. @param {Editor} editor */
export async function openCorrection(editor) {
  /** @type {Catalogue} */
  const catalogue = await ask("sheet.catalogue", { rules: editor.view?.character.rules });
  if (!editor.view) return;
  const { character, sheet } = editor.view;
  const { race, age, scores = {}, classes = [] } = character;
  const hasClasses = Object.keys(catalogue.classes).length > 0;
  const careers = hasClasses ? [...classes, null] : [];
  const total = sheet.hit_points?.recorded_total ?? undefined;

  const element = form(
    submit,
    "Save",
    row(
      Object.entries(catalogue.abilities).map(([key, name]) =>
        field(name, plainInput({ name: `scores.${key}`, value: scores[key] })),
      ),
    ),
    row([
      race && field("Race", select("race", catalogue.races, race)),
      numberField("Age", "age", age),
      hasClasses && numberField("Hit points", "hit_points", total, "By dice"),
    ]),
    careers.map((career, place) => drawCareer(career, place, catalogue)),
  );
  const asOpened = new FormData(element);

  /** Only what the player changed is sent, so the rest stays as another tab may have left it. */
  async function submit() {
    const typed = [...new FormData(element)]
      .filter(([name, value]) => value !== asOpened.get(name))
      .map(([name, value]) => ({ path: name.split("."), text: `${value}`.trim() }));
    const seen = typed.map(({ path }) => {
      const field = path[0] === "classes" ? ["classes"] : path;
      return { path: field, from: valueAt(character, field) };
    });
    const { changes, isChanged } = await editor.correct(seen, (now) => startFrom(typed, now));
    forget();
    dialog.close();
    const lines = changes.length ? changes : ["No number on the sheet changes."];
    if (!isChanged) return say("Nothing was changed.");
    say(
      h("b", {}, "Corrected."),
      lines.map((line) => h("div", {}, line)),
    );
  }

  const forget = keepTyping(element, `start:${editor.id}`);
  const dialog = openDialog(
    "Correct the start",
    h("p", { class: "pr-note" }, "As it was before any event. The ledger is played over it."),
    element,
  );
}

/** @param {{path: string[], text: string}[]} typed @param {Character} character */
function startFrom(typed, { classes = [] }) {
  /** @type {Record<string, any>} */
  const start = {};
  for (const { path, text } of typed) {
    const [key, inner, part] = path;
    if (key === "classes") {
      start.classes ??= [...classes];
      start.classes[inner] = { ...start.classes[inner], [part]: text };
    } else start[key] = inner ? { ...start[key], [inner]: text } : text;
  }
  start.classes &&= start.classes.filter((/** @type {Names} */ career) => career.class);
  return start;
}

/** @param {import("../dom.js").Child[]} fields */
const row = (fields) => h("div", { class: "pr-form__fields pr-form__fields--three" }, fields);

/** @type {(label: string, name: string, value?: number, placeholder?: string) => HTMLElement} */
const numberField = (label, name, value, placeholder) =>
  field(label, plainInput({ name, value, placeholder, inputmode: "numeric" }));

/** @param {Career | null} career Null to add one. @param {number} place @param {Catalogue} catalogue */
function drawCareer(career, place, { classes }) {
  const choice = select(`classes.${place}.class`, { "": "None", ...classes }, career?.class);
  const faces = plainInput({
    name: `classes.${place}.hit_dice`,
    value: career?.hit_dice?.join(" "),
  });
  return h(
    "div",
    { class: "pr-form__fields pr-career", role: "group", "aria-label": `Class ${place + 1}` },
    field(career ? "Class" : "Add a class", choice),
    numberField("Level", `classes.${place}.level`, career?.level, "1"),
    field("Hit dice", faces),
  );
}
