// <rules-choice>: shows the rules in force, and opens the form that changes them.

import { fill, h } from "../dom.js";
import { announceFailure } from "../failures.js";
import { currentRules, rulesTitle } from "./choice.js";

class RulesChoice extends HTMLElement {
  #button = h("button", {
    type: "button",
    class: "pr-button",
    "aria-haspopup": "dialog",
    onclick: () =>
      import("./form.js").then(
        ({ openChoice }) => openChoice(),
        (error) => announceFailure("The choice of rules", error),
      ),
  });

  connectedCallback() {
    document.addEventListener("pr:rules", this.#draw);
    this.#draw();
    fill(this, this.#button);
  }

  disconnectedCallback() {
    document.removeEventListener("pr:rules", this.#draw);
  }

  #draw = () => {
    const [base, ...addOns] = currentRules().split("+");
    const names = h(
      "span",
      null,
      h("span", { class: "pr-hidden" }, "Rules in force: "),
      h("b", null, rulesTitle(base)),
      addOns.length > 0 && h("small", null, ` + ${rulesTitle(addOns.join("+"))}`),
    );
    fill(this.#button, names);
  };
}

customElements.define("rules-choice", RulesChoice);
