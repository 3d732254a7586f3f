// Finds the row that holds a score, or says why there is none.

import { rowsOf } from "./index.js";
import { NO_PERCENTILE, percentileOf, showScore } from "./query.js";

/** @import {Span, Table} from "./index.js" */
/** @import {TypedScore} from "./query.js" */

/**
 * @param {Partial<Span>} span With no whole score, it is about them all.
 * @param {TypedScore} score
 */
function holds({ whole, band }, score) {
  if (whole !== undefined && whole !== score.whole) return false;
  const percentile = percentileOf(score);
  return band ? band[0] <= percentile && percentile <= band[1] : !score.digits;
}

/**
 * @param {Table} table
 * @param {TypedScore} score
 */
export const rowAt = (table, score) => rowsOf(table).find((row) => holds(row, score));

/** @param {Table} table */
export const takesPercentile = (table) => table.gaps.some(({ whole }) => whole !== undefined);

/**
 * Why a table has no row for a score, and the scores that the reader may have meant.
 * @param {Table} table
 * @param {TypedScore} score
 * @returns {{cause: string, instead: string[]}}
 */
export function whyNoRow(table, score) {
  const gap = table.gaps.find((each) => holds(each, score));
  if (!gap) return { cause: NO_PERCENTILE, instead: [showScore({ ...score, digits: "00" })] };
  const { cause, makes, belongs_to } = gap;
  if (makes !== undefined) return { cause, instead: [`${makes}`] };
  const distance = (/** @type {Span} */ row) => Math.abs(row.whole - score.whole);
  const [nearest] = rowsOf(table).sort((a, b) => distance(a) - distance(b));
  // A dash before a number may have been only a separator.
  const meant = { ...score, whole: belongs_to ?? Math.abs(score.whole) };
  const instead = [nearest?.scores, rowAt(table, meant) && showScore(meant)];
  return { cause, instead: [...new Set(instead)].filter((each) => each !== undefined) };
}
