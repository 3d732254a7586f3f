// Characters that come from a link, a file or the maker. None ever silently replaces another.

import { fill, h } from "../dom.js";
import { RulesError } from "../engine/engine.js";
import { finishSet } from "../making/sets.js";
import { newId } from "../site.js";
import { recordIn } from "./backup.js";
import { drawCopies } from "./copies.js";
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
import { isObject, isSame, patchBetween } from "./patches.js";
import { read, recordAt, writeError } from "./storage.js";
import { allEntries, amend, briefOf, entryAt, nameOf, put, recordOf } from "./store.js";
import { noteDone } from "./undoing.js";

/** @import {Character, Entry, Page, Stored, View} from "./types.js" */
/** @typedef {Entry & {character: Character}} Twin */

const MOST_FAULTS_SHOWN = 3;

/** @type {Map<string, Promise<(string | null)[]>>} Instant navigation may draw one link twice. */
const opening = new Map();

/** @param {string} code @param {boolean} isMade @returns {Page} */
export function linkPage(code, isMade) {
  const fault = errorLine();
  const element = h("div", {}, backLink(), h("h2", {}, "Opening a link"), fault);
  async function refresh() {
    const opened = opening.get(code) ?? unpack(code).then((items) => takeIn(items, isMade));
    opening.set(code, opened);
    try {
      const ids = await opened;
      if (element.isConnected) goTo(ids, true);
    } catch (error) {
      fill(fault, faultOf(error));
    }
    opening.delete(code);
  }
  return { element, refresh };
}

/** Saves characters, and goes to the sheet if there is only one. @param {unknown[]} items */
export const arrive = async (items, isMade = false) => goTo(await takeIn(items, isMade), isMade);

/** @param {unknown[]} items @param {boolean} isMade */
async function takeIn(items, isMade) {
  if (!items.length || !items.every(isObject)) throw new Unreadable("There is no character in it.");
  await read();
  const ids = await new Arrival(isMade).takeIn(items);
  if (isMade && ids[0] && !writeError()) finishSet(items[0].id);
  return ids;
}

/** @param {(string | null)[]} ids @param {boolean} replace Leave this screen out of history. */
function goTo(ids, replace) {
  const [only] = ids;
  if (ids.length === 1 && only && !entryAt(only)?.removed) return go(sheetRoute(only), { replace });
  if (replace) go("", { replace });
  if (ids.length > 1) say(`Opened ${ids.filter(Boolean).length} of ${ids.length} characters.`);
}

