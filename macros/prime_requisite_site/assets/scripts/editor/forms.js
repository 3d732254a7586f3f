// Draws the form that the rules module has made for one place in a ruleset.

import { withValues } from "../address.js";
import { button, quietButton } from "../controls.js";
import { html, keyed, live, nothing, repeat } from "../lit.js";
import { drawGrid } from "./grid.js";

/** @import {Adding, RuleField, RuleForm} from "../engine/operations.js" */
/** @import {Hands} from "./typing.js" */

/** A form with fewer in use than this shows the others too. */
const FEW_FIELDS = 3;

/** @param {string} at */
export const formUrl = (at) => withValues(location.href, { at: at || null, tab: null }).href;

/** @param {RuleForm} form @param {Hands} hands @param {Map<string, boolean>} places */
export function drawForm({ title, help, trail, fields, grid, adding, findings }, hands, places) {
  // A field stays where it first was, or it would jump away as it is filled in.
  const isAside = (/** @type {RuleField} */ { path, is_usual, was, findings }) => {
    const canWait = !is_usual && was === null && !findings.length;
    if (!places.has(`${path}`)) places.set(`${path}`, canWait);
    return places.get(`${path}`);
  };
  const [aside, usual] = [true, false].map((is) => fields.filter((it) => isAside(it) === is));
  const above = trail.map(([at, name]) => html`<a href=${formUrl(at)}>${name}</a> › `);
  const more = html`<details class="pr-more" ?open=${!grid && usual.length < FEW_FIELDS}>
    <summary>Other settings</summary>${drawFields(aside, hands)}</details>`;
  return keyed(
    `${trail}${fields[0]?.path.slice(0, -1)}`,
    html`${trail.length ? html`<nav class="pr-trail" aria-label="Forms above this">${above}</nav>` : nothing}
      <h2 tabindex="-1">${title}</h2>
      ${drawHelp(help)}
      ${trail.length ? nothing : html`<p class="pr-note">Change what you like, then copy the link for your table.</p>`}
      ${grid ? drawGrid(grid, title, hands) : nothing}
      ${drawFindings(findings)}
      ${adding?.needs === "name" ? drawAdding(adding, hands) : nothing}
      ${drawFields(usual, hands)}
      ${adding?.needs === "name" ? nothing : drawAdding(adding, hands)}
      ${aside.length ? more : nothing}`,
  );
}

/** @param {RuleField[]} fields @param {Hands} hands */
const drawFields = (fields, hands) => html`<div class="pr-rule-fields">
  ${repeat(
    fields,
    ({ path }) => `${path}`,
    (field) => drawField(field, hands),
  )}</div>`;

/** The model sets code between backticks. @param {string} help @param {string} [id] */
function drawHelp(help, id) {
  const parts = help.split("`").map((part, n) => (n % 2 ? html`<code>${part}</code>` : part));
  return help ? html`<p class="pr-help" id=${id ?? nothing}>${parts}</p>` : nothing;
}

/** @param {RuleField["findings"]} findings */
const drawFindings = (findings) =>
  findings.map(
    ([text, isFault]) => html`<p class=${isFault ? "pr-error" : "pr-notice"}>${text}</p>`,
  );

/** @param {RuleField} field @param {Hands} hands @returns {unknown} */
function drawField(field, hands) {
  const { path, label, control, help, was, findings } = field;
  if (control === "link") return drawLink(field, hands);
  const id = `pr-${path.join("-").replace(/\W+/g, "-")}`;
  const reset = (/** @type {any} */ { detail, currentTarget }) => {
    // The button goes. On a tap, focusing the field would bring up the keyboard.
    if (!detail) currentTarget.parentElement.querySelector("input, select, textarea")?.focus();
    hands.make("reset", path);
  };
  const before = was && was.length < 20 ? `Back to ${was}` : "Reset";
  const said = drawHelp(help, `${id}-help`);
  const under = html`${control === "group" ? nothing : drawFindings(findings)}
    ${was === null ? nothing : quietButton(before, /** @type {any} */ (reset), { label: `${before}: ${label}` })}`;
  const drawn =
    control === "group" || control === "ticks"
      ? html`<fieldset><legend>${label}</legend>${said}${drawParts(field, hands)}${under}</fieldset>`
      : html`${drawControl(field, id, hands)}${said}${under}`;
  return html`<div data-control=${control} ?data-changed=${was !== null}>${drawn}</div>`;
}

/** @param {RuleField} field @param {Hands} hands */
function drawParts({ path, control, fields, adding, choices, value }, hands) {
  if (control === "group")
    return html`${drawFields(fields, hands)}${drawAdding(adding, hands, true)}`;
  const ticked = hands.textAt(path, value).split("\n").filter(Boolean);
  const toggle = (/** @type {string} */ id) => {
    const others = ticked.filter((each) => each !== id);
    hands.make("set", path, (ticked.includes(id) ? others : [...others, id]).join("\n"));
  };
  const boxes = choices.map(
    ([id, name]) => html`<label class="pr-tick">
      <input type="checkbox" .checked=${live(ticked.includes(id))} @change=${() => toggle(id)}>${name}</label>`,
  );
  return html`<div class="pr-ticks">${boxes}</div>`;
}

