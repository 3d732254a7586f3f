// A quick way from one part of a long sheet to another.

import { button } from "../../controls.js";
import { html } from "../../lit.js";
import { say } from "../../notices.js";

/** @import {SheetScreen} from "./screen.js" */

/** They are read from the page, so that a new part needs no entry here.
 * @param {SheetScreen} screen */
export function offerSections(screen) {
  const below = ".pr-sheet__zones > :not(:first-child) > section";
  const buttons = Array.from(screen.element.querySelectorAll(below), (section) =>
    button(titleOf(section), () => jumpTo(section, screen)),
  );
  const sheet = /** @type {Element} */ (screen.element.querySelector(".pr-sheet"));
  const top = button("Top", () => jumpTo(sheet, screen));
  say(html`<nav class="pr-jumps" aria-label="Parts of the sheet">${top}${buttons}</nav>`);
}

/** Without the gist of one that folds. @param {Element} section */
const titleOf = (section) =>
  (section.querySelector("h3 :is(span, a)") ?? section.querySelector("h3"))?.textContent;

/** @param {Element} part @param {SheetScreen} screen */
function jumpTo(part, screen) {
  say();
  if (part.matches(".pr-folded")) screen.fold(part.getAttribute("data-section") ?? "");
  part.scrollIntoView();
  const first = /** @type {HTMLElement | null} */ (part.querySelector("a, button"));
  first?.focus({ preventScroll: true });
}
