// Everything that was rolled and not yet made into a character, so that neither rolling again nor
// closing the tab throws it away. One set is open, and the reader can turn to the others.

import { recall, remember } from "../dice/recall.js";
import { h } from "../dom.js";
import { newId } from "../site.js";
import { keepUnfinished, unfinished, unfinishedNames } from "../unfinished.js";

const SETS = "set:";

/** Lets go of a set that is now safe among the saved characters. @param {string} id */
export function finishSet(id) {
  const own = unfinishedNames(SETS).filter((name) => name.endsWith(`:${id}`));
  for (const name of own) keepUnfinished(name, null);
}

/** @template {object} Value */
export class Sets {
  /** @type {{id: string, value: Value} | null} */
  #open;
  #shelf;
  #nouns;
  #count = h("span", { class: "pr-note" });
  #buttons;

  /**
   * @param {string} shelf Tells these sets from those of other kinds.
   * @param {[one: string, many: string]} nouns
   * @param {(step: number) => void} turn Asks for the set before or after this one.
   */
  constructor(shelf, nouns, turn) {
    this.#shelf = `${SETS}${shelf}:`;
    this.#nouns = nouns;
    // The tab's own, or else the one that any tab had open last.
    this.#open = recall(this.#shelf) ?? this.#setAt(unfinished(`open ${this.#shelf}`));
    /** @type {(text: string, label: string, onclick: () => void) => HTMLElement} */
    const button = (text, label, onclick) =>
      h(
        "button",
        { type: "button", class: "pr-button pr-button--quiet", "aria-label": label, onclick },
        text,
      );
    this.#buttons = [
      button("‹ Earlier", `Earlier ${nouns[0]}`, () => turn(-1)),
      button("Later ›", `Later ${nouns[0]}`, () => turn(1)),
      button("Clear", `Clear the other ${nouns[1]}`, () => this.#clearOthers()),
    ];
    const [earlier, ...others] = this.#buttons;
    this.element = h("div", { class: "pr-row pr-sets" }, earlier, this.#count, others);
    this.#draw();
  }

  get current() {
    return this.#open?.value;
  }

  get id() {
    return this.#open?.id;
  }

  get position() {
    const { ids, place } = this.#list();
    const [one, many] = this.#nouns;
    if (!this.#open) return ids.length ? `${ids.length} older ${ids.length > 1 ? many : one}` : "";
    const noun = one[0].toUpperCase() + one.slice(1);
    return ids.length > 1 ? `${noun} ${place + 1} of ${ids.length}` : "";
  }

  /** @param {Value} value */
  add(value, id = newId()) {
    keepUnfinished(this.#shelf + id, value);
    this.#show({ id, value });
  }

  /** Takes in the sets that format 1 of the browser's storage kept in the tab. @param {string} name */
  migrate(name) {
    /** @type {{drafts: Value[], place: number} | null} */
    const old = recall(name);
    if (!old) return;
    const ids = old.drafts.map(newId).sort();
    for (const [place, id] of ids.entries()) this.add(old.drafts[place], id);
    this.turn(old.place + 1 - ids.length);
    remember(name, null);
  }

  /** If another tab has changed the same set, each version becomes a set. @param {Partial<Value>} changes */
  update(changes) {
    if (!this.#open) return;
    const { id, value } = this.#open;
    const changed = { ...value, ...changes };
    const [before, after, kept] = [value, changed, unfinished(this.#shelf + id) ?? value].map(
      (each) => JSON.stringify(each),
    );
    if (after !== before) this.add(changed, kept === before ? id : newId());
  }

  /** Says whether there was a set to turn to. @param {number} step */
  turn(step) {
    const { ids, place } = this.#list();
    const next = this.#setAt(ids[place + step]);
    if (next) this.#show(next);
    return Boolean(next);
  }

  /** A finished set stays open in its tab, for a reader who comes back to it, until this. */
  closeIfFinished() {
    if (this.#open && !this.#setAt(this.#open.id)) this.#show(null);
  }

  #clearOthers() {
    const others = this.#list().ids.filter((id) => id !== this.id);
    const noun = this.#nouns[others.length > 1 ? 1 : 0];
    if (!confirm(`Throw away ${others.length} ${this.#open ? "other" : "older"} ${noun}?`)) return;
    for (const id of others) keepUnfinished(this.#shelf + id, null);
    this.#draw();
  }

  /** @param {string | null | undefined} id */
  #setAt(id) {
    /** @type {Value | null} */
    const value = id && unfinished(this.#shelf + id);
    return id && value ? { id, value } : null;
  }

  /** Oldest first. With none open, the reader is past the last. */
  #list() {
    const kept = unfinishedNames(this.#shelf).map((name) => name.slice(this.#shelf.length));
    const ids = [...new Set(this.id ? [...kept, this.id] : kept)].sort();
    return { ids, place: this.id ? ids.indexOf(this.id) : ids.length };
  }

  /** @param {{id: string, value: Value} | null} set */
  #show(set) {
    this.#open = set;
    remember(this.#shelf, set);
    keepUnfinished(`open ${this.#shelf}`, set?.id ?? null);
    this.#draw();
  }

  #draw() {
    const { ids, place } = this.#list();
    this.#count.textContent = this.position;
    this.element.hidden = !this.#count.textContent;
    this.#buttons[0].ariaDisabled = `${place === 0}`;
    this.#buttons[1].ariaDisabled = `${place >= ids.length - 1}`;
  }
}
