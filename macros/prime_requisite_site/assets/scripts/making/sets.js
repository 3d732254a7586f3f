// Every set of scores begun in this tab, so that rolling again throws nothing away.

import { recall, remember } from "../dice/recall.js";
import { seedInAddress } from "../dice/seed.js";
import { h } from "../dom.js";

/** @import {Draft} from "./view.js" */

const MOST_SETS = 100;

export class Sets {
  /** Each page has its own, and so has each seed. */
  #name = `sets:${location.pathname}:${seedInAddress()}`;
  /** @type {{drafts: Draft[], place: number}} */
  #kept = recall(this.#name) ?? { drafts: [], place: -1 };
  #count = h("span", { class: "pr-note" });
  #buttons;

  /** @param {(step: number) => void} turn Asks for the set before or after this one. */
  constructor(turn) {
    const button = (/** @type {number} */ step, /** @type {string} */ label) => {
      const onclick = () => turn(step);
      const look = { type: "button", class: "pr-button pr-button--quiet" };
      const text = step < 0 ? `‹ ${label}` : `${label} ›`;
      return h("button", { ...look, "aria-label": `${label} set`, onclick }, text);
    };
    this.#buttons = [button(-1, "Earlier"), button(1, "Later")];
    const [earlier, later] = this.#buttons;
    this.element = h("div", { class: "pr-row pr-maker-sets" }, earlier, this.#count, later);
    this.#draw();
  }

  /** @returns {Draft | undefined} */
  get current() {
    return this.#kept.drafts[this.#kept.place];
  }

  get position() {
    const { drafts, place } = this.#kept;
    return drafts.length > 1 ? `Set ${place + 1} of ${drafts.length}` : "";
  }

  /** @param {Draft} draft */
  add(draft) {
    const drafts = [...this.#kept.drafts, draft].slice(-MOST_SETS);
    this.#keep(drafts, drafts.length - 1);
  }

  /** @param {Partial<Draft>} changes */
  update(changes) {
    const { drafts, place } = this.#kept;
    if (this.current) this.#keep(drafts.with(place, { ...this.current, ...changes }), place);
  }

  /** Says whether there was a set to turn to. @param {number} step */
  turn(step) {
    const { drafts, place } = this.#kept;
    if (place + step in drafts) this.#keep(drafts, place + step);
    return this.#kept.place !== place;
  }

  clear() {
    this.#keep([], -1);
  }

  /** @param {Draft[]} drafts @param {number} place */
  #keep(drafts, place) {
    this.#kept = { drafts, place };
    remember(this.#name, this.#kept);
    this.#draw();
  }

  #draw() {
    const { drafts, place } = this.#kept;
    this.element.hidden = !this.position;
    this.#count.textContent = this.position;
    this.#buttons[0].ariaDisabled = `${place === 0}`;
    this.#buttons[1].ariaDisabled = `${place === drafts.length - 1}`;
  }
}
