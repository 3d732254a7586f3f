// A change to a text, which can be made on a later state of it and taken back.

/** @typedef {{at: number, lead: string, from: string, to: string, tail: string}} Splice
 *   `lead` and `tail` stand round it, and `at` is where `lead` began. */

const CONTEXT = 24;

/** @param {string} before @param {string} after @returns {Splice} */
export function spliceBetween(before, after) {
  const shorter = Math.min(before.length, after.length);
  let [start, rest] = [0, 0];
  while (start < shorter && before[start] === after[start]) start++;
  while (start + rest < shorter && before.at(-1 - rest) === after.at(-1 - rest)) rest++;
  const [at, end] = [Math.max(start - CONTEXT, 0), before.length - rest];
  const [from, to] = [before.slice(start, end), after.slice(start, after.length - rest)];
  return { at, lead: before.slice(at, start), from, to, tail: before.slice(end, end + CONTEXT) };
}

/** @param {Splice} splice @returns {Splice} */
export const reversed = (splice) => ({ ...splice, from: splice.to, to: splice.from });

/** Null if its place has been changed, or can no longer be told.
 * @param {string} text @param {Splice} splice */
export function spliced(text, { at, lead, from, to, tail }) {
  const sought = lead + from + tail;
  const first = text.indexOf(sought);
  const place = text.startsWith(sought, at) ? at : first === text.lastIndexOf(sought) ? first : -1;
  // What was added at the very end may have been followed by more, which it knew nothing of.
  const isOvertaken = !tail && place + sought.length < text.length;
  if (place < 0 || isOvertaken) return null;
  return text.slice(0, place) + lead + to + tail + text.slice(place + sought.length);
}
