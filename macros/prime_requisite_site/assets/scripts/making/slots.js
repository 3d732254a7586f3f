// The abilities, with the dice or points that make their scores.

import { drawRoll, withMinus } from "../dice/faces.js";
import { plainInput } from "../dice/field.js";
import { h } from "../dom.js";

/** @typedef {import("./view.js").View} View */
/** @typedef {import("./view.js").Slot} Slot */

/** @type {Record<View["mode"], string>} */
const HINTS = {
  fixed: "",
  choose: "The higher roll is kept. Tap another to keep that one instead.",
  arrange: "Tap two scores to swap them.",
  place: "Tap an ability to add the marked die. Tap a placed die to take it back.",
  buy: "Lower one score to raise another.",
  type: "Give the scores as they stand now.",
};

/**
 * @param {View} view
 * @param {number | null} held The roll that the next tap on an ability puts there.
 * @param {string} refusal Why the last move was not allowed.
 */
export function drawSlots(view, held, refusal) {
  const hint = view.mode === "buy" && !view.left ? "All points are spent." : view.left;
  return [
    h(
      "ul",
      { class: "pr-slots" },
      view.slots.map((slot) => drawSlot(view, slot, held)),
    ),
    drawSpares(view, held),
    h("p", { class: "pr-error", role: "alert" }, refusal),
    h(
      "p",
      { class: "pr-note", hidden: !HINTS[view.mode] },
      hint && h("strong", {}, `${hint.replace(/\.$/, "")}. `),
      HINTS[view.mode],
    ),
  ];
}

/** @param {View} view @param {Slot} slot @param {number | null} held */
function drawSlot(view, slot, held) {
  const { mode } = view;
  if (mode === "type") return h("li", { class: "pr-slot" }, drawTyped(view, slot));
  const rolls = slot.own_roll ? [slot.own_roll] : slot.rolls.map((roll) => view.rolls[roll]);
  const face = [
    h("span", { class: "pr-slot-name", title: slot.name }, slot.short_name),
    h("strong", { class: "pr-slot-score" }, withMinus(slot.score)),
    h("span", { class: "pr-slot-rolled" }, slot.rolled && `from ${slot.rolled}`),
    h(
      "span",
      { class: "pr-slot-dice" },
      rolls.map((roll) => drawRoll(roll, { total: false, tumble: true })),
    ),
  ];
  const isTarget = !slot.own_roll && (mode === "arrange" || mode === "place");
  const target = {
    type: "button",
    "data-action": "slot",
    "data-ability": slot.id,
    "aria-label": `${slot.name} ${slot.score}`,
    "aria-pressed": mode === "arrange" ? slot.rolls[0] === held : null,
  };
  return h(
    "li",
    { class: "pr-slot" },
    h(isTarget ? "button" : "div", { class: "pr-slot-face", ...(isTarget ? target : {}) }, face),
    h(
      "div",
      { class: "pr-slot-controls" },
      mode === "buy" && !slot.own_roll ? drawSteps(slot) : drawAlternatives(view, slot),
    ),
  );
}

/** @param {View} view @param {Slot} slot */
function drawTyped({ draft, faults }, slot) {
  const key = `score.${slot.id}`;
  return h(
    "label",
    { class: "pr-slot-face pr-field" },
    h("span", { class: "pr-slot-name" }, slot.short_name),
    plainInput({
      "data-key": key,
      "aria-label": slot.name,
      "aria-invalid": key in faults,
      value: draft.typed[key],
      inputmode: slot.takes_percentile ? null : "decimal",
      enterkeyhint: "next",
    }),
  );
}

/** @param {Slot} slot */
const drawSteps = (slot) =>
  [-1, 1].map((points) =>
    h(
      "button",
      {
        type: "button",
        class: "pr-button",
        "data-action": "buy",
        "data-ability": slot.id,
        "data-points": points,
        "aria-label": `${points < 0 ? "Lower" : "Raise"} ${slot.name}`,
      },
      points < 0 ? "−" : "+",
    ),
  );

/** @param {View} view @param {Slot} slot */
const drawAlternatives = (view, slot) =>
  slot.alternatives.map((roll) =>
    h(
      "button",
      {
        type: "button",
        class: "pr-chip",
        "data-action": "keep",
        "data-ability": slot.id,
        "data-index": roll,
        "aria-label": `Keep ${view.rolls[roll].total} for ${slot.name}`,
        "aria-pressed": slot.rolls.includes(roll),
      },
      withMinus(view.rolls[roll].total),
    ),
  );

/** Dice to place, each staying where it fell, or the totals that were not kept.
 * @param {View} view @param {number | null} held */
function drawSpares(view, held) {
  const isPlacing = view.mode === "place";
  const buttons = (isPlacing ? [...view.rolls.keys()] : view.spare).map((roll) => {
    const { total } = view.rolls[roll];
    const holder = view.slots.find((slot) => slot.rolls.includes(roll));
    return h(
      "button",
      {
        type: "button",
        class: `pr-spare${holder ? " pr-spare--placed" : ""}`,
        "data-action": "spare",
        "data-index": roll,
        "aria-label": holder ? `Take ${total} back from ${holder.name}` : `Spare ${total}`,
        "aria-pressed": roll === held,
      },
      isPlacing ? drawRoll(view.rolls[roll], { total: false, tumble: true }) : withMinus(total),
      isPlacing && h("small", {}, holder?.short_name),
    );
  });
  const label = isPlacing ? "To place" : "Not kept";
  return h(
    "div",
    { class: "pr-spares", role: "group", "aria-label": label, hidden: !buttons.length },
    !isPlacing && h("span", { class: "pr-note", "aria-hidden": true }, label),
    buttons,
  );
}
