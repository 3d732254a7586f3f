// What a build would have made of linked rules. The worker makes it once for each text and build.

import { ask, RulesError } from "../engine/engine.js";
import { keepMade, madeText } from "../made.js";
import { newId } from "../site.js";
import { articleOf, forgetEditions, NOT_HERE } from "./files.js";
import { copyOf, editionOf, linkedIn, shelf, shelve } from "./shelf.js";

const MOST_EARLIER = 3;

/** @type {Map<string, Promise<unknown>>} By edition. */
const underWay = new Map();

/**
 * Shelves a text with all that is made from it, and gives its id.
 * @param {string} text
 * @param {number} copy Tells apart rulesets whose files have the same id.
 * @param {AbortSignal} [signal]
 * @param {boolean} [isNews] If not, it is on the shelf already.
 */
export async function make(text, copy, signal, isNews = true) {
  const { facts, layer, choice, index, files } = await ask("linked.make", { text, copy }, signal);
  const { id } = facts;
  const there = shelf.get(id);
  const isSame = there?.text === text;
  if (!isNews && !isSame) return id; // Another tab has taken a newer link meanwhile.
  const stamp = isSame ? there.stamp : newId();
  const edition = `${id}@${stamp}`;
  const named = Object.entries(files).map(([address, file]) => [
    address.replace(id, edition),
    file,
  ]);
  await keepMade([
    .../** @type {[string, string][]} */ (named),
    [`${edition}/layer`, layer],
    [`${choice.replace(id, edition)}/index`, index],
  ]);
  const earlier = there ? [there.text, ...there.earlier].filter((each) => each !== text) : [];
  const isRemoved = !isNews && there?.isRemoved;
  const kept = { text, stamp, facts, earlier: earlier.slice(0, MOST_EARLIER), isRemoved };
  shelve(id, { format: 1, ...kept });
  forgetEditions(id);
  return id;
}

/** For rules on the shelf, when the site is newer than what was made or the browser has dropped it.
 * @param {string} id @param {AbortSignal} [signal] */
export function makeAgain(id, signal) {
  const [kept, edition] = [shelf.get(id), editionOf(id)];
  if (!kept) throw new RulesError({ message: NOT_HERE });
  const making = underWay.get(edition) ?? make(kept.text, copyOf(id), signal, false);
  underWay.set(edition, making);
  return making.finally(() => underWay.delete(edition));
}

/** The referee's screen for a base and add-ons together. @param {string[]} ids @param {string} name */
export async function screenOf(ids, name) {
  const choice = ids.join("+");
  const key = `${editionOf(choice)}/laid/${name}`;
  const texts = Object.fromEntries(linkedIn(choice).map((id) => [id, shelf.get(id)?.text ?? ""]));
  const kept = await madeText(key);
  const html = kept ?? (await ask("linked.screen", { choice, name, texts }));
  if (!kept) await keepMade([[key, html]]);
  return articleOf(html, `${ids[0]}/${name}/`);
}
