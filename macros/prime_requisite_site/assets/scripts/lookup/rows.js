// Finds the row that holds a score, or says why there is none.

import { rowsOf } from "./index.js";
import { percentileOf, showScore } from "./query.js";

/** @import {Span, Table} from "./index.js" */
/** @import {TypedScore} from "./query.js" */

/**
 * @param {Span} span
 * @param {TypedScore} score
 */
function holds({ whole, band }, score) {
  if (whole !== score.whole) return false;
  const percentile = percentileOf(score);
  return band ? band[0] <= percentile && percentile <= band[1] : !score.digits;
}

/**
 * @param {Table} table
 * @param {TypedScore} score
 */
export const rowAt = (table, score) => rowsOf(table).find((row) => holds(row, score));

/** @param {Table} table */
export const takesPercentile = (table) =>
  table.percentiles || rowsOf(table).some((row) => row.band);

/**
 * Why a table has no row for a score, and the scores that the reader may have meant.
 * @param {Table} table
 * @param {TypedScore} score
 * @returns {{cause: string, instead: string[]}}
 */
export function whyNoRow(table, score) {
  const rows = rowsOf(table);
  const wholes = rows.filter((row) => !row.band);
  if (!wholes.length) return { cause: "it has no table", instead: [] };
  const distance = (/** @type {Span} */ row) => Math.abs(row.whole - score.whole);
  const near = wholes.reduce((best, row) => (distance(row) < distance(best) ? row : best)).scores;
  if (!score.digits) {
    const extent = `${rows[0].scores} to ${rows[rows.length - 1].scores}`;
    const unsigned = score.whole < 0 && rowAt(table, { whole: -score.whole });
    return {
      cause: `its table runs from ${extent}`,
      instead: [...new Set(unsigned ? [near, unsigned.scores] : [near])],
    };
  }

  const banded = [...rows, ...(table.percentiles ?? [])].find((row) => row.band)?.whole;
  if (banded === undefined) return { cause: `${table.name} takes no percentile`, instead: [near] };
  const percentile = percentileOf(score);
  if (percentile < 1 || percentile > 100) {
    return { cause: "a percentile runs from 01 to 00 (a hundred)", instead: [`${banded}/00`] };
  }
  const result = table.percentiles?.find((span) => holds(span, score));
  if (result) {
    return { cause: `that percentile roll makes it ${result.makes}`, instead: [`${result.makes}`] };
  }
  if (banded === score.whole) return { cause: "its table has no such band", instead: [near] };
  return {
    cause: `only ${banded} takes a percentile`,
    instead: [near, showScore({ ...score, whole: banded })],
  };
}
