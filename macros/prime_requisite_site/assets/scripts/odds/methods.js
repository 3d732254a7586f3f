// The odds of the generation methods in the rules in force: scores, classes, races and minimums.

import { drawChart } from "../chart.js";
import { currentRules, rulesTitle } from "../choice/choice.js";
import { field, plainInput } from "../dice/field.js";
import { fill, h } from "../dom.js";
import { siteUrl } from "../site.js";
import { Inquiry } from "./inquiry.js";
import {
  drawChances,
  drawChoice,
  drawFigures,
  inAddress,
  putInAddress,
  speakFigures,
} from "./parts.js";

/** @typedef {import("./parts.js").Chance} Chance */
/** @typedef {Record<string, string>} Names By id. */
/** @typedef {{methods: Names, method: string | null, races: Names, race: string | null, abilities: Names}} Choices */
/**
 * @typedef {object} Answer
 * @property {string} name
 * @property {string} address
 * @property {Record<string, string>} figures
 * @property {string} note
 * @property {Record<string, import("./expressions.js").Plot>} charts
 * @property {Chance[]} classes
 * @property {Chance[]} races
 */

/** @param {Names} names @param {string | null} chosen @param {() => void} onchange */
function drawSelect(names, chosen, onchange) {
  const options = Object.entries(names).map(([value, name]) =>
    h("option", { value, selected: value === chosen }, name),
  );
  return h("select", { onchange }, options);
}

/** The id in the address, if these rules have it. @param {string} key @param {Names} names */
const linked = (key, names) => Object.keys(names).find((id) => id === inAddress(key));

export class MethodOdds {
  #view = "";
  /** @type {Record<string, string>} Kept as typed when the rules change. */
  #typed = {};
  #choices = new Inquiry("odds.choices", (choices) => this.#showChoices(choices));
  #method = new Inquiry("odds.method", (answer) => this.#showMethod(answer));
  #minimums = new Inquiry("odds.minimums", (chances) => this.#showMinimums(chances));
  element = h(
    "section",
    {},
    h("h2", { id: "methods" }, "Generation methods"),
    this.#choices.element,
  );

  ask() {
    this.#choices.ask({ rules: currentRules() });
  }

  /** @param {Choices} choices */
  #showChoices({ methods, method, races, race, abilities }) {
    if (Object.keys(methods).length === 0) {
      fill(this.#choices.answer, h("p", {}, `${rulesTitle()} has no generation methods.`));
      return "";
    }
    const question = () => ({ method: methodSelect.value, race: raceSelect.value || null });
    const askMethod = () => this.#method.ask({ rules: currentRules(), ...question() });
    const onchange = () => {
      putInAddress(question());
      askMethod();
    };
    const methodSelect = drawSelect(methods, linked("method", methods) ?? method, onchange);
    const raceSelect = drawSelect(races, linked("race", races) ?? race, onchange);
    fill(
      this.#choices.answer,
      h(
        "div",
        { class: "pr-row" },
        field("Method", methodSelect),
        race && field("Race", raceSelect),
      ),
      this.#method.element,
      h("h2", { id: "minimums" }, "Any minimums"),
      h("p", {}, "The chance of rolling at least these scores, before racial adjustments."),
      this.#drawMinimums(abilities),
      this.#minimums.element,
    );
    askMethod();
    this.#askMinimums(abilities);
    return "";
  }

  /** @param {Answer} answer */
  #showMethod({ name, address, figures, note, charts, classes, races }) {
    const holder = h("div");
    const plot = (/** @type {string} */ view) => {
      this.#view = view;
      const xLabel = view.replace("Each score", "Score");
      fill(
        holder,
        drawChart({
          ...charts[view],
          title: `${view}: the chance of each value`,
          xLabel,
          kind: "bars",
          unit: "%",
        }),
      );
    };
    const views = Object.keys(charts);
    plot(views.includes(this.#view) ? this.#view : views[0]);
    fill(
      this.#method.answer,
      drawFigures(figures),
      drawChoice(
        "Chart",
        views.map((view) => [view, view]),
        this.#view,
        plot,
      ),
      holder,
      h(
        "p",
        { class: "pr-note" },
        "The chance to qualify with one try at ",
        h("a", { href: siteUrl(address) }, name),
        `, making the best choices that it allows. ${note}`,
      ),
      h("div", { class: "pr-grid" }, drawChances("Class", classes), drawChances("Race", races)),
    );
    return `${name}. ${speakFigures(figures)}.`;
  }

  /** @param {Names} abilities */
  #drawMinimums(abilities) {
    const fields = Object.entries(abilities).map(([id, name]) => {
      const oninput = () => {
        this.#typed[id] = input.value;
        this.#askMinimums(abilities);
      };
      const input = plainInput({
        value: this.#typed[id],
        inputmode: "numeric",
        placeholder: "any",
        oninput,
      });
      return field(name, input);
    });
    return h(
      "div",
      { class: "pr-grid pr-odds-minimums", role: "group", "aria-label": "Minimums" },
      fields,
    );
  }

  /** @param {Names} abilities */
  #askMinimums(abilities) {
    const scores = Object.fromEntries(
      Object.keys(abilities).map((id) => [id, this.#typed[id] ?? ""]),
    );
    this.#minimums.ask({ rules: currentRules(), scores });
  }

  /** @param {Chance[]} chances */
  #showMinimums(chances) {
    const asked = Object.values(this.#typed).some(Boolean);
    const table = drawChances("Method", chances) || "No method here has odds.";
    fill(this.#minimums.answer, asked && table);
    return asked ? chances.map(({ name, chance }) => `${name}: ${chance}.`).join(" ") : "";
  }
}
