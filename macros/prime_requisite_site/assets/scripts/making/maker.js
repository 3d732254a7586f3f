// <character-maker>: from the first roll to a character file, given out in a `pr:made` event.

import { currentRules } from "../choice/choice.js";
import { drawFault } from "../dice/fault.js";
import { returnToPlace } from "../dice/place.js";
import { seedInAddress } from "../dice/seed.js";
import { fill, h, useStyles } from "../dom.js";
import { ask, EngineError, RulesError } from "../engine/engine.js";
import "../engine/status.js";
import { morph } from "../morph.js";
import "../taps.js";
import { characterLink } from "../workbench/link.js";
import { drawDraft } from "./draft.js";
import { scoresInBrief } from "./finish.js";
import { Sets } from "./sets.js";
import { StartForm } from "./start.js";

/** @typedef {import("./view.js").View} View */

await useStyles("making");

class CharacterMaker extends HTMLElement {
  /** @type {View | null} */
  #view = null;
  /** @type {number | null} The roll that was picked up. */
  #picked = null;
  /** @type {Record<string, string>} What is in the text fields, which may be ahead of the view. */
  #texts = {};
  #refusal = "";
  #rank = "";
  #isByHand = false;
  /** @type {Set<string>} The address's seed gives each method its first set, and no more. */
  #seeded = new Set();
  /** @type {Promise<unknown>} */
  #work = Promise.resolve();
  /** @type {(() => unknown) | null} The step that a failure to load cut short. */
  #interrupted = null;
  #start = new StartForm((beginning) => this.#inTurn(() => this.#begin(beginning)));
  /** @type {Sets<import("./view.js").Draft>} Each seed has its own. */
  #sets = new Sets(`scores ${seedInAddress()}`, ["set", "sets"], (step) =>
    this.#inTurn(() => this.#sets.turn(step) && this.#open(true)),
  );
  #body = h("div", {
    class: "pr-maker-body",
    onclick: (event) => this.#tapped(event.target.closest("[data-action]")),
    oninput: ({ target }) => this.#typed(target.dataset.key, target.value),
    onkeydown: (event) => this.#keyed(event),
  });
  #announcer = h("p", { class: "pr-hidden", "aria-live": "polite" });
  #reopen = () => {
    const interrupted = this.#interrupted;
    this.#inTurn(() => this.#open().then(returnToPlace).then(interrupted));
  };

  connectedCallback() {
    // One account of the engine's progress is enough for a page.
    const status = !document.querySelector("dice-roller, engine-status") && h("engine-status");
    const heading = !this.#isInWorkbench && h("h2", {}, "Roll a character");
    this.#sets.migrate(`sets:${location.pathname}:${seedInAddress()}`);
    if (this.#isInWorkbench) this.#sets.closeIfFinished();
    fill(this, heading, this.#start.element, status);
    this.append(this.#sets.element, this.#body, this.#announcer);
    document.addEventListener("pr:rules", this.#reopen);
    document.addEventListener("pr:engine-recovered", this.#reopen);
    this.#reopen();
  }

  disconnectedCallback() {
    document.removeEventListener("pr:rules", this.#reopen);
    document.removeEventListener("pr:engine-recovered", this.#reopen);
  }

  get #isInWorkbench() {
    return Boolean(this.closest("character-workbench"));
  }

  /** Each step waits for the last, so quick taps all count. @param {() => unknown} step */
  #inTurn(step) {
    this.#interrupted = null;
    this.#work = this.#work
      .then(step)
      .catch((error) => {
        if (error instanceof EngineError && error.shown) this.#interrupted = step;
        fill(this.#start.error, drawFault(error));
      })
      .catch(reportError);
  }

  /** Shows the current set under the rules in force. */
  async #open(isTurning = false) {
    const [rules, draft] = [currentRules(), this.#sets.current];
    const linked = new URLSearchParams(location.search).get("method")?.toLowerCase();
    this.#start.offer(await ask("making.methods", { rules }), draft ? draft.method : linked);
    // A set that these rules cannot use is kept, for a return to its own.
    const view = draft && (await unlessRefused(ask("making.show", { rules, draft })));
    if (isTurning) fill(this.#body);
    this.#texts = this.#sets.current?.typed ?? {};
    this.#show(view ?? null);
    if (isTurning && !view) fill(this.#start.error, "This set was rolled under other rules.");
  }

  /** @param {import("./start.js").Beginning} beginning */
  async #begin(beginning) {
    const method = beginning.method || this.#start.method;
    const seed = this.#seeded.has(method) ? null : seedInAddress();
    const view = await ask("making.begin", { rules: currentRules(), seed, ...beginning, method });
    this.#seeded.add(method);
    this.#sets.add(view.draft);
    this.#isByHand = false;
    this.#texts = {};
    fill(this.#body);
    this.#show(view);
    // The scores and their effects come into view, and rolling again stays one tap away.
    this.#start.buttons.scrollIntoView({ block: "start" });
    this.#body.querySelector(".pr-slots")?.querySelector("input")?.focus({ preventScroll: true });
  }

  #goToChoices() {
    const choice = this.#body.querySelector(".pr-maker-choice:not([hidden])");
    choice?.scrollIntoView({ block: "start" });
    choice?.querySelector("button")?.focus({ preventScroll: true });
  }

  /** @param {HTMLElement | null} control */
  #tapped(control) {
    if (!control) return;
    // Read now: by its turn, the control may have been redrawn as another.
    const { action, ability = "", index, points, choice = "null" } = control.dataset;
    /** @type {Record<string, (view: View) => unknown>} */
    const steps = {
      slot: (view) => this.#tapSlot(view, ability),
      spare: (view) => this.#tapSpare(view, Number(index)),
      keep: () => this.#change("place", { roll: Number(index), ability }),
      buy: () => this.#change("buy", { ability, points: Number(points) }),
      race: () => this.#edit({ race: JSON.parse(choice) }),
      classes: ({ draft }) =>
        this.#edit({ classes: JSON.stringify(draft.classes) === choice ? [] : JSON.parse(choice) }),
      arrange: () => this.#change("arrange", {}),
      toChoices: () => this.#goToChoices(),
      finish: (view) => this.#finish(view),
    };
    this.#inTurn(() => this.#view && steps[action ?? ""](this.#view));
  }

  /** @param {KeyboardEvent} event */
  #keyed({ key, target }) {
    if (key === "Escape") this.#inTurn(() => this.#pick(null));
    if (key !== "Enter" || !(target instanceof HTMLInputElement)) return;
    const boxes = [...(target.closest("section")?.querySelectorAll("input") ?? [])];
    boxes[boxes.indexOf(target) + 1]?.focus();
  }

  /** @param {string} key @param {string} text */
  #typed(key, text) {
    const typed = { ...this.#texts, [key]: text };
    this.#texts = typed;
    this.#sets.update({ typed });
    this.#inTurn(() => typed === this.#texts && this.#edit({ typed }, true));
  }

  /** Placed dice come up one after another, unless the player picks one. */
  get #held() {
    return this.#picked ?? (this.#view?.mode === "place" ? (this.#view.spare[0] ?? null) : null);
  }

  /** @param {View} view @param {string} ability */
  #tapSlot({ mode, slots }, ability) {
    const [own] = slots.find(({ id }) => id === ability)?.rolls ?? [];
    const held = this.#held;
    if (mode === "arrange" && (held === null || held === own)) {
      return this.#pick(held === null ? own : null);
    }
    return held !== null && this.#change("place", { roll: held, ability });
  }

  /** @param {View} view @param {number} roll */
  async #tapSpare({ slots, spare }, roll) {
    const picked = this.#picked;
    const holder = slots.find(({ rolls }) => picked !== null && rolls.includes(picked));
    if (holder) return this.#change("place", { roll, ability: holder.id });
    if (!spare.includes(roll)) await this.#change("place", { roll, ability: null });
    this.#pick(roll === this.#picked ? null : roll);
  }

  /** @param {number | null} roll */
  #pick(roll) {
    this.#picked = roll;
    this.#refusal = "";
    this.#draw();
  }

  /** @param {Partial<import("./view.js").Draft>} changes */
  #edit(changes, isTyping = false) {
    return this.#change("show", { draft: { ...this.#view?.draft, ...changes } }, isTyping);
  }

  /** @param {string} request @param {Record<string, unknown>} args */
  async #change(request, args, isTyping = false) {
    const draft = this.#view?.draft;
    if (request !== "show") this.#isByHand = request !== "arrange";
    try {
      this.#show(
        await ask(`making.${request}`, { rules: currentRules(), draft, ...args }),
        isTyping,
      );
    } catch (error) {
      if (!(error instanceof RulesError)) throw error;
      this.#refusal = error.message;
      this.#draw();
    }
  }

  /** @param {View | null} view */
  #show(view, isTyping = false) {
    const old = this.#view;
    this.#view = view;
    this.#start.hasBegun = Boolean(view);
    fill(this.#start.error);
    const isSameSet = old?.total === view?.total && old?.draft.method === view?.draft.method;
    if (!isSameSet) this.#rank = "";
    this.#pick(null);
    if (!view) return;
    this.#sets.update({ ...view.draft, typed: this.#texts });
    const whole = [this.#sets.position, scoresInBrief(view), view.problem ?? view.summary];
    const news = isTyping ? view.problem : whole.filter(Boolean).join(". ");
    if (this.#announcer.textContent !== news) fill(this.#announcer, news);
    if (!isSameSet && view.total !== null) this.#inTurn(() => this.#askRank());
  }

  async #askRank() {
    const { draft, total = null } = this.#view ?? {};
    if (total === null) return;
    const args = { rules: currentRules(), method: draft?.method, total };
    this.#rank = (await unlessRefused(ask("odds.rank", args)))?.text ?? "";
    this.#draw();
  }

  #draw() {
    const extras = {
      held: this.#held,
      refusal: this.#refusal,
      rank: this.#rank,
      isByHand: this.#isByHand,
    };
    morph(this.#body, h("div", {}, this.#view && drawDraft(this.#view, extras)));
  }

  /** @param {View} view */
  async #finish({ character, problem }) {
    if (!this.isConnected) return;
    if (!character) return fill(this.#announcer, problem);
    const isInWorkbench = this.#isInWorkbench; // The workbench takes the maker away at once.
    // With the set's id, it is known for the same character if it is made again.
    const made = { ...character, id: this.#sets.id };
    this.dispatchEvent(new CustomEvent("pr:made", { bubbles: true, detail: { character: made } }));
    if (isInWorkbench) return;
    // A click, where setting the address would reload the page and restart the engine.
    const link = h("a", { href: `${await characterLink(made)}&made`, hidden: true });
    this.appendChild(link).click();
    link.remove();
  }
}

/** The answer, or null if the rules refuse the request. @param {Promise<any>} answer */
const unlessRefused = (answer) =>
  answer.catch((error) => (error instanceof RulesError ? null : Promise.reject(error)));

customElements.define("character-maker", CharacterMaker);
