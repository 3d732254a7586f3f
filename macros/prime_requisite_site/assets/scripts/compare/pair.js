// Two choices of rules, side by side.

import { rulesetWith } from "../choice/choice.js";
import { fill, h } from "../dom.js";
import { site } from "../site.js";
import { grow } from "./tree.js";

/** @typedef {import("./state.js").State} State */

/**
 * A base and its add-ons.
 * @param {string} label
 * @param {(choice: string) => void} onChoose
 */
function rulesPicker(label, onChoose) {
  const options = site.rulesets
    .filter(({ kind }) => kind === "base")
    .map((base) => h("option", { value: base.id }, base.label));
  const select = h("select", null, options);
  const boxes = site.rulesets
    .filter(({ kind }) => kind === "add-on")
    .map(({ id }) => h("input", { type: "checkbox", value: id }));
  const ticked = () => boxes.filter((box) => box.checked).map((box) => box.value);
  const onchange = () => onChoose([select.value, ...ticked()].join("+"));
  const base = h("label", { class: "pr-field", onchange }, label, select);
  const addOns = h(
    "div",
    { role: "group", "aria-label": `${label} these add-ons`, onchange },
    boxes.map((box) => h("label", { class: "pr-tick" }, box, rulesetWith(box.value)?.label)),
  );
  /** @param {string} choice */
  const show = (choice) => {
    const ids = choice.split("+");
    select.value = ids[0];
    for (const box of boxes) box.checked = ids.includes(box.value);
  };
  return { base, addOns, show };
}

/**
 * @param {() => State} state
 * @param {import("./comparison.js").Change} change
 * @returns {import("./comparison.js").View}
 */
export function pairView(state, change) {
  const left = rulesPicker("From", (choice) => change({ left: choice }));
  const right = rulesPicker("To", (choice) => change({ right: choice }));
  const hideEqual = h("input", {
    type: "checkbox",
    role: "switch",
    onchange: (event) => change({ showEqual: !event.target.checked }),
  });
  const swap = () => change({ left: state().right, right: state().left });
  const result = h("div", {
    onclick: (event) => {
      const effect = event.target.closest("[data-across]")?.dataset.across;
      if (effect) change({ effect, score: "" });
    },
  });
  const addOns = h("div", { class: "pr-sides", hidden: true }, left.addOns, right.addOns);
  const quiet = { type: "button", class: "pr-button pr-button--quiet" };
  /** @type {HTMLButtonElement} */
  const addOnsButton = h(
    "button",
    {
      ...quiet,
      hidden: !left.addOns.firstChild,
      "aria-expanded": false,
      onclick: () => {
        addOnsButton.ariaExpanded = String(!addOns.toggleAttribute("hidden"));
      },
    },
    "Add-ons",
  );
  const element = h(
    "div",
    null,
    h("div", { class: "pr-sides" }, left.base, right.base),
    h(
      "div",
      { class: "pr-pair-options" },
      h("label", { class: "pr-tick" }, hideEqual, "Hide what is equal"),
      h("button", { ...quiet, onclick: swap }, "Swap"),
      addOnsButton,
    ),
    addOns,
    result,
  );
  return {
    element,
    result,
    op: "compare.pair",
    prepare(now) {
      left.show(now.left);
      right.show(now.right);
      const ticked = addOns.querySelectorAll(":checked").length;
      fill(addOnsButton, ticked ? `${ticked} add-on${ticked > 1 ? "s" : ""}` : "Add-ons");
      hideEqual.checked = !now.showEqual;
      return { left: now.left, right: now.right, show_equal: now.showEqual };
    },
    /** @param {{headline: string, tree: import("./tree.js").Tree}} answer */
    draw({ headline, tree }) {
      fill(result, grow(tree));
      return headline;
    },
  };
}
