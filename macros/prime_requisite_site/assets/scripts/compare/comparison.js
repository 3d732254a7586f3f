// <rules-comparison>: two sets of rules side by side, or one effect in all of them.

import { fill, h, useStyles } from "../dom.js";
import { ask } from "../engine/engine.js";
import "../engine/status.js";
import { acrossView } from "./across.js";
import { pairView } from "./pair.js";
import { addressFor, readAddress, startingPair } from "./state.js";

/**
 * @typedef {import("./state.js").State} State
 * @typedef {(changes: Partial<State>) => void} Change
 * @typedef {object} View
 * @property {HTMLElement} element
 * @property {HTMLElement} result
 * @property {string} op
 * @property {(state: State) => Record<string, unknown>} prepare Sets the controls, and gives the
 *   arguments of the request.
 * @property {(answer: any) => string} draw Gives the words to announce.
 * @property {string} [drawn] The request whose answer is on show.
 */

class RulesComparison extends HTMLElement {
  #state = readAddress().state;
  #listening = new AbortController();
  #turn = 0;
  #pairScroll = 0;

  /** @type {Change} */
  #change = (changes) => {
    const before = this.#view;
    if (before === this.#pair) this.#pairScroll = scrollY;
    this.#state = { ...this.#state, ...changes };
    this.#refusal.hidden = true;
    const moved = this.#view !== before;
    // Only a change of view is a step for the back button.
    if (moved) history.pushState(null, "", addressFor(this.#state));
    else history.replaceState(history.state, "", addressFor(this.#state));
    this.#show();
    if (moved) {
      this.#tabs[this.#view === this.#pair ? 0 : 1]?.focus({ preventScroll: true });
      scrollTo(0, 0);
    }
  };

  #pair = pairView(() => this.#state, this.#change);
  #across = acrossView(this.#change);
  #tabs = [this.#tab("Two sets of rules", null), this.#tab("One effect in all", "")];
  #refusal = h("p", { class: "pr-notice", hidden: true });
  #error = h("p", { class: "pr-error", role: "alert" });
  #status = h("p", { class: "pr-hidden", role: "status" });

  get #view() {
    return this.#state.effect === null ? this.#pair : this.#across;
  }

  async connectedCallback() {
    this.#listening = new AbortController();
    const options = { signal: this.#listening.signal };
    const page = location.pathname;
    addEventListener("popstate", () => location.pathname === page && this.#follow(), options);
    document.addEventListener("pr:rules", () => this.#change(startingPair()), options);
    document.addEventListener("pr:engine-recovered", () => this.#show(), options);
    await Promise.all([useStyles("compare"), useStyles("chart")]);
    fill(
      this,
      h("div", { class: "pr-row", role: "group", "aria-label": "What to compare" }, this.#tabs),
      this.#refusal,
      this.#error,
      this.#pair.element,
      this.#across.element,
      h("engine-status"),
      this.#status,
    );
    this.#follow();
  }

  disconnectedCallback() {
    this.#listening.abort();
  }

  /**
   * @param {string} label
   * @param {State["effect"]} effect
   */
  #tab(label, effect) {
    const onclick = () => this.#change({ effect, score: "" });
    return h("button", { type: "button", class: "pr-chip", onclick }, label);
  }

  #follow() {
    const before = this.#view;
    const { state, refused } = readAddress();
    this.#state = state;
    this.#refusal.hidden = !refused.length;
    this.#refusal.textContent = `This site cannot use “${refused.join("”, “")}” here. Choose from the rules below.`;
    this.#show();
    if (this.#view === this.#pair && before !== this.#pair) scrollTo(0, this.#pairScroll);
  }

  async #show() {
    const view = this.#view;
    [this.#pair, this.#across].forEach((each, place) => {
      each.element.hidden = each !== view;
      this.#tabs[place]?.setAttribute("aria-pressed", String(each === view));
    });
    const args = view.prepare(this.#state);
    const request = JSON.stringify(args);
    const turn = ++this.#turn;
    this.#error.textContent = "";
    view.result.ariaBusy = String(view.drawn !== request);
    if (view.drawn === request) return;
    try {
      const answer = await ask(view.op, args);
      if (turn !== this.#turn) return;
      const isFirst = !view.drawn;
      this.#status.textContent = view.draw(answer);
      view.drawn = request;
      if (isFirst) document.getElementById(location.hash.slice(1))?.scrollIntoView();
    } catch (error) {
      if (turn !== this.#turn) return;
      const { message, shown } = /** @type {Error & {shown?: boolean}} */ (error);
      if (!shown) this.#error.textContent = message;
      view.result.replaceChildren();
      view.drawn = undefined;
    }
    view.result.ariaBusy = "false";
  }
}

customElements.define("rules-comparison", RulesComparison);
