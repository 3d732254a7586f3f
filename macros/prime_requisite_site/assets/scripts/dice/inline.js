// Rolling where the dice stand: the result opens beside the button that was pressed.

import { fill, h } from "../dom.js";
import { ask } from "../engine/engine.js";
import "../engine/status.js";
import { drawRoll, drawVerdict } from "./faces.js";
import { drawFault } from "./fault.js";

const MARGIN = 8;

const result = h("div", { "aria-live": "polite", "aria-atomic": true });
const closer = { type: "button", class: "pr-button pr-button--quiet", "aria-label": "Close" };
// A popover lies over everything, dialogs too. Safari has none before 17, and on iOS a tap outside
// does not close one before 18.3. So the bubble is open when it is in the page, and closes itself.
const bubble = h(
  "div",
  {
    class: "pr-rolled md-typeset",
    popover: "auto",
    ontoggle: ({ newState }) => newState === "closed" && close(),
  },
  h("engine-status"),
  result,
  h("button", { ...closer, onclick: close }, "×"),
);
/** @type {HTMLButtonElement | null} */
let pressed = null;

/** @param {HTMLButtonElement} button */
export async function rollInPlace(button) {
  pressed = button;
  // Whatever lies outside a modal dialog is inert.
  const home = button.closest("dialog") ?? document.body;
  if (bubble.parentElement !== home) home.append(bubble);
  fill(result);
  bubble.showPopover?.({ source: button });
  place();
  const answer = await draw(button.dataset);
  if (pressed === button) fill(result, answer);
  place();
}

function close() {
  if (bubble.contains(document.activeElement)) pressed?.focus({ preventScroll: true });
  pressed = null;
  bubble.remove();
}

/** @param {DOMStringMap} data */
async function draw({ roll, rules, effect, target }) {
  try {
    if (effect)
      return drawVerdict(await ask("dice.check", { rules, effect, target: Number(target) }));
    return drawRoll(await ask("dice.roll", { expression: roll }), { tumble: true });
  } catch (error) {
    return h("div", { class: "pr-error" }, drawFault(error));
  }
}

/** Over the button, where a thumb does not hide it, if there is room. */
function place() {
  if (!pressed) return;
  if (!pressed.isConnected) return close();
  const { left, top, bottom, width } = pressed.getBoundingClientRect();
  const rightmost = document.documentElement.clientWidth - bubble.offsetWidth - MARGIN;
  const centred = left + (width - bubble.offsetWidth) / 2;
  const above = top - bubble.offsetHeight - MARGIN;
  bubble.style.left = `${Math.max(MARGIN, Math.min(centred, rightmost))}px`;
  bubble.style.top = `${above > MARGIN ? above : bottom + MARGIN}px`;
}

new ResizeObserver(place).observe(bubble);
// Leaving by instant navigation takes the button away.
new MutationObserver(place).observe(document.body, { childList: true, subtree: true });
addEventListener("scroll", place, { capture: true, passive: true });
addEventListener("resize", place);
document.addEventListener("pointerup", ({ target }) => {
  if (!bubble.contains(/** @type {Node} */ (target))) close();
});
addEventListener(
  "keydown",
  (event) => {
    if (!pressed || event.key !== "Escape") return;
    event.preventDefault(); // A dialog under the bubble stays open.
    close();
  },
  { capture: true },
);
document.addEventListener("pr:engine-recovered", () => {
  if (pressed && !result.textContent) rollInPlace(pressed);
});