class Arrival {
  /** As it was before any came in, so that two of one file are never taken for each other. */
  #here = allEntries();
  #saved = this.#here.flatMap(({ character, ...entry }) =>
    character && !entry.removed ? { ...entry, character } : [],
  );
  #byId = new Map(this.#saved.map((entry) => [entry.id, entry]));
  #byName = new Map(this.#saved.map((entry) => [entry.name, entry]));
  #byContent = new Map(this.#saved.map((entry) => [contentOf(entry.character), entry.id]));
  #byText = new Map(this.#here.map((entry) => [textOf(entry), entry.id]));
  /** @type {Map<string, Stored>} */
  #added = new Map();
  /** @type {{place: number, given: Character, fault: string}[]} */
  #unopened = [];
  /** @type {string | null | undefined} The answer for every twin that is still to come. */
  #standingAnswer;

  /** @param {boolean} isMade By the maker, whose characters keep their id when they come again. */
  constructor(isMade) {
    this.isMade = isMade;
  }

  /** @param {Character[]} items @returns {Promise<(string | null)[]>} The id of each here. */
  async takeIn(items) {
    const ids = [];
    for (const [place, item] of items.entries()) {
      const record = recordIn(item);
      if (record) ids.push(this.#byText.get(textOf(record)) ?? this.#add(item.id, record));
      else ids.push(this.#alreadyHere(item) ?? (await this.#open(item, place, items.length)));
    }
    if (this.#unopened.length && (await this.#keepsUnopened())) {
      for (const { place, given } of this.#unopened) {
        ids[place] = this.#add(given.id, recordOf(given, []));
      }
    }
    await Promise.all(Array.from(this.#added, ([id, record]) => put(id, record)));
    return ids;
  }

  /** Beside all others, and under its own id if it can be. @param {unknown} own @param {Stored} record */
  #add(own, record) {
    const id = typeof own === "string" && own ? own : newId();
    const there = this.#added.get(id) ?? recordAt(id);
    const isFree = !there || (there.removed && !record.removed && !this.#added.has(id));
    const given = isFree ? id : newId();
    this.#added.set(given, record);
    return given;
  }

  /** An equal character under another id is someone else, unless its own id is taken.
   * @param {Character} character */
  #alreadyHere(character) {
    const [own, content] = [character.id && this.#byId.get(character.id), contentOf(character)];
    if (own && contentOf(own.character) === content) return own.id;
    return own || !character.id ? this.#byContent.get(content) : undefined;
  }

  /** @param {Character} given @param {number} place @param {number} count */
  async #open(given, place, count) {
    /** @type {View} */
    let view;
    try {
      view = await askSheet("show", given, { latest: 1 });
    } catch (error) {
      if (!(error instanceof RulesError)) throw error;
      this.#unopened.push({ place, given, fault: error.message });
      return null;
    }
    const { character } = view;
    const same = this.#alreadyHere(character);
    if (same) return same;
    // A file written by hand has no id, and is known by its name.
    const twin = character.id
      ? this.#byId.get(character.id)
      : this.#byName.get(character.name ?? "");
    if (twin && this.isMade && isNoMoreThanNamed(twin.character, character)) {
      return giveName(twin, character.name);
    }
    const answer = twin && (await this.#choose(twin, view, place < count - 1));
    if (twin && answer === "Update it") return update(twin, view);
    return answer === null ? null : this.#add(character.id, recordOf(character, briefOf(view)));
  }

  /** @param {Twin} twin @param {View} view @param {boolean} hasMore */
  async #choose(twin, view, hasMore) {
    if (this.#standingAnswer !== undefined) return this.#standingAnswer;
    const forAll = h("input", { type: "checkbox" });
    const answer = await choose(
      `${twin.name} is already here`,
      [
        ...(await drawCopies(twin, view)),
        hasMore && h("label", { class: "pr-tick" }, forAll, "Do the same for any others"),
      ],
      ["Keep both", "Update it"],
    );
    if (forAll.checked) this.#standingAnswer = answer;
    return answer;
  }

  #keepsUnopened() {
    const [{ given }, ...others] = this.#unopened;
    const faults = this.#unopened
      .slice(0, MOST_FAULTS_SHOWN)
      .map(({ given, fault }) =>
        h("p", { class: "pr-error pr-fault" }, others.length > 0 && `${nameOf(given)}: `, fault),
      );
    return others.length
      ? choose(`Cannot open ${others.length + 1} characters`, faults, ["Keep them anyway"])
      : choose(`Cannot open ${nameOf(given)}`, faults, ["Keep it anyway"]);
  }
}

/** The same for equal characters, whatever their ids and the order of their keys.
 * @param {Character} character */
const contentOf = (character) =>
  JSON.stringify({ ...character, id: undefined }, (_, value) =>
    isObject(value) ? Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)) : value,
  );

/** @param {Stored} record */
const textOf = ({ text, removed }) => `${Boolean(removed)} ${text}`;

/** @param {Twin} twin @param {View} view */
async function update({ id, character }, view) {
  const patch = patchBetween(character, view.character);
  await amend(id, patch, { character: view.character, brief: briefOf(view) }, true);
  noteDone(id, { title: "Updated from another copy", patch });
  return id;
}

/** Whether the maker has given the same character again, with a name at most.
 * @param {Character} saved @param {Character} made */
const isNoMoreThanNamed = (saved, { id, name, ...made }) =>
  Object.entries(made).every(([key, value]) => isSame(value, Object(saved)[key])) &&
  (!name || !saved.name || name === saved.name);

/** @param {Twin} twin @param {string | undefined} name */
async function giveName({ id, character, brief }, name) {
  const named = { ...character, name: name ?? character.name };
  const patch = patchBetween(character, named);
  if (patch.length) await amend(id, patch, { character: named, brief });
  noteDone(id, { title: "Name", patch });
  return id;
}

/**
 * @param {string} title
 * @param {import("../dom.js").Child[]} content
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
