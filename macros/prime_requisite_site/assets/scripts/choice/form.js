// The form in which a reader picks a base and add-ons, and copies a link for the table.

import { copyText, fill, h } from "../dom.js";
import { panel } from "../panel.js";
import { site, siteUrl } from "../site.js";
import { currentRules, isRemembered, setRules, withRules } from "./choice.js";

/**
 * @param {string} legend
 * @param {string} kind
 * @param {string} type
 */
function group(legend, kind, type) {
  const options = site.rulesets
    .filter((ruleset) => ruleset.kind === kind)
    .map(({ id, label, summary }) =>
      h(
        "label",
        null,
        h("input", { type, name: kind, value: id }),
        h("span", null, h("b", null, label), " ", h("small", null, summary)),
      ),
    );
  return options.length > 0 && h("fieldset", null, h("legend", null, legend), options);
}

/** @type {HTMLInputElement} */
const link = h("input", { type: "url", readonly: true, onfocus: () => link.select() });
const message = h("p", { class: "pr-note", "aria-live": "polite" });
const form = h(
  "form",
  { class: "pr-choice", method: "dialog", onchange: choose },
  group("Rules", "base", "radio"),
  group("Add-ons", "add-on", "checkbox"),
  h(
    "div",
    { class: "pr-row" },
    h("label", { class: "pr-field" }, "A link that sets these rules", link),
    h("button", { type: "button", class: "pr-button", onclick: copy }, "Copy link"),
  ),
  message,
);
const dialog = panel("Choose your rules", form);

function choose() {
  setRules([...new FormData(form).values()].join("+"));
}

async function copy() {
  const copied = await copyText(link.value);
  if (!copied) link.focus();
  fill(message, copied ? "Copied. Send it to your table." : "Copy the link from the box.");
}

function draw() {
  const chosen = currentRules().split("+");
  for (const input of form.querySelectorAll("input")) input.checked = chosen.includes(input.value);
  link.value = withRules(siteUrl(""));
  fill(message, !isRemembered() && "This browser keeps nothing, so bookmark the link.");
}

export function openChoice() {
  draw();
  dialog.showModal();
  const picked = form.querySelector(":checked");
  if (picked instanceof HTMLElement) picked.focus();
}

document.addEventListener("pr:rules", draw);
