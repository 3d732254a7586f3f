// <offline-switch>: keeps the whole site on this device, or lets it go again.

import { fill, h } from "../dom.js";
import { siteUrl, storageKey } from "../site.js";

const WORKER = siteUrl("prime-requisite-offline.js");
const KEEP = "Keep for offline use";

/** Each state's message, and the label of its button if it has one. */
const STATES = {
  off: ["No reception at the table? Keep the whole site here, dice included.", KEEP],
  saving: ["Saving the site on this device…", KEEP],
  on: ["This site works offline on this device.", "Remove offline copy"],
  failed: ["Not everything could be saved. Check your connection and free space.", "Try again"],
  preview: ["A preview is never kept offline. The published site can be."],
  unable: ["This browser cannot keep the site offline. Private windows often cannot."],
};

class OfflineSwitch extends HTMLElement {
  /** @type {keyof typeof STATES} */
  #state = "off";
  #message = h("span", { "aria-live": "polite" });
  #bar = h("progress", { max: 1, "aria-label": "Saving the site" });
  #button = h("button", { type: "button", class: "pr-button", onclick: () => this.#toggle() });

  async connectedCallback() {
    fill(this, this.#message, this.#bar, this.#button);
    if (!navigator.serviceWorker) return this.#show("unable");
    this.#show("off");
    navigator.serviceWorker.addEventListener("message", this);
    const registration = await ownRegistration().catch(() => this.#show("unable"));
    if (registration) this.#follow(registration);
  }

  disconnectedCallback() {
    navigator.serviceWorker?.removeEventListener("message", this);
  }

  /** @param {MessageEvent<{progress?: number, preview?: boolean}>} event */
  handleEvent({ data }) {
    if (data.preview) this.#show("preview");
    if (data.progress) this.#bar.value = data.progress;
  }

  async #toggle() {
    if (this.#state === "saving") return;
    if (this.#state === "on") {
      await forget();
      return this.#show("off");
    }
    this.#bar.value = 0;
    this.#show("saving");
    try {
      this.#follow(await navigator.serviceWorker.register(WORKER));
    } catch {
      this.#show("failed");
    }
  }

  /** @param {ServiceWorkerRegistration} registration */
  #follow(registration) {
    const worker = registration.active ?? registration.waiting ?? registration.installing;
    const update = () => {
      if (this.#state === "preview") return;
      if (!worker || worker.state === "redundant")
        this.#show(registration.active ? "on" : "failed");
      else this.#show(worker.state === "activated" ? "on" : "saving");
    };
    worker?.addEventListener("statechange", update);
    update();
  }

  /** @param {keyof typeof STATES} state */
  #show(state) {
    const [message, label] = STATES[state];
    this.#state = state;
    this.#message.textContent = message;
    this.#bar.hidden = state !== "saving";
    this.#button.hidden = !label;
    this.#button.textContent = label ?? "";
    this.#button.ariaDisabled = String(state === "saving");
  }
}

/** Not that of a site further up the same origin, whose scope takes in this one. */
async function ownRegistration() {
  const registration = await navigator.serviceWorker.getRegistration(siteUrl(""));
  return registration?.scope === siteUrl("") ? registration : undefined;
}

async function forget() {
  await (await ownRegistration())?.unregister();
  const own = (await caches.keys()).filter((name) => name.startsWith(storageKey("")));
  await Promise.all(own.map((name) => caches.delete(name)));
}

customElements.define("offline-switch", OfflineSwitch);
