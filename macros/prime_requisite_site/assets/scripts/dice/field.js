// Text boxes for notation and numbers, which a phone must not correct or capitalise.

import { h } from "../dom.js";

/** @param {Parameters<typeof h>[1]} attributes */
export const plainInput = (attributes) =>
  h("input", {
    type: "text",
    autocomplete: "off",
    autocapitalize: "off",
    autocorrect: "off",
    spellcheck: "false",
    ...attributes,
  });

/** @param {string} label @param {HTMLElement} control */
export const field = (label, control) =>
  h("label", { class: "pr-field" }, h("span", {}, label), control);
