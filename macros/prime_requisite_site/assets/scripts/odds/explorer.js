// <odds-explorer>: exact odds of dice, of the generation methods, and of any minimums.

import { fill, h, useStyles } from "../dom.js";
import "../engine/status.js";
import { ExpressionOdds } from "./expressions.js";
import { MethodOdds } from "./methods.js";

const EVENTS = ["pr:rules", "pr:engine-recovered"];

class OddsExplorer extends HTMLElement {
  #expressions = new ExpressionOdds();
  #methods = new MethodOdds();

  connectedCallback() {
    for (const type of EVENTS) document.addEventListener(type, this);
    fill(this, this.#expressions.element, this.#methods.element);
    this.#expressions.element.querySelector("form")?.after(h("engine-status"));
    if (location.hash === "#methods") this.#methods.element.scrollIntoView();
    this.handleEvent();
  }

  disconnectedCallback() {
    for (const type of EVENTS) document.removeEventListener(type, this);
  }

  handleEvent() {
    this.#expressions.ask();
    this.#methods.ask();
  }
}

await Promise.all([useStyles("chart"), useStyles("odds")]);
customElements.define("odds-explorer", OddsExplorer);
