// <look-up>: the text box and its answer. The matching and the index load on first use.

import { currentRules } from "../choice/choice.js";
import { fill, h } from "../dom.js";
import { drawFailure } from "../failures.js";

const LONGEST_QUERY = 80;
const PARAMETER = "look";

/** @param {string} query */
async function answerTo(query) {
  const [{ answer }, index] = await Promise.all([
    import("./answer.js"),
    import("./index.js").then(({ indexFor }) => indexFor(currentRules())),
  ]);
  return answer(query, index);
}

export class LookUp extends HTMLElement {
  /** @type {HTMLInputElement} */
  input = h("input", {
    type: "text",
    placeholder: "A score, an effect or a rule",
    maxlength: LONGEST_QUERY,
    autocomplete: "off",
    autocapitalize: "off",
    autocorrect: "off",
    spellcheck: "false",
    enterkeyhint: "search",
    onfocus: () => this.input.value || this.#update(),
    oninput: () => this.#onInput(),
    onkeydown: (/** @type {KeyboardEvent} */ event) => this.#onKey(event),
  });
  #status = h("div", { role: "status", class: "pr-look-up__answer" });
  #latest = 0;

  constructor() {
    super();
    this.addEventListener("click", (event) => this.#onClick(event));
  }

  connectedCallback() {
    document.addEventListener("pr:rules", this.#refresh);
    if (this.contains(this.input)) return;
    const label = h("label", { class: "pr-field" }, h("span", null, "Look up"), this.input);
    this.prepend(label, this.#status);
    const linked = new URLSearchParams(location.search).get(PARAMETER);
    if (linked && this.#isInPage) this.#ask(linked.slice(0, LONGEST_QUERY));
  }

  disconnectedCallback() {
    document.removeEventListener("pr:rules", this.#refresh);
  }

  get #isInPage() {
    return !this.closest("dialog");
  }

  #refresh = () => this.input.value && this.#update();

  /** @param {string} query */
  #ask(query) {
    this.input.value = query;
    return this.#update();
  }

  async #update() {
    const request = ++this.#latest;
    const query = this.input.value;
    this.#status.ariaBusy = String(Boolean(query));
    const parts = await answerTo(query).catch((error) => drawFailure("The answer", error));
    if (request !== this.#latest) return;
    fill(this.#status, parts);
    this.#status.ariaBusy = "false";
  }

  #onInput() {
    // A phone's keyboard takes half the screen, so the answer needs all of the rest.
    if (this.#isInPage && matchMedia("(pointer: coarse)").matches) this.scrollIntoView();
    this.#update();
  }

  /** @param {MouseEvent} event */
  async #onClick({ target }) {
    if (!(target instanceof Element)) return;
    const query = target.closest("[data-query]")?.getAttribute("data-query");
    if (query) {
      await this.#ask(query);
      // The button is gone, and focus on the box would raise a phone's keyboard over the answer.
      this.#status.querySelector("a")?.focus({ preventScroll: true });
    } else if (target.closest("a") && this.#isInPage) {
      // So that the back button returns to this answer.
      const url = new URL(location.href);
      url.searchParams.set(PARAMETER, this.input.value);
      history.replaceState(history.state, "", url);
    }
  }

  /**
   * Enter moves on to the answer, which also puts a phone's keyboard away.
   * @param {KeyboardEvent} event
   */
  #onKey(event) {
    if (event.isComposing || (event.key !== "Enter" && event.key !== "ArrowDown")) return;
    event.preventDefault();
    const first = this.#status.querySelector("a, button");
    if (first instanceof HTMLElement) first.focus({ preventScroll: true });
  }
}

customElements.define("look-up", LookUp);
