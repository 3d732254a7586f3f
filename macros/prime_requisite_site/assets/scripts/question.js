// What a view asks the engine about its address, with the last answer or fault.

import { showView } from "./address.js";
import { ask } from "./engine/engine.js";
import { Queue } from "./engine/queue.js";
import { editionOf } from "./linked/shelf.js";

/** @import {Answer, Args, Operations} from "./engine/operations.js" */

/** @template {keyof Operations} Op */
export class Question {
  /** It stays while the next one is worked out. @type {Answer<Op> | undefined} */
  answer;
  /** @type {unknown} */
  fault;
  isBusy = false;
  #op;
  #view;
  #queue;
  #asked = "";

  /** @param {Op} op @param {Element} view Is shown again at each answer or fault. */
  constructor(op, view) {
    this.#op = op;
    this.#view = view;
    this.#queue = new Queue({ owner: view, onFault: (fault) => this.#settle(undefined, fault) });
  }

  /** Asks only what was not the last thing asked, so a view calls it at every drawing.
   * @param {Args<Op>} args */
  ask(args) {
    const asking = editionOf(JSON.stringify(args));
    if (asking === this.#asked) return this;
    this.#asked = asking;
    this.isBusy = true;
    this.#queue.latest(
      (signal) => ask(this.#op, args, signal),
      (answer) => this.#settle(answer),
    );
    return this;
  }

  cancel = () => this.#queue.cancel();

  askAgain = () => {
    this.#asked = "";
    showView(this.#view);
  };

  /** @param {Answer<Op> | undefined} answer @param {unknown} [fault] */
  #settle(answer, fault) {
    Object.assign(this, { answer, fault, isBusy: false });
    showView(this.#view);
  }
}
