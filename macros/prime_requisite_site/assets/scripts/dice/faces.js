// Dice that look like dice. Their size follows the font size around them.

import { h } from "../dom.js";
import { svg } from "../svg.js";

/** @typedef {{face: number, value: number, dropped: boolean, rerolled: number[], exploded: number[]}} Die */
/** @typedef {{notation: string, sides: number, dice: Die[], total: number}} RolledDice */
/** @typedef {{expression: string, total: number, faces: number[], groups: RolledDice[], between: string[], note?: string}} Roll */
/** @typedef {{roll: Roll, good: boolean, outcome: string, reason: string}} Verdict */

const MOST_DICE_DRAWN = 60;

/**
 * Each die in a square of 40: its outline, the edges between its faces, and where its number sits.
 * @type {Record<number, [outline: string, edges: string, middle: number]>}
 */
const SHAPES = {
  4: ["M20 2 39 36H1Z", "", 25],
  6: ["M9 3H31Q37 3 37 9V31Q37 37 31 37H9Q3 37 3 31V9Q3 3 9 3Z", "", 20],
  8: ["M20 1 37 11V29L20 39 3 29V11Z", "M20 1 37 29H3Z", 20],
  10: ["M20 1 38 17V25L20 39 2 25V17Z", "M20 1 33 25 20 32 7 25ZM2 25H7M33 25H38M20 32V39", 20],
  12: [
    "M20 1 31 5 38 14V26L31 35 20 39 9 35 2 26V14L9 5Z",
    "M20 6 33 16 28 31H12L7 16ZM20 1V6M38 14 33 16M31 35 28 31M9 35 12 31M2 14 7 16",
    20,
  ],
  20: [
    "M20 1 37 10V30L20 39 3 30V10Z",
    "M20 6 34 29H6ZM20 1V6M3 10 20 6 37 10 34 29 20 39 6 29Z",
    22,
  ],
};
/** @type {[string, string, number]} */
const ROUND = ["M20 2A18 18 0 1 0 20 38 18 18 0 1 0 20 2Z", "", 20];

/** The places of a six-sided die's pips, on a grid of three by three. */
const PIPS = ["4", "26", "246", "0268", "02468", "023568"];

/** @param {number | string} value */
export const withMinus = (value) => `${value}`.replaceAll("-", "−");

/** @param {number} sides @param {number} face @param {string} [digits] */
function drawFace(sides, face, digits = `${face}`) {
  const [outline, edges, middle] = SHAPES[sides] ?? ROUND;
  const marks =
    sides === 6
      ? [...PIPS[face - 1]].map((place) =>
          svg("circle", { cx: 12 + 8 * (+place % 3), cy: 12 + 8 * Math.floor(+place / 3), r: 3.1 }),
        )
      : [svg("text", { x: 20, y: middle, "font-size": 20 - 2.5 * digits.length }, digits)];
  return svg(
    "svg",
    { viewBox: "0 0 40 40", "aria-hidden": "true" },
    svg("path", { d: outline, class: "pr-die-body" }),
    svg("path", { d: edges, class: "pr-die-edges" }),
    ...marks,
  );
}

/** The tens die and the units die, on which a hundred reads 00 0. @param {number} face */
function drawPercentile(face) {
  const [tens, units] = `${face % 100}`.padStart(2, "0");
  return [drawFace(10, face, `${tens}0`), drawFace(10, face, units)];
}

/**
 * One face of one die.
 * @param {{sides: number, face: number, dropped?: boolean, rerolled?: boolean, exploded?: boolean, tumble?: boolean}} die
 */
export function drawDie({ sides, face, tumble, dropped, rerolled, exploded }) {
  const fates = Object.entries({ dropped, rerolled, exploded }).flatMap(([fate, met]) =>
    met ? [fate] : [],
  );
  const label = [face, ...fates].join(" ");
  const classes = [...fates, ...(tumble ? ["tumble"] : [])].map((name) => ` pr-die--${name}`);
  return h(
    "span",
    { class: `pr-die${classes.join("")}`, role: "img", "aria-label": label, title: label },
    sides === 100 ? drawPercentile(face) : drawFace(sides, face),
  );
}

/** Every face that a die showed, and what it counts for if a limit changed that.
 * @param {Die} die @param {number} sides @param {boolean} tumble */
function drawThrows({ face, value, dropped, rerolled, exploded }, sides, tumble) {
  const shown = exploded.reduce((sum, top) => sum + top, face);
  return [
    ...rerolled.map((face) => drawDie({ sides, face, tumble, rerolled: true })),
    ...exploded.map((face) => drawDie({ sides, face, tumble, dropped, exploded: true })),
    drawDie({ sides, face, tumble, dropped }),
    value !== shown && h("span", { class: "pr-dice-aside" }, `as ${value}`),
  ];
}

/** @param {RolledDice} group @param {boolean} tumble */
function drawGroup({ dice, sides }, tumble) {
  const drawn = dice.slice(0, MOST_DICE_DRAWN).flatMap((die) => drawThrows(die, sides, tumble));
  const hidden = dice.length - MOST_DICE_DRAWN;
  return [...drawn, hidden > 0 && h("span", { class: "pr-dice-aside" }, `and ${hidden} more`)];
}

/** @param {string} text */
const drawArithmetic = (text) => text && h("span", {}, withMinus(text).replaceAll("*", "×"));

/**
 * A whole roll: its dice, the arithmetic between them, the total, and how any range was read.
 * @param {Roll} roll
 */
export function drawRoll(roll, { total = true, tumble = false } = {}) {
  return h(
    "span",
    { class: "pr-dice" },
    drawArithmetic(roll.between[0]),
    roll.groups.flatMap((group, index) => [
      ...drawGroup(group, tumble),
      drawArithmetic(roll.between[index + 1]),
    ]),
    total && h("span", {}, "= ", h("strong", { class: "pr-dice-total" }, withMinus(roll.total))),
    roll.note && h("span", { class: "pr-dice-aside" }, `(${roll.note})`),
  );
}

/** A check: its die, what happened, and why. @param {Verdict} verdict */
export function drawVerdict({ roll, good, outcome, reason }) {
  return h(
    "span",
    { class: "pr-verdict" },
    drawRoll(roll, { total: false, tumble: true }),
    h(
      "span",
      {},
      h("strong", { class: good ? "pr-verdict-good" : "pr-verdict-bad" }, outcome),
      " ",
      h("span", { class: "pr-note" }, reason),
    ),
  );
}
