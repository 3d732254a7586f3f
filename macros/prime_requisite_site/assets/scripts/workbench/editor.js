// Changing one saved character. The rules module checks each change and words its outcome, the
// store makes it on the character as it is by then, and Undo can take it back.

import { newId } from "../site.js";
import { keepUnfinished, unfinished, unfinishedNames } from "../unfinished.js";
import { askSheet } from "./parts.js";
import { isSame, overrules, patchBetween, patched, reversed, valueAt } from "./patches.js";
import { amend, briefOf, entryAt, rebrief } from "./store.js";
import { noteDone, noteRedone, noteUndone, stepsOf } from "./undoing.js";

/** @import {Patch} from "./patches.js" */
/** @import {Character, View} from "./types.js" */
/** @import {Step} from "./undoing.js" */
/**
 * @typedef {object} Outcome
 * @property {View} view
 * @property {Patch} patch All that changes in the end.
 * @property {boolean} keepsOld Whether that replaces something which the player never saw.
 */

const LATEST_EVENTS = 8;

export class Editor {
  /** @type {View | null} */
  view = null;
  /** @type {number | null} How many events the view lists. Null for all. */
  latest = LATEST_EVENTS;
  /** @type {Promise<unknown>} */
  #work = Promise.resolve();
  /** @type {Record<string, Patch>} What is typed into fields and not saved yet, by their title. */
  typed = {};
  /** Each visit keeps its typing under a name of its own, so that two tabs never mix theirs. */
  #visit = newId();
  #show;

  /** @param {string} id @param {(view: View) => void} show */
  constructor(id, show) {
    this.id = id;
    this.#show = show;
  }

  /** @returns {Character} */
  get character() {
    return entryAt(this.id)?.character ?? this.view?.character ?? {};
  }

  /**
   * Each step waits for the last, so quick taps all count.
   * @template T
   * @param {() => Promise<T>} step
   */
  inTurn(step) {
    const done = this.#work.then(step);
    this.#work = done.catch(() => {});
    return done;
  }

  /** Shows the character as it is stored. Call it in turn. */
  async open() {
    const entry = entryAt(this.id);
    this.#use(await askSheet("show", this.character, { latest: this.latest }));
    const brief = this.view && briefOf(this.view);
    if (entry && brief && !isSame(brief, entry.brief)) await rebrief(entry, brief);
  }

  /** @param {object} event */
  record(event) {
    return this.inTurn(async () => {
      const outcome = await this.#ask([], "record", () => ({ event }));
      await this.#make(outcome, outcome.view.sheet.ledger.at(-1)?.title ?? "");
      return outcome.view;
    });
  }

  /**
   * @param {Patch} seen The fields that are corrected, as the player saw them.
   * @param {(character: Character) => object} start
   */
  correct(seen, start) {
    return this.inTurn(async () => {
      const more = (/** @type {Character} */ character) => ({ start: start(character) });
      const outcome = await this.#ask([], "correct", more, seen);
      await this.#make(outcome, "Correction");
      return { changes: outcome.view.changes, isChanged: outcome.patch.length > 0 };
    });
  }

  /** @param {number} place In the ledger as it is shown. @param {string} title */
  removeEvent(place, title) {
    const shown = this.view?.character ?? {};
    return this.inTurn(async () =>
      this.#make(await this.#ask(withoutEvent(shown, place)), `Removal of “${title}”`),
    );
  }

  get canUndo() {
    return stepsOf(this.id).done.length > 0 || Boolean(this.view?.sheet.ledger.length);
  }

  get canRedo() {
    return stepsOf(this.id).undone.length > 0;
  }

  /** Past this visit's changes, it takes back the ledger's last event.
   * @returns {Promise<Step | null>} What was undone. Its patch is empty if that changed nothing. */
  undo() {
    return this.inTurn(async () => {
      const step = stepsOf(this.id).done.at(-1) ?? this.#lastEvent();
      if (!step) return null;
      const outcome = await this.#ask(reversed(step.patch));
      noteUndone(this.id, { ...step, patch: reversed(outcome.patch) });
      await this.#make(outcome);
      return { ...step, patch: outcome.patch };
    });
  }

