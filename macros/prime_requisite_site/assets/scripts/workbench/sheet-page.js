// One character's screen: every change goes to the rules module, and its answer is saved and drawn.

import { drawRoll, drawVerdict } from "../dice/faces.js";
import { returnToPlace } from "../dice/place.js";
import { fill, h } from "../dom.js";
import { ask } from "../engine/engine.js";
import { openEventForm } from "./event-form.js";
import { withGear } from "./gear.js";
import { openKeeping, openNaming } from "./keeping.js";
import { askSheet, backLink, button, faultOf, say, sayFault } from "./parts.js";
import { SheetDrawing } from "./sheet.js";
import { briefOf, save, saved } from "./store.js";
import { drawUnopened } from "./unopened.js";

/** @import {Character, View} from "./types.js" */

const LATEST_EVENTS = 8;

export class SheetPage {
  /** @type {View | null} */
  #view = null;
  /** @type {Set<string>} The values whose working is showing. */
  #explained = new Set();
  /** @type {number | null} */
  #latest = LATEST_EVENTS;
  /** @type {Promise<unknown>} */
  #work = Promise.resolve();
  #drawing = new SheetDrawing();
  #body = h("div", {
    onclick: ({ target }) => this.#tapped(target.closest("[data-action]")?.dataset),
    onchange: ({ target }) => target.closest(".pr-gear") && this.#equip(target),
    onsubmit: (event) => this.#hurtOrHeal(event),
  });
  #undo = button("Undo", () => this.#dropLastEvent().catch(sayFault));
  element = h("div", {}, backLink(), this.#body);
  bar = h(
    "div",
    { class: "pr-actions", hidden: true },
    this.#undo,
    button("Add event", () => this.#view && openEventForm(this.#view, this.#record), "primary"),
    button("More", () => openKeeping(this.id, (edit) => this.#change(edit))),
  );

  /** @param {string} id */
  constructor(id) {
    this.id = id;
  }

  refresh() {
    if (!this.#view) this.#drawUnopened([]);
    return this.#inTurn(async () => {
      const character = saved(this.id)?.character;
      if (!character) return this.#drawUnopened([]);
      await askSheet("show", character, { latest: this.#latest }).then(
        (view) => this.#show(view),
        (error) => this.#drawUnopened(faultOf(error)),
      );
      returnToPlace();
    });
  }

  /**
   * Each step waits for the last, so quick taps all count.
   * @template T
   * @param {() => Promise<T>} step
   */
  #inTurn(step) {
    const done = this.#work.then(step);
    this.#work = done.catch(() => {});
    return done;
  }

  /**
   * Changes the character as it is stored now, again if another tab got there first.
   * @param {(character: Character) => Character} edit
   * @returns {Promise<View>}
   */
  #change(edit, request = "show", more = {}) {
    return this.#inTurn(async () => {
      for (;;) {
        const entry = saved(this.id);
        const character = entry?.character ?? this.#view?.character ?? {};
        const view = await askSheet(request, edit(character), { latest: this.#latest, ...more });
        if (saved(this.id)?.text !== entry?.text) continue;
        save(this.id, view.character, briefOf(view));
        this.#show(view);
        return view;
      }
    });
  }

  /** @param {object} event */
  #record = async (event) => {
    const known = this.#view?.sheet.alerts ?? [];
    const { sheet, verdict } = await this.#change((same) => same, "record", { event });
    const [{ title, roll, changes }] = sheet.ledger.slice(-1);
    const outcome = verdict ? drawVerdict(verdict) : roll;
    const alerts = sheet.alerts
      .filter((alert) => !known.includes(alert))
      .map((alert) => h("div", { class: "pr-verdict-bad" }, alert));
    const lines = [outcome, ...changes].map((line) => h("div", {}, line));
    say(h("b", {}, title), lines, alerts);
  };

  async #dropLastEvent() {
    /** @type {{title?: string, event?: object}} */
    let dropped = {};
    await this.#change(({ events = [], ...character }) => {
      dropped = { title: this.#view?.sheet.ledger.at(-1)?.title, event: events.at(-1) };
      return { ...character, events: events.slice(0, -1) };
    });
    const { title, event } = dropped;
    if (!event) return say("There is nothing to undo.");
    const redo = button("Redo", () => this.#record(event).catch(sayFault));
    say(h("p", { class: "pr-row" }, `Undone: ${title}.`, redo));
  }

  /** @param {SubmitEvent & {target: HTMLFormElement}} event */
  #hurtOrHeal(event) {
    event.preventDefault();
    const points = event.target.points.value.trim() || "1";
    const kind = event.submitter?.dataset.kind ?? "wound";
    event.target.reset();
    this.#record({ kind, points }).catch(sayFault);
  }

  /** @param {HTMLInputElement} control */
  #equip({ name, value }) {
    this.#change((character) => withGear(character, name, value)).then(() => say(), sayFault);
  }

  /** @param {DOMStringMap} [tapped] */
  #tapped({ action, name = "", chance = "null" } = {}) {
    if (action === "explain") {
      if (!this.#explained.delete(name)) this.#explained.add(name);
      if (this.#view) this.#show(this.#view);
    } else if (action === "whole-ledger") {
      this.#latest = null;
      this.refresh();
    } else if (action === "name") {
      openNaming(this.#view?.character ?? {}, (edit) => this.#change(edit));
    } else if (action === "check") {
      ask("sheet.check", { chance: JSON.parse(chance) }).then(
        (verdict) => say(h("b", {}, name), h("div", {}, drawVerdict(verdict))),
        sayFault,
      );
    } else if (action === "damage") this.#inTurn(() => this.#rollDamage()).catch(sayFault);
  }

  async #rollDamage() {
    const { roll, dealt } = await askSheet("damage", this.#view?.character ?? {});
    say(h("b", {}, `Damage: ${dealt}`), h("div", {}, drawRoll(roll, { tumble: true })));
  }

  /** @param {View} view */
  #show(view) {
    this.#drawing.show(view, this.#explained);
    if (!this.#view) fill(this.#body, this.#drawing.element);
    this.#view = view;
    this.bar.hidden = false;
    this.#undo.ariaDisabled = `${!view.sheet.ledger.length}`;
  }

  /** @param {import("../dom.js").Child[]} fault */
  #drawUnopened(fault) {
    this.#view = null;
    this.bar.hidden = true;
    fill(this.#body, drawUnopened(saved(this.id), fault));
  }
}
