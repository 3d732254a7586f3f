// <offline-switch>: keeps the whole site on this device, or lets it go again.

import { fill, h } from "../dom.js";
import { causeOf } from "../failures.js";
import { siteUrl } from "../site.js";
import { countMissing, forget, keep, ownRegistration, WORKER } from "./copy.js";

/** @import {Failure} from "../failures.js" */

const KEEP = "Keep for offline use";

/** Each state's message, and the label of its button if it has one. */
const STATES = {
  off: ["No reception at the table? Keep the whole site here, dice included.", KEEP],
  saving: ["Saving the site on this device…", KEEP],
  on: ["This site works offline on this device.", "Remove offline copy"],
  partial: ["Files are missing from the offline copy on this device.", "Keep it again"],
  failed: ["Not everything could be saved.", "Try again"],
  preview: ["A preview is never kept offline. The published site can be."],
  insecure: ["A site can be kept offline only if its address starts with https."],
  unable: ["This browser does not let the site be kept offline. Private windows often do not."],
};

class OfflineSwitch extends HTMLElement {
  /** @type {keyof typeof STATES} */
  #state = "off";
  /** Counts what has been shown, so that a slow check never replaces later news. */
  #shown = 0;
  /** @type {Failure | undefined} */
  #failure;
  #message = h("span", { "aria-live": "polite" });
  #bar = h("progress", { max: 1, "aria-label": "Saving the site" });
  #button = h("button", { type: "button", class: "pr-button", onclick: () => this.#toggle() });
  #listening = new AbortController();

  connectedCallback() {
    fill(this, this.#message, this.#bar, this.#button);
    if (!navigator.serviceWorker) return this.#show(isSecureContext ? "unable" : "insecure");
    this.#show("off");
    this.#listening = new AbortController();
    const { signal } = this.#listening;
    // An update, another tab or the browser itself may change the copy at any time.
    const recheck = () => ["off", "on", "partial"].includes(this.#state) && this.#check();
    navigator.serviceWorker.addEventListener("controllerchange", recheck, { signal });
    document.addEventListener("visibilitychange", recheck, { signal });
    addEventListener("focus", recheck, { signal });
    navigator.serviceWorker.addEventListener("message", this, { signal });
    this.#check();
  }

  disconnectedCallback() {
    this.#listening.abort();
  }

  /** @param {MessageEvent<{progress?: number, preview?: boolean, failure?: Failure}>} event */
  handleEvent({ data }) {
    if (data.preview) this.#show("preview");
    if (data.progress) this.#bar.value = data.progress;
    if (data.failure) this.#failure = data.failure;
    if (data.failure && this.#state === "failed") this.#fail();
  }

  async #check() {
    const shown = this.#shown;
    const registration = await ownRegistration().catch(() => this.#show("unable"));
    const worker = registration?.active;
    if (registration && !worker) return this.#save(); // Begun on another page.
    const missing = worker && (await countMissing(worker));
    if (shown === this.#shown) this.#show(!worker ? "off" : missing ? "partial" : "on");
  }

  async #toggle() {
    if (this.#state === "saving") return;
    if (this.#state !== "on") return this.#save();
    await forget();
    this.#show("off");
  }

  async #save() {
    this.#failure = undefined;
    this.#bar.value = 0;
    this.#show("saving");
    const isWhole = await keep().catch(() => {
      this.#failure ??= { url: WORKER };
    });
    return isWhole ? this.#show("on") : this.#fail();
  }

  async #fail() {
    const shown = this.#shown;
    const cause = this.#failure && (await whyNotSaved(this.#failure));
    if (shown === this.#shown) this.#show("failed", cause);
  }

  /** @param {keyof typeof STATES} state */
  #show(state, cause = "") {
    if (this.#state === "preview") return;
    const [message, label] = STATES[state];
    this.#state = state;
    this.#shown += 1;
    this.#message.textContent = `${message} ${cause}`.trim();
    this.#bar.hidden = state !== "saving";
    this.#button.hidden = !label;
    this.#button.textContent = label ?? "";
    this.#button.ariaDisabled = String(state === "saving");
  }
}

/** @param {Failure} failure */
function whyNotSaved({ name, url = WORKER }) {
  if (name === "QuotaExceededError") return "The browser has no more room for this site.";
  if (name !== "DataError") return causeOf({ url });
  const address = url.slice(siteUrl("").length);
  return `The server’s ${address} is not the file that the site was built with.`;
}

customElements.define("offline-switch", OfflineSwitch);