/** @param {RuleField} field @param {string} id @param {Hands} hands */
function drawControl({ path, label, control, value, usual, choices, help, findings }, id, hands) {
  const text = hands.textAt(path, value);
  const [helpId, isFaulty] = [
    help ? `${id}-help` : nothing,
    findings.some(([, isFault]) => isFault) ? "true" : nothing,
  ];
  /** @typedef {{target: HTMLInputElement}} Changed */
  const type = (/** @type {Changed} */ { target }) => hands.type(path, target.value);
  if (control === "tick") {
    const tick = (/** @type {Changed} */ { target }) =>
      hands.make("set", path, `${target.checked}`);
    return html`<label class="pr-tick"><input type="checkbox" aria-describedby=${helpId}
      .checked=${live(text === "true")} @change=${tick}>${label}</label>`;
  }
  const options = choices.map(
    ([key, name]) => html`<option value=${key} .selected=${live(key === text)}>${name}</option>`,
  );
  const box = {
    choice: () => html`<select aria-describedby=${helpId} aria-invalid=${isFaulty}
      @change=${(/** @type {Changed} */ { target }) => hands.make("set", path, target.value)}>${options}</select>`,
    lines:
      () => html`<textarea rows=${Math.min(2 + text.split("\n").length + text.length / 70, 14) | 0}
      aria-describedby=${helpId} aria-invalid=${isFaulty} .value=${live(text)}
      @input=${type} @blur=${hands.leave}></textarea>`,
    line: () => html`<input type="text" autocomplete="off" autocapitalize="off" placeholder=${usual || nothing}
      list=${choices.length ? `${id}-list` : nothing} aria-describedby=${helpId} aria-invalid=${isFaulty}
      .value=${live(text)} @input=${type} @blur=${hands.leave}>`,
  }[/** @type {"choice" | "lines" | "line"} */ (control)]();
  const suggestions = choices.map(([key]) => html`<option value=${key}></option>`);
  return html`<label class="pr-field"><span>${label}</span>${box}</label>
    ${control === "line" && choices.length ? html`<datalist id="${id}-list">${suggestions}</datalist>` : nothing}`;
}

/** @param {RuleField} field @param {Hands} hands */
function drawLink(
  { path, label, help, was, is_in_use, can_switch, can_delete, can_copy, fields, findings },
  hands,
) {
  const link = html`<a href=${formUrl(path.join("."))}>${label}</a>`;
  const isOn = hands.textAt(path, `${is_in_use}`) === "true";
  const onOff = html`<label class="pr-tick"><input type="checkbox" role="switch" aria-label="Use ${label}"
    .checked=${live(isOn)} @change=${() => hands.make(isOn ? "off" : "on", path)}></label>`;
  // The second tap of two would fall on the rule that has moved up.
  const remove = (/** @type {any} */ { detail } = {}) => detail > 1 || hands.make("off", path);
  const chips = fields
    .filter((each) => each.is_in_use)
    .map(
      (each) =>
        html`<a class="pr-chip" ?data-changed=${each.was !== null} href=${formUrl(each.path.join("."))}>${each.label}</a>`,
    );
  return html`<div data-control="link" ?data-changed=${was !== null} ?data-wide=${chips.length > 0}>
    <div class="pr-rule-link">
      ${can_switch ? onOff : nothing}
      <div>${can_switch && !is_in_use ? html`<s>${label}</s>` : link}
        ${was === null ? nothing : html`<small>changed</small>`}${drawHelp(help)}</div>
      ${can_delete ? quietButton("Delete", remove, { label: `Delete ${label}` }) : nothing}
      ${can_copy ? quietButton("Copy", () => hands.make("copy", path), { label: `Copy ${label}` }) : nothing}
    </div>
    ${chips.length ? html`<div class="pr-row">${chips}</div>` : nothing}
    ${drawFindings(findings)}
  </div>`;
}

/** @param {Adding | null} adding @param {Hands} hands @param {boolean} [takesValue] */
function drawAdding(adding, hands, takesValue = false) {
  if (!adding) return nothing;
  const { path, needs, choices } = adding;
  if (needs === "nothing") return html`<p>${button("Add one", () => hands.make("add", path))}</p>`;
  /** @param {Event & {target: HTMLFormElement}} event */
  function add(event) {
    event.preventDefault();
    const { named, first } = event.target;
    hands.make("add", path, named.value, first?.value);
    event.target.reset();
  }
  const options = choices.map(([id, name]) => html`<option value=${id}>${name}</option>`);
  const name = choices.length
    ? html`<select name="named" required><option value="">Choose…</option>${options}</select>`
    : html`<input name="named" required autocomplete="off">`;
  const value = html`<label class="pr-field"><span>Its value</span><input name="first" required autocomplete="off"></label>`;
  return html`<form class="pr-row pr-adding" @submit=${add}>
    <label class="pr-field"><span>${choices.length ? "One more" : "Name of a new one"}</span>${name}</label>
    ${takesValue ? value : nothing}
    <button class="pr-button">Add</button>
  </form>`;
}
