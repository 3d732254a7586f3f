// One effect in every ruleset, as a table and a chart.

import { drawChart } from "../chart.js";
import { readChoice } from "../choice/choice.js";
import { fill, h } from "../dom.js";
import { site } from "../site.js";
import { grow } from "./tree.js";

/**
 * @typedef {import("./tree.js").Tree} Tree
 * @typedef {{name: string, values: (number | null)[], texts: string[]}} Series
 * @typedef {{title: string, x_label: string, y_label: string, labels: string[], series: Series[], column: number | null}} Chart
 * @typedef {object} Answer
 * @property {{name: string, effects: Record<string, string>}[]} offer
 * @property {string} showcase
 * @property {string} effect
 * @property {{value: string, text: string}[]} scores
 * @property {string} score
 * @property {{headline: string, spotlight: Tree | null, charts: Chart[], table: Tree}} drawing
 */

/**
 * @param {import("./comparison.js").Change} change
 * @returns {import("./comparison.js").View}
 */
export function acrossView(change) {
  const choose = () => change({ effect: effects.value, score: scores.value });
  const effects = h("select");
  const scores = h("select");
  const showcase = h("button", {
    type: "button",
    class: "pr-button pr-button--quiet",
    hidden: true,
    onclick: () => change({ effect: "", score: "" }),
  });
  const result = h("div");
  const element = h(
    "div",
    null,
    h(
      "div",
      { class: "pr-effect-picker", onchange: choose },
      h("label", { class: "pr-field" }, "Effect", effects),
      h("label", { class: "pr-field" }, "Score", scores),
      showcase,
    ),
    result,
  );

  /** @param {Answer} answer */
  function showChoices(answer) {
    const groups = answer.offer.map((ability) =>
      h(
        "optgroup",
        { label: ability.name },
        Object.entries(ability.effects).map(([value, name]) => h("option", { value }, name)),
      ),
    );
    fill(effects, groups);
    effects.value = answer.effect;
    const rows = [{ value: "", text: "All" }, ...answer.scores];
    fill(
      scores,
      rows.map(({ value, text }) => h("option", { value }, text)),
    );
    scores.value = answer.score;
    showcase.textContent = answer.showcase;
    showcase.hidden = !answer.showcase;
  }

  return {
    element,
    result,
    op: "compare.across",
    prepare({ left, right, effect, score }) {
      const offered = site.rulesets.map(({ id }) => readChoice(id).choice);
      return { all_rules: [...new Set([...offered, left, right])], effect, score };
    },
    /** @param {Answer} answer */
    draw(answer) {
      const { headline, spotlight, charts, table } = answer.drawing;
      showChoices(answer);
      const figures = charts.map(({ x_label, y_label, column, ...chart }) =>
        drawChart({
          ...chart,
          xLabel: x_label,
          yLabel: y_label,
          column: column ?? undefined,
          kind: "steps",
          table: false,
        }),
      );
      fill(
        result,
        h("h2", null, headline),
        spotlight && grow(spotlight),
        h("div", { class: "pr-across" }, h("div", null, figures), grow(table)),
      );
      return [headline, result.querySelector(".pr-spotlight p")?.textContent].join(". ");
    },
  };
}
