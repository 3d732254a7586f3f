// The bar that stays under the thumb: the character so far, and the way on to the sheet.

import { withMinus } from "../dice/faces.js";
import { h } from "../dom.js";

/** @import {View} from "./view.js" */

/** @param {View} view */
export const scoresInBrief = ({ slots }) =>
  slots
    .filter(({ score }) => score)
    .map(({ short_name, score }) => `${short_name}\u00a0${withMinus(score)}`)
    .join("\u00a0· ");

/**
 * The steps still open, the likeliest first.
 * @param {View} view
 * @param {boolean} isByHand Whether arranging would undo the player's own work.
 */
function nextSteps({ arrange, problem, races, classes, draft }, isByHand) {
  const finish = ["finish", "Open the sheet"];
  if (arrange && problem) return [["arrange", arrange]];
  if (arrange) return isByHand ? [finish, ["arrange", arrange]] : [["arrange", arrange], finish];
  const lacksClass = classes.length > 0 && !draft.classes.length;
  const choose = ["toChoices", races.length ? "Race and class" : "Choose a class"];
  return lacksClass && !problem ? [choose, finish] : [finish];
}

/** @param {View} view @param {boolean} isByHand */
export function drawFinish(view, isByHand) {
  const { problem, summary } = view;
  const buttons = nextSteps(view, isByHand).map(([action, label], place) => {
    const isBlocked = action === "finish" && Boolean(problem);
    const kind = place === 0 && !isBlocked ? " pr-button--primary" : "";
    return h(
      "button",
      {
        type: "button",
        class: `pr-button${kind}`,
        "data-action": action,
        "aria-disabled": isBlocked,
      },
      label,
    );
  });
  return h(
    "section",
    { class: "pr-maker-finish", "aria-label": "So far" },
    h("p", { class: "pr-note" }, scoresInBrief(view)),
    h("p", { class: problem ? "pr-maker-problem" : null }, problem ?? summary),
    h("div", { class: "pr-row" }, buttons),
  );
}
