// One character's screen: its sheet, and what each tap on it does.

import { drawRoll, drawVerdict } from "../dice/faces.js";
import { returnToPlace } from "../dice/place.js";
import { fill, h } from "../dom.js";
import { ask } from "../engine/engine.js";
import { isSecondTap } from "../taps.js";
import { drawReminder } from "./backup.js";
import { Editor } from "./editor.js";
import { openEventForm } from "./event-form.js";
import { openKeeping, openNaming, saveOrSay } from "./keeping.js";
import { askSheet, backLink, button, faultOf, say, sayFault } from "./parts.js";
import { valueAt } from "./patches.js";
import { SheetDrawing } from "./sheet.js";
import { recordAt } from "./storage.js";
import { entryAt } from "./store.js";
import { drawUnopened } from "./unopened.js";

/** @import {View} from "./types.js" */

const DOUBLE_TAP_MS = 600;

export class SheetPage {
  #editor;
  /** @type {Set<string>} The values whose working is showing. */
  #explained = new Set();
  /** The button that last used up a typed amount, and when. */
  #lastAmount = { kind: "", at: 0 };
  #drawing = new SheetDrawing();
  #body = h("div", {
    onclick: ({ target }) => this.#tapped(target.closest("[data-action]")?.dataset),
    oninput: ({ target }) => target.closest(".pr-gear") && this.#noteGear(target),
    onchange: ({ target }) => target.closest(".pr-gear") && this.#saveGear(target),
    onsubmit: (event) => this.#hurtOrHeal(event),
  });
  #reminder = h("div", { class: "pr-reminder" });
  #undo = button("Undo", () => this.#travel("undo", "Undone"));
  #redo = button("Redo", () => this.#travel("redo", "Redone"));
  element = h("div", {}, h("div", { class: "pr-top" }, backLink(), this.#reminder), this.#body);
  bar = h(
    "div",
    { class: "pr-actions", hidden: true },
    this.#undo,
    this.#redo,
    button("Add event", () => openEventForm(this.#editor, this.#record), "primary"),
    button("More", () => openKeeping(this.#editor)),
  );

  /** @param {string} id */
  constructor(id) {
    this.#editor = new Editor(id, (view) => this.#show(view));
  }

  refresh() {
    const editor = this.#editor;
    this.afterWrite();
    if (!editor.view) this.#drawUnopened([]);
    return editor.inTurn(async () => {
      const [entry, isFirst] = [entryAt(editor.id), !editor.view];
      if (!entry?.character || entry.removed) return this.#drawUnopened([]);
      await editor.open().catch((error) => this.#drawUnopened(faultOf(error)));
      returnToPlace();
      if (isFirst && editor.view) this.#saveLeftovers();
    });
  }

  afterWrite() {
    const reminder = h("div", {}, drawReminder());
    if (reminder.textContent === this.#reminder.textContent) return;
    fill(this.#reminder, [...reminder.children]);
  }

  /** @param {object} event */
  #record = async (event) => {
    const known = this.#editor.view?.sheet.alerts ?? [];
    const { sheet, verdict } = await this.#editor.record(event);
    const [{ title, roll, changes }] = sheet.ledger.slice(-1);
    const outcome = verdict ? drawVerdict(verdict) : roll;
    const alerts = sheet.alerts
      .filter((alert) => !known.includes(alert))
      .map((alert) => h("div", { class: "pr-verdict-bad" }, alert));
    const lines = [outcome, ...changes].map((line) => h("div", {}, line));
    say(h("b", {}, title), lines, alerts);
  };

  /** @param {"undo" | "redo"} way @param {string} done */
  async #travel(way, done) {
    try {
      const step = await this.#editor[way]();
      if (!step) say(`There is nothing to ${way}.`);
      else say(`${step.patch.length ? done : `Already ${done.toLowerCase()}`}: ${step.title}.`);
    } catch (error) {
      sayFault(error);
    }
  }

  /** @param {SubmitEvent & {target: HTMLFormElement}} event */
  #hurtOrHeal(event) {
    event.preventDefault();
    const box = event.target.points;
    const [typed, kind] = [box.value.trim(), event.submitter?.dataset.kind ?? "wound"];
    const last = this.#lastAmount;
    if (typed) this.#lastAmount = { kind, at: event.timeStamp };
    else if (kind === last.kind && event.timeStamp - last.at < DOUBLE_TAP_MS) return;
    box.value = "";
    this.#record({ kind, points: typed || "1" }).catch((error) => {
      box.value ||= typed;
      sayFault(error);
    });
  }

  /** @param {HTMLInputElement} control Named by its path in the character. */
  #noteGear({ name, value, labels }) {
    const title = labels?.[0].firstChild?.textContent ?? name;
    const path = name.split(".");
    const [begun = { from: valueAt(this.#editor.view?.character, path) }] =
      this.#editor.typed[title] ?? [];
    this.#editor.noteTyped(title, [{ ...begun, path, to: value.trim() || undefined }]);
    return title;
  }

  /** @param {HTMLInputElement} control */
  #saveGear(control) {
    say();
    saveOrSay(this.#editor, this.#noteGear(control));
  }

  /** An earlier visit may have ended in the middle of a field. */
  async #saveLeftovers() {
    const editor = this.#editor;
    for (const title of editor.takeOverTyped()) {
      if (editor.view) this.#show(editor.view);
      await saveOrSay(editor, title);
    }
  }

  /** @param {DOMStringMap} [tapped] */
  #tapped({ action, name = "", chance = "null", place } = {}) {
    const editor = this.#editor;
    if (action === "explain") {
      if (!this.#explained.delete(name)) this.#explained.add(name);
      if (editor.view) this.#show(editor.view);
    } else if (action === "whole-ledger") {
      editor.latest = null;
      this.refresh();
    } else if (action === "remove" && !isSecondTap) {
      const report = () => say(`Removed: ${name}. Undo brings it back.`);
      editor.removeEvent(Number(place), name).then(report, sayFault);
    } else if (action === "name") openNaming(editor);
    else if (action === "check") {
      ask("sheet.check", { chance: JSON.parse(chance) }).then(
        (verdict) => say(h("b", {}, name), h("div", {}, drawVerdict(verdict))),
        sayFault,
      );
    } else if (action === "damage") {
      editor.inTurn(() => this.#rollDamage(name, Number(place))).catch(sayFault);
    }
  }

  /** @param {string} name @param {number} place Among the weapon's damages. */
  async #rollDamage(name, place) {
    const { roll, dealt } = await askSheet("damage", this.#editor.character, { place });
    say(h("b", {}, `${name}: ${dealt}`), h("div", {}, drawRoll(roll, { tumble: true })));
  }

  /** @param {View} view */
  #show(view) {
    // A form that was open can still change a character that another tab has deleted.
    if (recordAt(this.#editor.id)?.removed) return this.#drawUnopened([]);
    this.#drawing.show(view, this.#explained, this.#editor.asTyped);
    if (this.bar.hidden) fill(this.#body, this.#drawing.element);
    this.bar.hidden = false;
    this.#undo.ariaDisabled = `${!this.#editor.canUndo}`;
    this.#redo.ariaDisabled = `${!this.#editor.canRedo}`;
  }

  /** @param {import("../dom.js").Child[]} fault */
  #drawUnopened(fault) {
    this.#editor.view = null;
    this.bar.hidden = true;
    fill(this.#body, drawUnopened(entryAt(this.#editor.id), fault));
  }
}
