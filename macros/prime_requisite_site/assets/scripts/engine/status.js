// <engine-status>: progress while the engine loads; the cause and a way on when it fails.

import { fill, h } from "../dom.js";
import { retry, state } from "./engine.js";

class EngineStatus extends HTMLElement {
  #bar = h("progress", { max: 1, "aria-label": "Loading" });

  connectedCallback() {
    document.addEventListener("pr:engine", this);
    this.handleEvent();
  }

  disconnectedCallback() {
    document.removeEventListener("pr:engine", this);
  }

  handleEvent() {
    this.dataset.phase = state.phase;
    if (state.phase === "loading") {
      this.#bar.value = state.progress;
      if (!this.contains(this.#bar)) fill(this, this.#bar, h("span", null, "Loading the dice…"));
    } else fill(this, state.phase === "failed" && drawStopped(state));
  }
}

/** @param {{kind: string, message: string}} failure */
function drawStopped({ kind, message }) {
  /** @type {(label: string, onclick: () => void) => HTMLElement} */
  const button = (label, onclick) =>
    h("button", { type: "button", class: "pr-button", onclick }, label);
  return h(
    "span",
    { class: "pr-error pr-failure", role: "alert" },
    h("span", null, message),
    kind !== "old" && button("Retry", retry),
    kind === "unloaded" && button("Reload", () => location.reload()),
  );
}

customElements.define("engine-status", EngineStatus);
