// A table whose cells are fields. It takes a range pasted from a spreadsheet.

import { button } from "../controls.js";
import { closestTo } from "../dom.js";
import { html, live, nothing, repeat } from "../lit.js";
import { closeDialog, openDialog } from "../notices.js";
import { formUrl } from "./forms.js";

/** @import {GridLine, TableGrid} from "../engine/operations.js" */
/** @import {Hands} from "./typing.js" */

const STEPS = { ArrowDown: 1, Enter: 1, ArrowUp: -1 };

/** @param {TableGrid} grid @param {string} title @param {Hands} hands */
export function drawGrid(grid, title, hands) {
  const { path, corner, columns, rows } = grid;
  /** The path of the cell that an event came from. @param {Event} event */
  const cellOf = (event) => {
    const { row = "", column = "" } = closestTo(event, "input")?.dataset ?? {};
    return [...path, "rows", row, column];
  };
  /** @param {ClipboardEvent} event */
  function paste(event) {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (!/[\t\n]/.test(text.replace(/[\r\n]+$/, ""))) return;
    event.preventDefault();
    hands.make("paste", cellOf(event), text);
  }
  const type = (/** @type {InputEvent & {target: HTMLInputElement}} */ event) =>
    hands.type(cellOf(event), event.target.value);
  const headings = columns.map(
    ([id, label]) =>
      html`<th scope="col">${menuButton(label, () => openColumn(path, id, label, hands))}</th>`,
  );
  const note =
    rows.length && columns.length
      ? "Tap a cell to change it, or paste a range onto it. Tap a heading for more."
      : "It needs a column and a row before there is a cell to fill in.";
  return html`<p class="pr-note">${note}</p>
    <div class="pr-scroll" role="region" aria-label="${title} cells">
      <table class="pr-table pr-cells">
        <thead><tr><th scope="col">${corner}</th>${headings}</tr></thead>
        <tbody @input=${type} @paste=${paste} @keydown=${move} @focusout=${hands.leave} @focusin=${selectAll}>
          ${repeat(
            rows,
            ({ name }) => name,
            (row) => drawRow(grid, row, hands),
          )}
        </tbody>
      </table>
    </div>
    <p class="pr-row">
      ${button("Add a column", () => openNewColumn(grid, hands))}
      ${button("Add a row", () => openNewRow(grid, hands))}
    </p>`;
}

/** @param {string} label @param {() => void} open */
const menuButton = (label, open) =>
  html`<button type="button" aria-haspopup="dialog" @click=${open}>${label}</button>`;

/** @param {TableGrid} grid @param {GridLine} row @param {Hands} hands */
function drawRow({ path, corner, columns }, { name, label, cells }, hands) {
  const fields = cells.map(({ text, was, finding }, place) => {
    const [column, heading] = columns[place];
    const shown = hands.textAt([...path, "rows", name, column], text);
    return html`<td ?data-changed=${was !== null}><input type="text" autocomplete="off"
      autocapitalize="off" autocorrect="off" spellcheck="false" placeholder="—"
      style="--pr-letters: ${Math.min(text.length, 24)}" data-row=${name} data-column=${column}
      aria-label="${heading}, ${corner} ${label}" aria-invalid=${finding ? "true" : nothing}
      title=${finding || (was === null ? nothing : `Was ${was || "empty"}`)} .value=${live(shown)}></td>`;
  });
  const drop = () =>
    openDialog(
      `${corner} ${label}`,
      closing("Drop this row", () => hands.make("off", [...path, "rows", name])),
    );
  return html`<tr><th scope="row">${menuButton(label, drop)}</th>${fields}</tr>`;
}

/** As in a spreadsheet, typing replaces a cell. @param {Event} event */
function selectAll({ target }) {
  if (target instanceof HTMLInputElement) target.select();
}

/** @param {KeyboardEvent} event */
function move(event) {
  const step = STEPS[/** @type {keyof typeof STEPS} */ (event.key)];
  const cell = /** @type {HTMLTableCellElement | null} */ (closestTo(event, "td"));
  if (!step || !cell || event.isComposing) return;
  event.preventDefault();
  const row = cell.parentElement?.[step > 0 ? "nextElementSibling" : "previousElementSibling"];
  row?.children[cell.cellIndex].querySelector("input")?.focus();
}

/** @param {string} label @param {() => unknown} act */
const closing = (label, act) =>
  button(label, () => {
    closeDialog();
    act();
  });

/** @param {string[]} path @param {string} id @param {string} label @param {Hands} hands */
const openColumn = (path, id, label, hands) =>
  openDialog(
    label,
    html`<a class="pr-button" href=${formUrl(`effects.${id}`)}>Change its name, unit or roll</a>
      ${closing("Drop this column", () => hands.make("off", [...path, "columns", id]))}`,
  );

const allCells = () =>
  /** @type {HTMLElement[]} */ ([...document.querySelectorAll(".pr-cells input")]);

/** @param {HTMLElement} cell */
const placeOf = ({ dataset }) => `${[dataset.row, dataset.column]}`;

/** @param {string[]} path @param {Hands} hands */
const adding = (path, hands) => (/** @type {Event & {target: HTMLFormElement}} */ event) => {
  event.preventDefault();
  const { named, unit } = event.target;
  closeDialog();
  const known = new Set(allCells().map(placeOf));
  hands.make("add", path, named.value, unit?.value);
  hands.onceShown(() => {
    // It may be far out of sight.
    const isTyping = document.activeElement?.matches("input, textarea");
    if (!isTyping)
      allCells()
        .find((cell) => !known.has(placeOf(cell)))
        ?.focus();
  });
};

/** @param {TableGrid} grid @param {Hands} hands */
const openNewColumn = ({ path, other_columns, units }, hands) =>
  openDialog(
    "Add a column",
    html`<form class="pr-dialog" @submit=${adding([...path, "columns"], hands)}>
      <label class="pr-field"><span>Name</span>
        <input name="named" list="pr-columns-known" required autofocus autocomplete="off"></label>
      <datalist id="pr-columns-known">${other_columns.map((name) => html`<option value=${name}></option>`)}</datalist>
      <label class="pr-field"><span>What its cells hold, if it is a new one</span>
        <select name="unit">${units.map(([id, name]) => html`<option value=${id}>${name}</option>`)}</select></label>
      <button class="pr-button pr-button--primary">Add</button>
    </form>`,
  );

/** @param {TableGrid} grid @param {Hands} hands */
const openNewRow = ({ path, corner, has_ranges }, hands) =>
  openDialog(
    "Add a row",
    html`<form class="pr-dialog" @submit=${adding([...path, "rows"], hands)}>
      <label class="pr-field"><span>${corner}${has_ranges ? ", or a range such as 3-18" : ""}</span><input name="named" required autofocus autocomplete="off"></label>
      <button class="pr-button pr-button--primary">Add</button>
    </form>`,
  );
