// The form that begins a character: a method, and how its dice are rolled.

import { field, plainInput } from "../dice/field.js";
import { fill, h } from "../dom.js";
import { siteUrl } from "../site.js";

/** @typedef {{method?: string, existing?: boolean, real?: string}} Beginning */

const EXISTING = "an existing character";

export class StartForm {
  /** @type {import("./view.js").Offer[] | null} Null until the rules module has said. */
  #offers = null;
  #hasBegun = false;
  #select = h("select", { onchange: () => this.#update() }, h("option", { value: "" }, "Loading…"));
  #go = h("button", { class: "pr-button" });
  #useReal = h(
    "button",
    { type: "button", class: "pr-button pr-button--quiet", onclick: () => this.#toggleReal() },
    "Use real dice",
  );
  #about = h("a", { class: "pr-maker-about" }, "The rule");
  #numbers = plainInput({ "aria-describedby": "pr-maker-wanted" });
  #wanted = h("span", { id: "pr-maker-wanted" });
  #real = h(
    "div",
    { class: "pr-field pr-maker-real", hidden: true },
    field("Numbers rolled", this.#numbers),
    this.#wanted,
  );
  buttons = h("div", { class: "pr-row" }, this.#go, this.#useReal, this.#about);
  error = h("p", { class: "pr-error", role: "alert" });

  /** @param {(beginning: Beginning) => void} begin */
  constructor(begin) {
    const submit = (/** @type {Event} */ event) => {
      event.preventDefault();
      begin(this.#beginning());
    };
    this.element = h(
      "form",
      { class: "pr-maker-start", onsubmit: submit },
      field("Method", this.#select),
      this.#real,
      this.buttons,
      this.error,
    );
    this.#update();
  }

  /**
   * @param {import("./view.js").Offer[]} offers
   * @param {string | null | undefined} preferred A method's id, or null for an existing character.
   */
  offer(offers, preferred) {
    this.#offers = offers;
    fill(
      this.#select,
      offers.map(({ id, name, brief }) => h("option", { value: id }, `${name}: ${brief}`)),
      h("option", { value: EXISTING }, "Type in an existing character"),
    );
    const usual = offers.find(({ id }) => id === preferred) ?? offers.find((o) => o.is_default);
    this.#select.value = preferred === null || !usual ? EXISTING : usual.id;
    this.#update();
  }

  /** Once there are scores, the next step is the one that stands out. @param {boolean} hasBegun */
  set hasBegun(hasBegun) {
    this.#hasBegun = hasBegun;
    this.#update();
  }

  get method() {
    return this.#select.value;
  }

  /** @returns {Beginning} */
  #beginning() {
    if (this.#select.value === EXISTING) return { existing: true };
    return {
      method: this.#select.value,
      real: this.#real.hidden ? undefined : this.#numbers.value,
    };
  }

  #toggleReal() {
    this.#real.hidden = !this.#real.hidden;
    this.#update();
    if (!this.#real.hidden) this.#numbers.focus();
  }

  #update() {
    const offer = this.#offers?.find(({ id }) => id === this.#select.value);
    const hasDice = !this.#offers || Boolean(offer?.real_dice);
    if (!hasDice) this.#real.hidden = true;
    const action = offer?.has_points ? "Spend points" : hasDice ? "Roll scores" : "Type scores";
    this.#go.textContent = this.#real.hidden ? action : "Use these";
    this.#go.classList.toggle("pr-button--primary", !this.#hasBegun || !this.#real.hidden);
    this.#useReal.hidden = !hasDice;
    this.#useReal.setAttribute("aria-expanded", `${!this.#real.hidden}`);
    this.#wanted.textContent = offer?.real_dice ?? "";
    this.#about.hidden = !offer;
    if (offer) this.#about.href = siteUrl(offer.address);
  }
}
