// Charts that fit any width. The marks stretch as SVG while the text stays HTML, at its own size.
// An unseen slider lies over the plot, so that touch, keys and screen readers can read each column.

import { fill, h } from "./dom.js";
import { svg } from "./svg.js";

/** @typedef {{name: string, values: (number | null)[], texts: string[]}} Series A null is a gap. */
/**
 * @typedef {object} Chart
 * @property {string} title
 * @property {string} xLabel
 * @property {string} [yLabel]
 * @property {string[]} labels One for each column.
 * @property {Series[]} series
 * @property {"bars" | "lines" | "steps"} kind
 * @property {string} [unit] Follows each number on the vertical axis.
 * @property {number} [column] The one that is read out at first, if not the highest.
 * @property {boolean} [table] False if the page has its own table of these values.
 */
/** @typedef {(value: number) => number} Scale From a value to its distance from the top, in 100. */

const COLOURS = 4;
/** One more than the colours, so that a pairing of the two comes round only after twenty. */
const DASHES = ["none", "7 5", "1 5", "9 5 1 5", "3 9"];
const CHARACTERS_ALONG_AXIS = 46;

/** Round numbers that cover every value, and zero. @param {Series[]} series */
function ticksFor(series) {
  const values = series.flatMap(({ values }) => values).filter((value) => value !== null);
  const [low, high] = [Math.min(0, ...values), Math.max(0, ...values)];
  const rough = Math.max((high - low) / 5, values.every(Number.isInteger) ? 1 : 0);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((digit) => digit * power >= rough) ?? 10);
  const first = Math.floor(low / step);
  const length = Math.max(Math.ceil(high / step) - first, 1) + 1;
  return Array.from({ length }, (_, index) => (first + index) * step);
}

/**
 * Column n spans n to n + 1.
 * @type {Record<Chart["kind"], (values: Series["values"], y: Scale, slot: number, slots: number) => string[]>}
 */
const PATHS = {
  bars: (values, y, slot, slots) =>
    values.map((value, n) =>
      value ? `M${n + 0.1 + (0.8 * slot) / slots} ${y(0)}V${y(value)}h${0.8 / slots}V${y(0)}Z` : "",
    ),
  lines: (values, y) =>
    values.map((value, n) => (value === null ? "" : `${pen(values, n)}${n + 0.5} ${y(value)}h0`)),
  steps: (values, y) =>
    values.map((value, n) => (value === null ? "" : `${pen(values, n)}${n} ${y(value)}h1`)),
};

/** A line goes on from the column before, or starts afresh. @param {Series["values"]} values @param {number} n */
const pen = (values, n) => (typeof values[n - 1] === "number" ? "L" : "M");

/** @param {Chart["kind"]} kind @param {number} index */
const lookOf = (kind, index) => ({
  class: kind === "bars" ? "pr-chart-bar" : "pr-chart-line",
  style: `color:var(--pr-series-${1 + (index % COLOURS)})`,
  "stroke-dasharray": DASHES[index % DASHES.length],
});

/** @param {Chart} chart @param {number[]} ticks @param {Scale} y @param {SVGElement} cursor */
function drawMarks({ labels, series, kind }, ticks, y, cursor) {
  const rules = ticks.map((tick) => `M0 ${y(tick)}H${labels.length}`).join("");
  return svg(
    "svg",
    { viewBox: `0 0 ${labels.length} 100`, preserveAspectRatio: "none", "aria-hidden": "true" },
    cursor,
    svg("path", { class: "pr-chart-rules", d: rules }),
    ...series.map(({ values }, index) => {
      const d = PATHS[kind](values, y, index, series.length).join("");
      return svg("path", { ...lookOf(kind, index), d });
    }),
  );
}

/** As many labels as a phone has room for. @param {string[]} labels */
function drawColumnLabels(labels) {
  const longest = Math.max(...labels.map((label) => label.length));
  const every = Math.ceil((labels.length * (longest + 0.8)) / CHARACTERS_ALONG_AXIS);
  const at = (/** @type {number} */ n) => `left:${(100 * (n + 0.5)) / labels.length}%`;
  const shown = (/** @type {number} */ n) => n % every === (every - 1) >> 1;
  return labels.map((label, n) => shown(n) && h("span", { style: at(n) }, label));
}

