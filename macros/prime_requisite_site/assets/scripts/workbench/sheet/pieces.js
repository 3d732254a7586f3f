// What every part of a sheet is drawn with. A raised control rolls or changes something, and a flat
// number shows its working.

import { button, ruleLink } from "../../controls.js";
import { html, nothing } from "../../lit.js";
import { say } from "../../notices.js";
import { drawField, textOf } from "../form.js";
import { drawList } from "../parts.js";
import { valueAt } from "../patches.js";

/** @import {FormField, Line, Rollable} from "../../engine/operations.js" */
/** @import {SheetScreen} from "./screen.js" */

/** @typedef {Pick<Line, "name" | "text" | "how"> & Partial<Line>} Explained */

/** A tile's text of more letters than this is set smaller. */
const LONG_TEXT = 8;

/** @param {string} id @param {unknown} heading @param {unknown} content */
export const section = (id, heading, content) =>
  html`<section data-section=${id}><h3>${heading}</h3>${content}</section>`;

/**
 * A section for what is not needed in a fight. It prints in full.
 * @param {string} id
 * @param {{title: string, gist?: unknown}} heading The gist is what shows while it is folded.
 * @param {unknown} content
 * @param {SheetScreen} screen
 */
export function foldedSection(id, { title, gist }, content, screen) {
  const isOpen = screen.isUnfolded(id);
  return html`<section data-section=${id} class=${isOpen ? "" : "pr-folded"}>
    <h3><button type="button" class="pr-fold" aria-expanded=${isOpen}
      @click=${() => screen.fold(id)}><span>${title}</span> <small>${isOpen ? nothing : gist}</small></button></h3>
    <div class="pr-fold__content">${content}</div>
  </section>`;
}

/**
 * A value as a button that opens its working, and that working while it is open.
 * @param {Explained} value
 * @param {string} key
 * @param {SheetScreen} screen
 */
export function explainable({ name, text, how, otherwise }, key, screen) {
  if (!how.length) return { value: html`<span class="pr-value">${text}</span>`, working: nothing };
  const isOpen = screen.explained.has(key);
  return {
    value: html`<button type="button" class="pr-value" aria-label="${name}: ${text}"
      aria-expanded=${isOpen} @click=${() => screen.explain(key)}>${text}</button>`,
    working: isOpen ? drawWorking(how, otherwise) : nothing,
  };
}

/**
 * One under another. Each links to its rule, opens to show its working, and rolls if it can.
 * @param {Line[]} lines
 * @param {string} sectionId
 * @param {SheetScreen} screen
 * @param {(line: Line, place: number) => unknown} [controls] More for the end of a line.
 */
export function drawValues(lines, sectionId, screen, controls) {
  const items = lines.map((line, place) => {
    const { name, roll, address } = line;
    const { value, working } = explainable(line, `${sectionId}: ${name}`, screen);
    const rolling = roll && rollButton("Roll", `Roll ${name}`, roll, screen);
    return html`${ruleLink(name, address)}${value}${rolling}${controls?.(line, place)}
      ${working}${drawForPaper(line)}`;
  });
  return drawList(items, "pr-lines");
}

/** @type {(face: unknown, label: string, roll: Rollable, screen: SheetScreen) => unknown} */
export const rollButton = (face, label, roll, screen) =>
  button(face, () => screen.roll(roll), { label });

/** @param {Line["otherwise"]} otherwise */
const inCircumstances = (otherwise) => otherwise.map((pair) => pair.join(" ")).join(", ");

/** @param {string[]} how @param {Line["otherwise"]} otherwise */
export function drawWorking(how, otherwise = []) {
  const others = otherwise.length ? [html`<b>Otherwise:</b> ${inCircumstances(otherwise)}.`] : [];
  return drawList([...how, ...others], "pr-working");
}

/** Paper has no roll to offer the circumstances. @param {Line} line */
const drawForPaper = ({ otherwise }, lead = "") =>
  otherwise.length
    ? html`<small class="pr-on-paper">${lead}${inCircumstances(otherwise)}</small>`
    : nothing;

/** By the thumb, so that nothing moves. @param {Line} line */
export const sayWorking = ({ name, text, address, how, otherwise }) =>
  say(html`<b>${ruleLink(name, address)}: ${text}</b>`, drawWorking(how, otherwise));

/** A tap rolls it, and the result has its working. One that has no roll shows that at once.
 * @param {Line} line @param {SheetScreen} screen */
export function drawTile(line, screen) {
  const { name, short_name, text, roll } = line;
  return html`<button type="button" class="pr-tile ${roll ? "pr-tile--rolls" : ""}"
    aria-label=${roll ? `Roll ${name}, ${text}` : `${name}: ${text}`}
    @click=${() => (roll ? screen.roll(roll) : sayWorking(line))}>
    <span>${short_name || name}</span>
    <b class=${text.length > LONG_TEXT ? "pr-tile__long" : ""}>${text}</b>
  </button>`;
}

/** Side by side. @param {Line[]} lines @param {string} label @param {SheetScreen} screen */
export const drawTiles = (lines, label, screen) =>
  lines.length
    ? html`<div class="pr-tiles" role="group" aria-label=${label}>
        ${lines.map((line) => drawTile(line, screen))}
      </div>
      ${lines.map((line) => drawForPaper(line, `${line.short_name || line.name}: `))}`
    : nothing;

/**
 * A figure between a minus and a plus.
 * @param {string} label
 * @param {unknown} figure
 * @param {(by: -1 | 1) => unknown} step
 * @param {{isLeast?: boolean, isMost?: boolean}} [ends]
 */
export const stepper = (label, figure, step, { isLeast, isMost } = {}) =>
  html`<span class="pr-stepper" role="group" aria-label=${label}>
    ${button("−", () => step(-1), { label: `Less: ${label}`, isOff: isLeast })}
    <b>${figure}</b>
    ${button("+", () => step(1), { label: `More: ${label}`, isOff: isMost })}
  </span>`;

/** Its key is its path in the character. What is typed is kept, and saved on leaving the field.
 * @param {FormField} field @param {SheetScreen} screen */
export function savedField(field, screen) {
  const [path, { editor }] = [field.key.split("."), screen];
  const text = textOf(field, valueAt(editor.asTyped, path));
  return html`<div @change=${() => screen.saveTyped(field.label)}>
    ${drawField(field, text, (typed) => editor.type(field.label, path, typed))}
  </div>`;
}
