// A referee's rules in the making. They are stored as characters are: each change is made on the
// text as it is by then, a text that has to give way is kept, and only Erase destroys one.

import { recall, remember } from "../address.js";
import { ask } from "../engine/engine.js";
import { Queue } from "../engine/queue.js";
import { newId } from "../site.js";
import { Database } from "../storage.js";
import { keepUnfinished, unfinished, unfinishedNames } from "../unfinished.js";
import { reversed, spliceBetween, spliced } from "./splices.js";

/** @import {Checked, GivenEdit} from "../engine/operations.js" */
/** @import {Splice} from "./splices.js" */
/**
 * @typedef {object} Stored
 * @property {1} format
 * @property {string} text The ruleset's file.
 * @property {number} changed
 * @property {{id: string, title: string, extends: string}} [about] As it was last read.
 * @property {{how: "Deleted" | "Replaced", at?: number}} [removed]
 */

const MOST_STEPS = 200;
/** Typing in one place is one step to undo, until it has rested this long. */
const SAME_STEP_MS = 3000;

/** @type {Database<Stored>} */
export const database = new Database("drafts");

/** The latest first. */
export const allDrafts = () =>
  Array.from(database.records, ([id, stored]) => ({ ...stored, id })).sort(
    (a, b) => b.changed - a.changed,
  );

/** @param {string} text @returns {Stored} */
const recordOf = (text) => ({ format: 1, text, changed: Date.now() });

/** Beside all others. @param {string} text */
export function saveAsNew(text) {
  const [id, record] = [newId(), recordOf(text)];
  database.write(id, () => [record]);
  return id;
}

/** @param {string} id @param {Partial<Stored>} marks */
export const mark = (id, marks, isOnlyCopy = true) =>
  database.write(id, (there) => [there && { ...there, ...marks }], { isOnlyCopy });

/** Spares one that another tab has restored. @param {string} id */
export const erase = (id) => database.write(id, (there) => (there?.removed ? [] : [there]));

export class Draft {
  #start;
  /** @type {{done: Splice[], undone: Splice[]}} */
  #steps;
  #last = { place: "", at: 0 };
  #queue = new Queue();
  /** What is typed and not stored yet. Each visit keeps it under a name of its own.
   * @type {{text?: string, fields: Record<string, GivenEdit>}} */
  #typed = { fields: {} };
  #visit = newId();

  /** @param {string} id @param {string} start Its text until it is first changed, and so stored. */
  constructor(id, start) {
    this.id = id;
    this.#start = start;
    this.#steps = recall(`steps:${id}`) ?? { done: [], undone: [] };
  }

  get text() {
    return database.records.get(this.id)?.text ?? this.#start;
  }

  /** Once every change that was asked for has been made. */
  get settledText() {
    return this.#queue.settled.then(() => this.text);
  }

  get isBusy() {
    return this.#queue.isBusy;
  }

  /** The whole text, as it is typed. @param {string} text */
  async type(text) {
    this.#keepTyped({ text });
    const isStored = await this.#change(this.text, text, "text");
    if (isStored && this.#typed.text === text) this.#keepTyped({ text: undefined });
  }

  /** Keeps a field's text safe until `edit` is called with it. @param {GivenEdit} edit */
  note(edit) {
    this.#keepTyped({ fields: { ...this.#typed.fields, [`${edit.path}`]: edit } });
  }

  /** @param {GivenEdit} edit */
  edit(edit) {
    return this.#queue.inTurn(async () => {
      const [before, place] = [this.text, `${edit.path}`];
      try {
        const edited = await ask("editor.change", { text: before, edit });
        await this.#change(before, edited.text, edit.action === "set" ? place : "");
        return edited;
      } finally {
        const { [place]: noted, ...fields } = this.#typed.fields;
        if (noted?.value === edit.value) this.#keepTyped({ fields });
      }
    });
  }

  /** @param {"undo" | "redo"} way */
  can = (way) => this.#steps[way === "undo" ? "done" : "undone"].length > 0;

  /** Says whether it could be done. @param {"undo" | "redo"} way */
  travel(way) {
    return this.#queue.inTurn(() => {
      const { done, undone } = this.#steps;
      const [from, to] = way === "undo" ? [done, undone] : [undone, done];
      const step = from.pop();
      const after = step && spliced(this.text, way === "undo" ? reversed(step) : step);
      if (step && typeof after === "string") {
        to.push(step);
        this.#write(this.text, after);
      }
      this.#last = { place: "", at: 0 };
      remember(`steps:${this.id}`, this.#steps);
      return after !== null;
    });
  }

  /** Stores what a tab that has closed left typed. */
  async recover() {
    const shelf = `draft:${this.id}:`;
    for (const name of unfinishedNames(shelf).filter((each) => each !== shelf + this.#visit)) {
      const { text = this.text, fields = {} } = unfinished(name) ?? {};
      const record = recordOf(text);
      const isSaved =
        text === this.text ||
        (await database.write(this.id, (there) => [{ ...there, ...record }, there]));
      for (const edit of Object.values(fields)) await this.edit(edit).catch(() => {});
      if (isSaved) keepUnfinished(name, null);
    }
  }

  /** For the list of drafts. @param {Checked} checked */
  describe({ id, title, extends: base }) {
    const [about, there] = [{ id, title, extends: base }, database.records.get(this.id)];
    const isNews = there && id && JSON.stringify(there.about) !== JSON.stringify(about);
    if (isNews) mark(this.id, { about }, false);
  }

  /** @param {Partial<{text?: string, fields: Record<string, GivenEdit>}>} changes */
  #keepTyped(changes) {
    this.#typed = { ...this.#typed, ...changes };
    const isAny = this.#typed.text !== undefined || Object.keys(this.#typed.fields).length > 0;
    // There must be a draft for it to be recovered into.
    if (isAny && !database.records.has(this.id)) this.#write(this.#start, this.#start);
    keepUnfinished(`draft:${this.id}:${this.#visit}`, isAny ? this.#typed : null);
  }

  /** @param {string} before @param {string} after @param {string} place Where it was typed. */
  async #change(before, after, place) {
    if (before === after) return true;
    const { done } = this.#steps;
    const goesOn = place && place === this.#last.place && Date.now() < this.#last.at + SAME_STEP_MS;
    const begun = goesOn && done.length ? spliced(before, reversed(done[done.length - 1])) : null;
    const steps = [
      ...(begun === null ? done : done.slice(0, -1)),
      spliceBetween(begun ?? before, after),
    ];
    this.#steps = { done: steps.slice(-MOST_STEPS), undone: [] };
    this.#last = { place, at: Date.now() };
    remember(`steps:${this.id}`, this.#steps);
    return this.#write(before, after);
  }

  /** @param {string} before @param {string} after */
  #write(before, after) {
    if (!database.records.has(this.id)) navigator.storage?.persist?.().catch(() => {});
    const [splice, record] = [spliceBetween(before, after), recordOf(after)];
    return database.write(this.id, (there) => {
      const text = !there || there.text === before ? after : spliced(there.text, splice);
      const changed = { ...there, ...record, text: text ?? after, removed: undefined };
      return text === null && there?.text !== after ? [changed, there] : [changed];
    });
  }
}
