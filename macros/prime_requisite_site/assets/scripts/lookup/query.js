// Splits what a reader typed into words and scores.

/**
 * @typedef {object} TypedScore
 * @property {number} whole
 * @property {string} [digits] The percentile as typed.
 * @property {string} [tenths]
 */

const SCORE = /([+-]?\d+)(?:\s*[/(\\]\s*(\d*)|[.,](\d)(?!\d))?/g;
/** A percentile with some other separator, since a slash is awkward on a phone. */
const LOOSE_PERCENTILE = /(\d)(?:\s*[-.,:]\s*|\s+)(\d\d|100)(?!\d)/;
const DICE = /(?:^|[\d\s(])d(?:\d|%)/;

/** @param {string} text */
export const wordsOf = (text) =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/['’\p{M}]/gu, "")
    .match(/\p{L}+|\d+/gu) ?? [];

/** @param {string} typed */
export function parseQuery(typed) {
  const text = typed
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[−–—‐‑‒]/g, "-")
    .replaceAll("thac0", "thaco") // Its zero is no score.
    .trim();
  /** @type {TypedScore[]} */
  const scores = [...text.matchAll(SCORE)].map(([, whole, digits, tenths]) => ({
    whole: Number(whole),
    digits: digits || undefined,
    tenths,
  }));
  return { text, scores, words: wordsOf(text.replace(SCORE, " ")), isDice: DICE.test(text) };
}

/**
 * What a query with several numbers may stand for: one score with a percentile, or a query for
 * each score, as in "str 17 dex 15".
 * @param {string} text
 */
export function readings(text) {
  const slashed = text.replace(LOOSE_PERCENTILE, "$1/$2");
  const gap = /^\p{L}/u.test(text) ? /(\d)[\s,;]+(?=\p{L})/gu : /(\p{L})[\s,;]+(?=\d)/gu;
  const parts = slashed.replace(gap, "$1\n").split("\n");
  return parts.every((part) => parseQuery(part).scores.length === 1) ? parts : [];
}

/** What is wrong with digits after a slash that percentile dice cannot show. */
export const NO_PERCENTILE = "a percentile runs from 01 to 00 (a hundred)";

/**
 * From 1 to 100 if it is a percentile at all, and 0 for a whole score.
 * @param {TypedScore} score
 */
export const percentileOf = ({ digits = "0" }) => (digits === "00" ? 100 : Number(digits));

/** @param {TypedScore} score */
export function showScore({ whole, digits, tenths }) {
  const part = digits ? `/${digits === "100" ? "00" : digits.padStart(2, "0")}` : "";
  return `${whole}${part}${tenths ? `.${tenths}` : ""}`.replace("-", "−");
}
