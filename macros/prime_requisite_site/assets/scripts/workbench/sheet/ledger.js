// What has happened to a character, newest first. Any of it can be corrected or removed.

import { quietButton } from "../../controls.js";
import { html, nothing } from "../../lit.js";
import { drawLines } from "../../notices.js";
import { openEvent } from "../dialogs.js";
import { drawList } from "../parts.js";
import { eventsOf } from "../patches.js";
import { explainable } from "./pieces.js";

/** @import {Entry, OpenSheet} from "../../engine/operations.js" */
/** @import {SheetScreen} from "./screen.js" */
/** @typedef {Entry & {number: number}} Numbered */

/** @param {OpenSheet} view @param {SheetScreen} screen */
export function drawLedger({ sheet: { ledger }, character }, screen) {
  const count = eventsOf(character).length;
  if (!count) return html`<p class="pr-note">Nothing has happened yet.</p>`;
  const entries = ledger.toReversed().map((entry, back) => ({ ...entry, number: count - back }));
  const items = runsOf(entries).flatMap((run) => drawRun(run, screen));
  const rest = quietButton(`Show all ${count}`, () => screen.showWholeLedger());
  return html`${drawList(items, "pr-lines")}${count > ledger.length ? rest : nothing}`;
}

/** Neighbours of one series together, and every other event alone. @param {Numbered[]} entries */
function runsOf(entries) {
  /** @type {Numbered[][]} */
  const runs = [];
  for (const entry of entries) {
    const run = runs.at(-1);
    if (entry.series && run?.[0].series === entry.series) run.push(entry);
    else runs.push([entry]);
  }
  return runs;
}

/** Several are one line, which opens. @param {Numbered[]} run @param {SheetScreen} screen */
function drawRun(run, screen) {
  const events = () => run.map((entry) => drawEvent(entry, screen));
  if (run.length === 1) return events();
  const [{ series, number: last }] = run;
  const first = last - run.length + 1;
  const key = `${series} from ${first}`;
  const isOpen = screen.explained.has(key);
  const name = `${run.length} ${series}`;
  const heading = html`<b>${name}</b><button type="button" class="pr-value"
    aria-expanded=${isOpen} @click=${() => screen.explain(key)}>events ${first}–${last}</button>`;
  return [heading, ...(isOpen ? events() : [])];
}

/** @param {Numbered} entry @param {SheetScreen} screen */
function drawEvent({ number, title, roll, changes, effects, problem }, screen) {
  const shown = () => screen.editor.eventAt(number - 1, title);
  const more = { name: title, text: "effects", how: effects };
  const { value, working } = explainable(more, `event ${number}`, screen);
  return html`
    <div class="pr-event pr-editable">
      <button type="button" aria-label="Correct event ${number}. ${title}"
        @click=${() => openEvent(screen, { shown: shown() })}>${number}. ${title}</button>
      ${drawLines(roll || changes.length ? [roll, ...changes] : ["Nothing changed."], "pr-note")}
      ${drawLines([problem], "pr-note pr-verdict-bad")}
    </div>
    ${effects.length ? value : nothing}
    ${quietButton("×", () => screen.remove(shown()), { label: `Remove event ${number}` })}
    ${working}`;
}
