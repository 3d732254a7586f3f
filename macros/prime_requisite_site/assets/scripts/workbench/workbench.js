// <character-workbench>: the reader's characters. The fragment says which screen is showing.

import { fill, h, useStyles } from "../dom.js";
import { warmUp } from "../engine/engine.js";
import "../engine/status.js";
import { arrive, linkPage } from "./arrival.js";
import { askToPersist, backUp } from "./backup.js";
import { listPage } from "./list.js";
import { migrate } from "./migration.js";
import { backLink, button, go, say, sayFault, tray } from "./parts.js";
import { partyPage } from "./party.js";
import { SheetPage } from "./sheet-page.js";
import { allRecords, changes, read, readError, writeError } from "./storage.js";

/** @import {Page} from "./types.js" */

await Promise.all([useStyles("workbench"), useStyles("sheet"), read().then(migrate)]);

/** @returns {Page & {bar?: HTMLElement}} */
function pageFor(/** @type {string} */ hash) {
  const route = new URLSearchParams(hash.slice(1));
  if (route.has("c")) return linkPage(route.get("c") ?? "", route.has("made"));
  if (route.has("sheet")) return new SheetPage(route.get("sheet") ?? "");
  if (route.has("party")) return partyPage();
  if (!route.has("new")) return listPage();
  const heading = h("h2", {}, "New character");
  return { element: h("div", {}, backLink(), heading, h("character-maker")), refresh() {} };
}

/** @param {unknown} error Of a refused write. */
function causeOf(error) {
  if (Object(error).name === "QuotaExceededError") return "This browser's storage is full";
  return readError ? "This browser blocks storage" : "This browser's storage failed";
}

class CharacterWorkbench extends HTMLElement {
  /** @type {Page | null} */
  #page = null;
  /** @type {string | null} */
  #hash = null;
  #isTaking = false;
  #listening = new AbortController();
  #warning = h("div", { role: "alert" });
  #body = h("div", { class: "pr-screen-body", tabindex: -1 });
  #bar = h("div");

  connectedCallback() {
    this.#listening = new AbortController();
    /** @type {(target: EventTarget, types: string, listener: (event: any) => unknown) => void} */
    const on = (target, types, listener) => {
      for (const type of types.split(" ")) {
        target.addEventListener(type, listener, { signal: this.#listening.signal });
      }
    };
    on(window, "popstate hashchange", () => this.#follow());
    on(document, "pr:route", () => this.#follow());
    // Instant navigation changes the fragment without any event.
    on(document, "click", () => setTimeout(() => this.#follow()));
    on(document, "pr:rules pr:engine-recovered", () => this.#page?.refresh());
    on(changes, "elsewhere", () => this.#page?.refresh());
    on(changes, "change", () => this.#afterWrite());
    on(this, "click", (event) => this.#followLink(event));
    on(this, "pr:made", ({ detail }) => this.#takeMade(detail.character));
    this.classList.add("pr-workbench");
    const foot = h("div", { class: "pr-foot" }, this.#warning, tray, this.#bar);
    fill(this, h("engine-status"), this.#body, foot);
    this.#afterWrite();
    this.#follow();
    warmUp();
  }

  disconnectedCallback() {
    this.#listening.abort();
    this.#hash = null;
  }

  /** A second tap on the maker's button must not save a twin. @param {object} character */
  async #takeMade(character) {
    if (this.#isTaking) return;
    this.#isTaking = true;
    await arrive([character], true).catch(sayFault);
    this.#isTaking = false;
  }

  /** @param {MouseEvent} event */
  #followLink(event) {
    const link = event.target instanceof Element && event.target.closest("a[data-route]");
    if (!(link instanceof HTMLAnchorElement) || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    event.stopPropagation();
    go(link.hash);
  }

  #follow() {
    // While the next page is fetched, its address is already in force.
    if (location.hash === this.#hash || !/\/character\/(index\.html)?$/.test(location.pathname))
      return;
    const isFirst = this.#hash === null;
    const page = pageFor(location.hash);
    this.#hash = location.hash;
    this.#page = page;
    say();
    fill(this.#body, page.element);
    this.classList.toggle("pr-workbench--inner", Boolean(this.querySelector(".pr-back")));
    fill(this.#bar, page.bar);
    page.refresh();
    if (isFirst) return;
    this.#body.focus({ preventScroll: true });
    scrollTo(0, 0);
  }

  #afterWrite() {
    if (allRecords().size) askToPersist();
    this.#page?.afterWrite?.();
    const error = writeError();
    const text = `${causeOf(error)}, so your changes are not saved. Export to keep them.`;
    const warning =
      Boolean(error) &&
      h("p", { class: "pr-error pr-unsaved" }, h("span", {}, text), button("Export", backUp));
    if ((warning || null)?.textContent !== (this.#warning.textContent || undefined)) {
      fill(this.#warning, warning);
    }
  }
}

customElements.define("character-workbench", CharacterWorkbench);
