// What Undo and Redo can reach: every change made to a character in this tab.

import { recall, remember } from "../dice/recall.js";

/** @typedef {{title: string, patch: import("./patches.js").Patch}} Step */
/** @typedef {{done: Step[], undone: Step[]}} Steps Each ends with the one that is next. */

/** @type {Map<string, Steps>} */
const known = new Map();

/** @param {string} id @returns {Steps} */
export const stepsOf = (id) => known.get(id) ?? recall(`steps:${id}`) ?? { done: [], undone: [] };

/** @param {string} id @param {Steps} steps */
function keep(id, steps) {
  known.set(id, steps);
  remember(`steps:${id}`, steps);
}

/** @param {string} id @param {Step} step */
export function noteDone(id, step) {
  if (step.patch.length) keep(id, { done: [...stepsOf(id).done, step], undone: [] });
}

/** @param {string} id @param {Step} step */
export function noteUndone(id, step) {
  const { done, undone } = stepsOf(id);
  keep(id, { done: done.slice(0, -1), undone: [...undone, step] });
}

/** @param {string} id @param {Step} step */
export function noteRedone(id, step) {
  const { done, undone } = stepsOf(id);
  keep(id, { done: [...done, step], undone: undone.slice(0, -1) });
}