  /** @returns {Promise<Step | null>} What was redone, likewise. */
  redo() {
    return this.inTurn(async () => {
      const step = stepsOf(this.id).undone.at(-1);
      if (!step) return null;
      const outcome = await this.#ask(step.patch);
      noteRedone(this.id, { ...step, patch: outcome.patch });
      await this.#make(outcome);
      return { ...step, patch: outcome.patch };
    });
  }

  #lastEvent() {
    const { character = {}, sheet } = this.view ?? {};
    const title = sheet?.ledger.at(-1)?.title;
    return title ? { title, patch: reversed(withoutEvent(character, -1)) } : null;
  }

  get #typedShelf() {
    return `typed:${encodeURIComponent(this.id)}:`;
  }

  /** Makes what other visits left typed this one's, and gives each title in turn to be saved. */
  *takeOverTyped() {
    for (const name of unfinishedNames(this.#typedShelf)) {
      if (name === this.#typedShelf + this.#visit) continue;
      for (const [title, patch] of Object.entries(unfinished(name) ?? {})) {
        this.noteTyped(title, patch);
        yield title;
      }
      keepUnfinished(name, null);
    }
  }

  /** The character as its fields read. */
  get asTyped() {
    return patched(this.view?.character ?? {}, Object.values(this.typed).flat());
  }

  /** @param {string} title @param {Patch} patch Empty to forget it. */
  noteTyped(title, patch) {
    if (patch.length) this.typed[title] = patch;
    else delete this.typed[title];
    const kept = Object.keys(this.typed).length ? this.typed : null;
    keepUnfinished(this.#typedShelf + this.#visit, kept);
  }

  /** Text that the rules refuse stays in its field. @param {string} title */
  saveTyped(title) {
    return this.inTurn(async () => {
      const typed = this.typed[title];
      if (!typed) return;
      const outcome = await this.#ask(typed);
      await this.#make(outcome, title);
      const since = isSame(this.typed[title], typed) ? [] : (this.typed[title] ?? []);
      const saved = (/** @type {string[]} */ path) => valueAt(outcome.view.character, path);
      this.noteTyped(
        title,
        since.map((edit) => ("path" in edit ? { ...edit, from: saved(edit.path) } : edit)),
      );
      this.#show(outcome.view); // Its fields now read as they were tidied.
    });
  }

  /**
   * What a change would come to.
   * @param {Patch} wanted
   * @param {(character: Character) => object} more The request's other arguments.
   * @param {Patch} seen What the player took the changed fields to hold.
   * @returns {Promise<Outcome>}
   */
  async #ask(wanted, request = "show", more = () => ({}), seen = wanted) {
    const before = this.character;
    /** @type {View} */
    const view = await askSheet(request, patched(before, wanted), {
      latest: this.latest,
      ...more(before),
    });
    const patch = patchBetween(before, view.character);
    return { view, patch, keepsOld: overrules(seen, before, view.character) };
  }

  /** The sheet is drawn while the database writes, to keep a tap within one frame.
   * @param {Outcome} outcome @param {string} [title] Makes it a new step for Undo. */
  async #make({ view, patch, keepsOld }, title) {
    const expected = { character: view.character, brief: briefOf(view) };
    const storing = patch.length > 0 && amend(this.id, patch, expected, keepsOld);
    if (title !== undefined) noteDone(this.id, { title, patch });
    this.#use(view);
    await storing;
    // Another tab got there first, and the store has joined the two changes.
    if (patchBetween(this.character, view.character).length) this.inTurn(() => this.open());
  }

  /** @param {View} view */
  #use(view) {
    this.view = view;
    this.#show(view);
  }
}

/** @param {Character} character @param {number} place */
function withoutEvent(character, place) {
  const events = [...(character.events ?? [])];
  events.splice(place, 1);
  return patchBetween(character, { ...character, events });
}
