// Experience with its awards and hit dice, and rest.

import { button, ruleLink } from "../../controls.js";
import { html, nothing, repeat } from "../../lit.js";
import { say } from "../../notices.js";
import { isSecondTap } from "../../taps.js";
import { openEvent } from "../dialogs.js";
import { amountButton, amountForm } from "../form.js";
import { explainable, section } from "./pieces.js";

/** @import {DueDie, OpenSheet, Progress} from "../../engine/operations.js" */
/** @import {SheetScreen} from "./screen.js" */

/** @param {OpenSheet} view @param {SheetScreen} screen */
export function drawExperience({ sheet }, screen) {
  const { classes, can_earn } = sheet.advancement;
  if (!classes.length) return nothing;
  const bars = classes.map((each) => drawProgress(each, screen));
  return section("experience", "Experience", [bars, can_earn ? drawAward(screen) : nothing]);
}

/** @param {Progress} progress @param {SheetScreen} screen */
function drawProgress({ line, ahead, share }, screen) {
  const { value, working } = explainable(line, `experience: ${line.name}`, screen);
  const bar = html`<div class="pr-progress__bar" style="--share: ${share}"></div>`;
  return html`<div class="pr-progress">
    <p>${ruleLink(line.name, line.address)} <small>${ahead}</small></p>
    ${value}${share === null ? nothing : bar}${working}
  </div>`;
}

/** @param {SheetScreen} screen */
function drawAward(screen) {
  /** @param {string} points */
  async function award(points) {
    if (!points) return isSecondTap || say("Type the award first, before any bonus or split.");
    await screen.record({ kind: "experience", points });
    // A new level's die is up by the hit points.
    screen.element.querySelector(".pr-due")?.scrollIntoView({ block: "center" });
  }
  const look = { className: "pr-entry", label: "Experience award", placeholder: "Points awarded" };
  return amountForm(look, award, amountButton("Award"));
}

/** @param {OpenSheet} view @param {SheetScreen} screen */
export const drawDueDice = ({ sheet }, screen) =>
  repeat(
    sheet.advancement.due,
    ({ text }) => text,
    (die) => drawDueDie(die, screen),
  );

/** @param {DueDie} die @param {SheetScreen} screen */
function drawDueDie({ class_id, text, dice }, screen) {
  /** A second tap would find no die due, and add a level. @param {string} hit_dice */
  const roll = (hit_dice) => screen.recordOnce({ kind: "level", class: class_id, hit_dice });
  const areSeveral = !dice.startsWith("d");
  const look = {
    className: "pr-entry",
    label: `Your own ${dice}`,
    placeholder: areSeveral ? "Each of your dice" : "Your own die",
    inputmode: areSeveral ? "text" : "numeric", // A phone's number pad has no space.
  };
  return html`<div class="pr-due">
    <p>${text}</p>
    ${amountForm(look, roll, amountButton(`Roll ${dice}`))}
  </div>`;
}

/** @param {OpenSheet} view @param {SheetScreen} screen */
export function drawRest({ sheet }, screen) {
  if (!sheet.rest) return nothing;
  return section(
    "rest",
    html`${ruleLink("Rest", sheet.rest.address)} <small>${sheet.rest.text}</small>`,
    html`<div class="pr-rest">
      ${button("A night", () => screen.happen({ kind: "rest", days: 0 }), { label: "Rest for a night" })}
      ${button("A day", () => screen.happen({ kind: "rest", days: 1 }), { label: "Rest for a day" })}
      ${button("Longer…", () => openEvent(screen, { kind: "rest" }), { label: "Rest for longer" })}
    </div>`,
  );
}
