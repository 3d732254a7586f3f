// <dice-roller>: any expression, common rolls one tap away, and a history.

import { fill, h, useStyles } from "../dom.js";
import { ask, EngineError, RulesError, warmUp } from "../engine/engine.js";
import "../engine/status.js";
import { drawRoll, withMinus } from "./faces.js";
import { drawFault } from "./fault.js";
import { field, plainInput } from "./field.js";
import { recall, remember } from "./recall.js";
import { seedInAddress } from "./seed.js";

/** @typedef {import("./faces.js").Roll} Roll */

const LONGEST_HISTORY = 50;
const COMMON_ROLLS = ["d4", "d6", "d8", "d10", "d12", "d20", "d%", "2d6", "3d6", "4d6dl1"];
const NOTATION = {
  "2d6+1": "add, subtract, multiply (x) or divide (/)",
  "2-8": "a range from a module, rolled as its dice",
  "4d6dl1": "drop the lowest; dh drops the highest",
  "2d20kh1": "keep the highest; kl keeps the lowest",
  "3d6ro1": "reroll 1s once",
  "1d8rr<3": "reroll until it shows 3 or more",
  "4d6min2": "count each die as at least 2; max caps it",
  "1d6!": "on the top face, roll again and add",
};

/** @returns {Roll[]} Oldest first. */
const pastRolls = () => recall("rolls") ?? [];

class DiceRoller extends HTMLElement {
  #input = plainInput({ placeholder: "1d20+2", enterkeyhint: "go" });
  #faces = plainInput({ placeholder: "4 2 2 6", enterkeyhint: "go" });
  #fault = h("div", { class: "pr-error", role: "alert" });
  #log = h("div", { class: "pr-roller-log", role: "log", "aria-label": "Rolls" });
  #history = h(
    "div",
    { class: "pr-roller-history", role: "group", tabindex: 0, "aria-label": "History" },
    h("engine-status"),
    this.#log,
  );
  #seed = seedInAddress();
  #thrown = 0;
  /** Rolls wait for one another, so that each takes up a seed where the last left it. */
  #rolling = Promise.resolve();
  /** @type {(() => void) | null} The roll that a failure to load cut short. */
  #interrupted = null;

  connectedCallback() {
    document.addEventListener("pr:engine-recovered", this);
    if (this.contains(this.#log)) return;
    if (this.#seed === null)
      fill(
        this.#log,
        pastRolls().map((roll) => this.#drawEntry(roll, false)),
      );
    fill(this, this.#drawForm(), this.#fault, this.#history, this.#drawMore());
    warmUp();
  }

  disconnectedCallback() {
    document.removeEventListener("pr:engine-recovered", this);
  }

  handleEvent() {
    this.#interrupted?.();
  }

  /** @param {Event} event */
  #submit = (event) => {
    event.preventDefault();
    const typed = this.#input.value.trim() ? this.#input.value : this.#input.placeholder;
    const inSight = !this.#faces.closest("[hidden]");
    this.#roll(typed, (inSight && this.#faces.value.trim()) || null);
  };

  /** @param {string} expression */
  #choose(expression) {
    this.#input.value = expression;
    this.#roll(expression, null);
  }

  /** @param {string} expression @param {string | null} faces */
  #roll(expression, faces) {
    this.#interrupted = null;
    const seed = faces ? null : this.#seed;
    const send = async () => {
      try {
        /** @type {Roll} */
        const roll = await ask("dice.roll", { expression, faces, seed, thrown: this.#thrown });
        if (faces) this.#faces.value = "";
        else this.#thrown += roll.faces.length;
        this.#add(roll);
        this.#report(null);
      } catch (error) {
        if (error instanceof EngineError) this.#interrupted = () => this.#roll(expression, faces);
        this.#report(error);
      }
    };
    this.#rolling = seed === null ? send() : this.#rolling.then(send);
  }

  /** @param {unknown} error */
  #report(error) {
    const useFix = (/** @type {string} */ fix) => {
      this.#input.value = fix;
      this.#input.focus();
      this.#input.form?.requestSubmit();
    };
    fill(this.#fault, error ? drawFault(error, useFix) : []);
    this.#input.ariaInvalid = `${error instanceof RulesError && "position" in error.details}`;
  }

  /** @param {Roll} roll */
  #add(roll) {
    remember("rolls", [...pastRolls(), roll].slice(-LONGEST_HISTORY));
    this.#log.append(this.#drawEntry(roll, true));
    if (this.#log.childElementCount > LONGEST_HISTORY) this.#log.firstElementChild?.remove();
    this.#history.scrollTop = 0;
  }

  /** @param {string} expression @param {string} kind */
  #drawButton(expression, kind) {
    const onclick = () => this.#choose(expression);
    return h("button", { type: "button", class: kind, onclick }, expression);
  }

  /** @param {Roll} roll @param {boolean} tumble */
  #drawEntry(roll, tumble) {
    return h(
      "div",
      { class: "pr-roller-entry" },
      this.#drawButton(roll.expression, "pr-button pr-button--quiet"),
      drawRoll(roll, { total: false, tumble }),
      h("strong", {}, h("span", { class: "pr-hidden" }, " = "), withMinus(roll.total)),
    );
  }

  #drawForm() {
    return h(
      "form",
      { onsubmit: this.#submit },
      h(
        "div",
        { class: "pr-row pr-roller-entry-row" },
        field("Dice", this.#input),
        h("button", { class: "pr-button pr-button--primary" }, "Roll"),
      ),
      h(
        "div",
        { class: "pr-roller-common", role: "group", "aria-label": "Common rolls" },
        COMMON_ROLLS.map((expression) => this.#drawButton(expression, "pr-chip")),
      ),
    );
  }

  #drawMore() {
    const toggle = h(
      "button",
      { type: "button", class: "pr-button pr-button--quiet" },
      "Notation and real dice",
    );
    const more = h(
      "div",
      { class: "pr-card pr-roller-more", hidden: true },
      Object.entries(NOTATION).flatMap(([example, meaning]) => [
        this.#drawButton(example, "pr-button pr-button--quiet"),
        h("span", {}, meaning),
      ]),
      h(
        "form",
        { class: "pr-row pr-roller-entry-row", onsubmit: this.#submit },
        field("Faces that you rolled, in order", this.#faces),
        h("button", { class: "pr-button" }, "Add up"),
      ),
    );
    toggle.ariaExpanded = "false";
    toggle.onclick = () => {
      more.hidden = !more.hidden;
      toggle.ariaExpanded = `${!more.hidden}`;
    };
    const clear = () => {
      remember("rolls", []);
      fill(this.#log);
    };
    return [
      h(
        "div",
        { class: "pr-row pr-roller-footer" },
        toggle,
        this.#seed !== null && h("span", { class: "pr-note" }, `Seed ${this.#seed}`),
        h(
          "button",
          { type: "button", class: "pr-button pr-button--quiet", onclick: clear },
          "Clear rolls",
        ),
      ),
      more,
    ];
  }
}

await useStyles("roller");
customElements.define("dice-roller", DiceRoller);
