// The odds of dice: one or several expressions on a chart.

import { drawChart } from "../chart.js";
import { field, plainInput } from "../dice/field.js";
import { fill, h } from "../dom.js";
import { Inquiry } from "./inquiry.js";
import { drawChoice, drawFigures, inAddress, putInAddress, speakFigures } from "./parts.js";

/** @typedef {Pick<import("../chart.js").Chart, "labels" | "series">} Plot */
/** @typedef {{name: string, figures: Record<string, string>, note: string}} Summary */

const EXAMPLES = ["3d6 vs 4d6dl1", "d20 vs 2d20kh1", "1d6!"];
/** @type {Record<string, string>} */
const VIEWS = { exactly: "Exactly", atLeast: "At least", atMost: "At most" };
const PAUSE_IN_TYPING_MS = 400;

export class ExpressionOdds {
  #dice = plainInput({ value: inAddress("dice") ?? EXAMPLES[0], enterkeyhint: "go" });
  #target = plainInput({
    value: inAddress("target"),
    size: 3,
    placeholder: "15",
    inputmode: "numeric",
  });
  #chart = h("div");
  #view = "exactly";
  /** @type {Record<string, Plot>} */
  #plots = {};
  #timer = 0;
  #inquiry = new Inquiry(
    "odds.expressions",
    (result) => this.#show(result),
    (fix, faulty) => this.#choose(this.#dice.value.replace(faulty, () => fix)),
  );
  element = h("section", { "aria-label": "Odds of dice" }, this.#drawForm(), this.#inquiry.element);

  ask() {
    this.#inquiry.ask({ text: this.#dice.value, target: this.#target.value });
  }

  #submit() {
    clearTimeout(this.#timer);
    if (!this.element.isConnected) return;
    putInAddress({ dice: this.#dice.value, target: this.#target.value });
    this.ask();
  }

  /** @param {string} text */
  #choose(text) {
    this.#dice.value = text;
    this.#submit();
  }

  #drawForm() {
    // Half-typed dice are mostly errors, so only the target is followed key by key.
    this.#target.oninput = () => {
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.#submit(), PAUSE_IN_TYPING_MS);
    };
    const onsubmit = (/** @type {Event} */ event) => {
      event.preventDefault();
      this.#submit();
    };
    const example = (/** @type {string} */ text) =>
      h("button", { type: "button", class: "pr-chip", onclick: () => this.#choose(text) }, text);
    return h(
      "form",
      { onsubmit },
      h(
        "div",
        { class: "pr-row pr-odds-question" },
        field("Dice", this.#dice),
        field("Target", this.#target),
        h("button", { class: "pr-button pr-button--primary" }, "Show"),
      ),
      h(
        "div",
        { class: "pr-row pr-odds-examples", role: "group", "aria-label": "Examples" },
        EXAMPLES.map(example),
      ),
    );
  }

  /** @param {{charts: Record<string, Plot>, expressions: Summary[]}} result */
  #show({ charts, expressions }) {
    this.#plots = charts;
    this.#plot(this.#view);
    const cards = expressions.map(({ name, figures, note }) =>
      h(
        "div",
        { class: "pr-card" },
        h("strong", {}, name),
        drawFigures(figures),
        note && h("p", { class: "pr-note" }, note),
      ),
    );
    fill(
      this.#inquiry.answer,
      drawChoice("Chance of a total", Object.entries(VIEWS), this.#view, (view) =>
        this.#plot(view),
      ),
      this.#chart,
      h("div", { class: "pr-grid" }, cards),
    );
    return expressions.map(({ name, figures }) => `${name}. ${speakFigures(figures)}.`).join(" ");
  }

  /** @param {string} view */
  #plot(view) {
    this.#view = view;
    const plot = this.#plots[view];
    const title = `Chance of rolling ${VIEWS[view].toLowerCase()} a given total`;
    const kind = plot.series.length > 2 ? "steps" : "bars";
    fill(this.#chart, drawChart({ ...plot, title, xLabel: VIEWS[view], kind, unit: "%" }));
  }
}
