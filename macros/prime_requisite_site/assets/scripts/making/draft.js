// A character part-way made: scores and what they give, then race, class and details.

import { drawDie } from "../dice/faces.js";
import { h } from "../dom.js";
import { siteUrl } from "../site.js";
import { drawEffects } from "./effects.js";
import { drawFinish } from "./finish.js";
import { drawSlots } from "./slots.js";

/** @typedef {import("./view.js").View} View */
/** @typedef {import("./view.js").Option} Option */
/** @typedef {{held: number | null, refusal: string, rank: string, isByHand: boolean}} Extras */

/** @param {View} view @param {Extras} extras */
export function drawDraft(view, { held, refusal, rank, isByHand }) {
  return [
    h(
      "div",
      { class: "pr-maker-steps" },
      h(
        "section",
        { "aria-label": "Scores" },
        drawSlots(view, held, refusal),
        h(
          "div",
          { class: "pr-row" },
          view.percentile !== null && drawDie({ sides: 100, face: view.percentile, tumble: true }),
          drawNotes(view.notes.scores),
        ),
        h("p", { class: "pr-note pr-maker-rank", hidden: !view.rolls.length }, rank),
      ),
      drawEffects(view),
      drawChoice("Race", view.races, view.notes.race),
      drawChoice("Class", view.classes, view.notes.classes, drawCombinations(view)),
      drawDetails(view),
    ),
    drawFinish(view, isByHand),
  ];
}

/** @param {import("./view.js").Line[]} notes */
const drawNotes = (notes) =>
  h(
    "div",
    { class: "pr-note" },
    notes.map(({ name, text, address }) =>
      h("p", {}, h("a", { href: siteUrl(address) }, name), `: ${text}`),
    ),
  );

/**
 * @param {"Race" | "Class"} title
 * @param {Option[]} options
 * @param {import("./view.js").Line[]} notes
 * @param {Node} [more]
 */
const drawChoice = (title, options, notes, more) =>
  h(
    "section",
    { class: "pr-maker-choice", "aria-label": title, hidden: !options.length },
    h("h3", {}, title),
    drawOptions(options, title === "Race" ? "race" : "classes"),
    more,
    drawNotes(notes),
  );

/** @param {Option[]} options @param {"race" | "classes"} action */
function drawOptions(options, action) {
  const buttons = options.map(({ name, race, classes, state, missing, note, is_chosen }) => {
    const [first = note, ...others] = missing;
    const reach = state === "within reach" ? ["Can be arranged"] : [];
    return h(
      "button",
      {
        type: "button",
        class: "pr-option",
        "data-action": action,
        "data-choice": JSON.stringify(action === "race" ? race : classes),
        "data-state": state,
        "aria-pressed": is_chosen,
      },
      h("strong", {}, name, h("span", { "aria-hidden": true }, reach.length > 0 && " ⇄")),
      " ",
      h("small", {}, first, h("span", { "aria-hidden": true }, others.length > 0 && " …")),
      h("span", { class: "pr-hidden" }, ["", ...others, ...reach].join(". ")),
    );
  });
  const hasReach = options.some(({ state }) => state === "within reach");
  return h(
    "div",
    {},
    h("div", { class: "pr-options" }, buttons),
    h(
      "p",
      { class: "pr-note", "aria-hidden": true, hidden: !hasReach || action === "race" },
      "⇄ Open if the scores are arranged for it.",
    ),
  );
}

/** @param {View} view */
const drawCombinations = ({ combinations, is_dual_class }) =>
  h(
    "details",
    { hidden: !combinations.length, open: combinations.some((option) => option.is_chosen) },
    h("summary", {}, is_dual_class ? "Dual-class" : "Multi-class"),
    drawOptions(combinations, "classes"),
  );

/** @param {View} view */
function drawDetails(view) {
  const name = { key: "name", label: "Name", blank: "", hint: "", is_number: false };
  const withClass = `${view.percentile ? "Percentile, level" : "Level"}, hit dice and age`;
  return h(
    "section",
    { "aria-label": "Details" },
    drawField(view, name),
    h(
      "details",
      { open: view.fields.some(({ key }) => view.draft.typed[key]) },
      h("summary", {}, view.draft.classes.length ? withClass : "Age"),
      h(
        "div",
        { class: "pr-grid pr-maker-fields" },
        view.fields.map((field) => drawField(view, field)),
      ),
    ),
  );
}

/** @param {View} view @param {import("./view.js").Field} field */
const drawField = ({ draft, faults }, { key, label, blank, hint, is_number }) =>
  h(
    "div",
    { class: "pr-field", "data-key": key },
    h(
      "label",
      { class: "pr-field" },
      label,
      h("input", {
        "data-key": key,
        "aria-invalid": key in faults,
        "aria-describedby": `pr-hint-${key}`,
        value: draft.typed[key],
        placeholder: blank,
        inputmode: is_number ? "numeric" : null,
        autocomplete: "off",
      }),
    ),
    h("span", { id: `pr-hint-${key}` }, hint),
  );
