// What each score gives, linked to its rules.

import { withMinus } from "../dice/faces.js";
import { h } from "../dom.js";
import { siteUrl } from "../site.js";

/** @import {Slot, View} from "./view.js" */

/** @param {View} view */
export function drawEffects({ slots }) {
  const scored = slots.filter(({ score }) => score);
  return h(
    "details",
    { class: "pr-maker-effects", open: true, hidden: !scored.length },
    h("summary", {}, "What the scores give"),
    scored.map(drawAbility),
  );
}

/** @param {Slot} slot */
function drawAbility({ name, score, address, effects }) {
  const values = effects.map(({ name, text, address }) =>
    h("span", {}, h("a", { href: siteUrl(address) }, name), "\u00a0", h("b", {}, text), " "),
  );
  return h("p", {}, h("a", { href: siteUrl(address) }, `${name} ${withMinus(score)}`), " ", values);
}