/** @param {Chart} chart */
function drawTable({ title, xLabel, labels, series }) {
  const heading = (/** @type {string} */ text) => h("th", { scope: "col" }, text);
  const rows = labels.map((label, n) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, label),
      series.map(({ texts }) => h("td", {}, texts[n])),
    ),
  );
  const head = h(
    "tr",
    {},
    heading(xLabel),
    series.map(({ name }) => heading(name)),
  );
  return h(
    "div",
    { class: "pr-scroll", tabindex: 0, role: "region", "aria-label": title },
    h("table", { class: "pr-table" }, h("thead", {}, head), h("tbody", {}, rows)),
  );
}

/** @param {Chart} chart */
function drawTableSwitch(chart) {
  const holder = h("div");
  const onclick = () => {
    const open = !holder.hasChildNodes();
    button.ariaExpanded = `${open}`;
    fill(holder, open && drawTable(chart));
  };
  const attributes = {
    type: "button",
    class: "pr-button pr-button--quiet",
    "aria-expanded": false,
  };
  const button = h("button", { ...attributes, onclick }, "Table of values");
  return [button, holder];
}

/** The key to the series, which also gives their values in one column. @param {Chart} chart @param {number} n */
function drawKey({ xLabel, labels, series, kind }, n) {
  return [
    h("strong", {}, `${xLabel} ${labels[n]}`),
    ...series.map(({ name, texts }, index) => {
      const d = kind === "bars" ? "M4 0h12v10H4Z" : "M0 5H20";
      const swatch = svg(
        "svg",
        { viewBox: "0 0 20 10" },
        svg("path", { ...lookOf(kind, index), d }),
      );
      return h("span", {}, swatch, `${name}: `, h("b", {}, texts[n]));
    }),
  ];
}

/** @param {Chart} chart */
export function drawChart(chart) {
  const { title, xLabel, yLabel, labels, series, unit = "", table = true } = chart;
  const ticks = ticksFor(series);
  const [bottom, top] = [ticks[0], ticks[ticks.length - 1]];
  /** @type {Scale} */
  const y = (value) => (100 * (top - value)) / (top - bottom);
  const cursor = svg("path", { class: "pr-chart-cursor" });
  const key = h("div", { class: "pr-chart-key", "aria-hidden": true });
  /** @type {HTMLInputElement} */
  const slider = h("input", {
    type: "range",
    max: labels.length - 1,
    "aria-label": `${title}: ${xLabel}`,
    oninput: () => read(slider.valueAsNumber),
    onpointermove: (/** @type {PointerEvent} */ { offsetX }) =>
      read(Math.floor((labels.length * offsetX) / slider.offsetWidth)),
  });

  /** @param {number} column */
  function read(column) {
    slider.valueAsNumber = column;
    const n = slider.valueAsNumber;
    const values = series.map(({ name, texts }) => `${name} ${texts[n]}`);
    slider.ariaValueText = `${labels[n]}: ${values.join(", ")}`;
    cursor.setAttribute("d", `M${n + 0.5} -3V103`);
    fill(key, drawKey(chart, n));
  }

  const heights = series[0].values.map((value) => value ?? -Infinity);
  read(chart.column ?? heights.indexOf(Math.max(...heights)));
  const tickText = (/** @type {number} */ tick) =>
    `${tick.toLocaleString("en", { maximumSignificantDigits: 6 }).replace("-", "−")}${unit}`;
  return h(
    "div",
    { class: "pr-chart", role: "figure", "aria-label": title },
    h("div", { class: "pr-chart-title" }, yLabel ?? title),
    h(
      "div",
      { class: "pr-chart-frame" },
      h(
        "div",
        { class: "pr-chart-y", "aria-hidden": true },
        ticks.map((tick) => h("span", {}, tickText(tick))),
      ),
      h("div", { class: "pr-chart-plot" }, drawMarks(chart, ticks, y, cursor), slider),
      h("div", { class: "pr-chart-x", "aria-hidden": true }, drawColumnLabels(labels)),
    ),
    key,
    table && drawTableSwitch(chart),
  );
}
