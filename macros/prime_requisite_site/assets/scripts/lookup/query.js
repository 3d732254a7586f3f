// Splits what a reader typed into words and scores.

/**
 * @typedef {object} TypedScore
 * @property {number} whole
 * @property {string} [digits] The percentile as typed.
 * @property {string} [tenths]
 */

const SCORE = /([+-]?\d+)(?:\s*[/(\\]\s*(\d*)|[.,](\d)(?!\d))?/g;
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
 * From 1 to 100 if it is a percentile at all, and 0 for a whole score.
 * @param {TypedScore} score
 */
export const percentileOf = ({ digits = "0" }) => (digits === "00" ? 100 : Number(digits));

/** @param {TypedScore} score */
export function showScore({ whole, digits, tenths }) {
  const part = digits ? `/${digits === "100" ? "00" : digits.padStart(2, "0")}` : "";
  return `${whole}${part}${tenths ? `.${tenths}` : ""}`.replace("-", "−");
}
