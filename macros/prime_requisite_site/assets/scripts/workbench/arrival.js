// Characters that come from a link, a file or the maker. None ever silently replaces another.

import { fill, h } from "../dom.js";
import { RulesError } from "../engine/engine.js";
import { Unreadable, unpack } from "./link.js";
import {
  askSheet,
  backLink,
  button,
  errorLine,
  faultOf,
  go,
  openDialog,
  say,
  sheetRoute,
} from "./parts.js";
import { allSaved, briefOf, discard, isObject, nameOf, newId, save, saved } from "./store.js";

/** @import {Character, Page, View} from "./types.js" */
/** @import {Entry} from "./store.js" */

const MOST_AT_ONCE = 200;

/** @param {string} code @returns {Page} */
export function linkPage(code) {
  const fault = errorLine();
  const element = h("div", {}, backLink(), h("h2", {}, "Opening a link"), fault);
  let isOpening = false;
  async function refresh() {
    if (isOpening) return;
    isOpening = true;
    try {
      await arrive(await unpack(code), { from: element });
    } catch (error) {
      fill(fault, faultOf(error));
    }
    isOpening = false;
  }
  return { element, refresh };
}

/**
 * Saves a character, or a list of them, and goes to it.
 * @param {unknown} data
 * @param {{isNew?: boolean, from?: HTMLElement}} how `from` is a screen to leave out of history.
 */
export async function arrive(data, { isNew = false, from } = {}) {
  const characters = Array.isArray(data) ? data : [data];
  if (!characters.length || !characters.every(isObject)) {
    throw new Unreadable("There is no character in it.");
  }
  if (characters.length > MOST_AT_ONCE) {
    throw new Unreadable(`It holds too many characters. The limit is ${MOST_AT_ONCE}.`);
  }
  const ids = [];
  for (const character of characters) ids.push(await takeIn(character, isNew));
  if (from && !from.isConnected) return;
  const [only] = ids;
  const replace = Boolean(from) || location.hash === "#new";
  if (ids.length === 1 && only) return go(sheetRoute(only), { replace });
  if (from) go("", { replace });
  if (ids.length > 1) say(`Opened ${ids.filter(Boolean).length} of ${ids.length} characters.`);
}

/** @param {Character} given @param {boolean} isNew @returns {Promise<string | null>} Its id here. */
async function takeIn(given, isNew) {
  /** @type {View} */
  let view;
  try {
    view = await askSheet("show", given, { latest: 1 });
  } catch (error) {
    if (!(error instanceof RulesError)) throw error;
    const fault = h("p", { class: "pr-error pr-fault" }, error.message);
    const answer = await choose(`Cannot open ${nameOf(given)}`, [fault], ["Keep it anyway"]);
    return answer && save(newId(), given, []);
  }
  const [{ character }, brief] = [view, briefOf(view)];
  const same = !isNew && allSaved().find((entry) => isSame(entry.character, character));
  if (same) return same.id;
  const twin = !isNew && twinOf(character);
  if (!twin) return save(character.id ?? newId(), character, brief);
  const copies = [
    describe("Saved here", twin.character, twin.brief),
    describe("Arriving", character, brief),
  ];
  const answer = await choose(`${twin.name} is already here`, copies, ["Keep both", "Update it"]);
  if (answer !== "Update it") return answer && save(newId(), character, brief);
  const replaced = saved(twin.id);
  if (replaced) discard(replaced);
  return save(twin.id, character, brief);
}

/** A file written by hand has no id, and is known by its name. @param {Character} character */
const twinOf = ({ id, name }) => (id ? saved(id) : allSaved().find((entry) => entry.name === name));

/** @param {Character | null} one @param {Character} other */
function isSame(one, other) {
  const [a, b] = [one, other].map((each) => JSON.stringify({ ...each, id: undefined }));
  return a === b;
}

/** @param {string} title @param {Entry["character"]} character @param {string[]} brief */
function describe(title, character, brief) {
  const count = character?.events?.length ?? 0;
  const lines = [...brief, `${count} in the ledger`].map((line) =>
    h("div", { class: "pr-note" }, line),
  );
  return h("div", { class: "pr-card" }, h("b", {}, `${title}: ${nameOf(character)}`), lines);
}

/**
 * @param {string} title
 * @param {HTMLElement[]} content
 * @param {string[]} answers
 * @returns {Promise<string | null>} Null if the reader closes the dialog.
 */
function choose(title, content, answers) {
  const buttons = answers.map((answer) => button(answer, () => dialog.close(answer)));
  const dialog = openDialog(title, content, h("div", { class: "pr-row" }, buttons));
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue || null));
  });
}
