// One question on the odds page: its answer, its fault, and a way to cancel it when it is slow.

import { drawFault } from "../dice/fault.js";
import { fill, h } from "../dom.js";
import { ask, Cancelled, cancel, RulesError } from "../engine/engine.js";

const SLOW_MS = 300;

/** The requests now with the worker, oldest first. @type {Inquiry[]} */
const waiting = [];

export class Inquiry {
  answer = h("div", { class: "pr-odds-answer" });
  #fault = h("div", { class: "pr-error", role: "alert" });
  #busy = h(
    "div",
    { class: "pr-row pr-card pr-odds-busy", hidden: true },
    "Working it out…",
    h("button", { type: "button", class: "pr-button", onclick: () => this.#cancel() }, "Cancel"),
  );
  #spoken = h("div", { class: "pr-hidden", role: "status" });
  element = h(
    "div",
    { class: "pr-odds-inquiry" },
    this.#fault,
    this.#busy,
    this.answer,
    this.#spoken,
  );
  /** @type {Record<string, unknown> | null} What to ask once the worker is free. */
  #next = null;

  /**
   * @param {string} op
   * @param {(result: any) => string} show Draws the answer, and returns its gist for screen readers.
   * @param {(fix: string, faulty: string) => void} [useFix]
   */
  constructor(op, show, useFix) {
    this.op = op;
    this.show = show;
    this.useFix = useFix;
  }

  /** Only the newest question is answered, however fast they come. @param {Record<string, unknown>} args */
  async ask(args) {
    this.#next = args;
    if (waiting.includes(this)) return;
    const slow = setTimeout(() => this.#busy.removeAttribute("hidden"), SLOW_MS);
    while (this.#next) await this.#send(this.#next);
    clearTimeout(slow);
    this.#busy.hidden = true;
  }

  /** @param {Record<string, unknown>} args */
  async #send(args) {
    this.#next = null;
    waiting.push(this);
    try {
      const result = await ask(this.op, args);
      if (this.#next) return;
      fill(this.#spoken, this.show(result));
      fill(this.#fault);
      this.answer.hidden = false;
    } catch (error) {
      if (this.#next) return;
      fill(this.#fault, drawFault(error, this.useFix));
      // What was drawn is no answer to what is now being asked.
      this.answer.hidden = error instanceof RulesError || error instanceof Cancelled;
    } finally {
      waiting.splice(waiting.indexOf(this), 1);
    }
  }

  /** The worker answers in turn, so those ahead of this question are given up too. */
  #cancel() {
    for (const _ of waiting.slice(0, waiting.indexOf(this) + 1)) cancel();
  }
}
