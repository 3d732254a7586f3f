// Shows a part of the rules in place: what a link leads to, while the pointer or the keyboard rests
// on it, and the ruling behind a † in browsers that have no popovers, such as Safari before 17.

import { closestTo, h, openPanel } from "./dom.js";
import { html, render } from "./lit.js";
import { fetchArticle } from "./loading.js";

const DELAY = 300;
const MARGIN = 8;

const card = h("div", { id: "pr-preview", role: "tooltip", hidden: "" });
card.className = "pr-preview pr-floating md-typeset";
document.body.append(card);

/** @type {HTMLAnchorElement | null} */
let wanted = null;
let timer = 0;

/** Each column's heading. Where bands divide all the columns, its band comes first.
 * @param {HTMLTableElement | null} table */
function headingsOf(table) {
  const rows = [...(table?.tHead?.rows ?? [])].reverse();
  const [headings = [], bands = []] = rows.map(({ cells }) => [...cells].slice(1));
  const divide = bands.length > 1 && bands.every((band) => band.textContent);
  const over = divide ? bands.flatMap((band) => Array(band.colSpan).fill(band.textContent)) : [];
  return headings.map((cell, n) => [over[n], cell.textContent].filter(Boolean).join(": "));
}

/**
 * A row, turned on its side so that it fits.
 * @param {HTMLTableRowElement} row
 * @param {Element} article
 */
function rowExcerpt(row, article) {
  const table = row.closest("table");
  const headings = headingsOf(table);
  const [key, ...cells] = [...row.cells].map((cell) => cell.textContent);
  const pairs = cells.map((cell, n) => html`<div><dt>${headings[n]}</dt><dd>${cell}</dd></div>`);
  const subject = table?.matches("[class*=pr-by-]")
    ? `${table.parentElement?.getAttribute("aria-label")?.replace(/ table$/, "")}:`
    : article.querySelector("h1")?.firstChild?.textContent;
  return html`<b>${subject} ${key}</b><dl class="pr-values">${pairs}</dl>`;
}

/**
 * A heading, and what stands under it before the next heading, without any table.
 * @param {Element} heading
 */
function sectionExcerpt(heading) {
  const parts = [];
  for (let next = heading.nextElementSibling; next; next = next.nextElementSibling) {
    if (next.matches("h1, h2, h3, dt, section")) break;
    if (next.matches(".pr-scroll") && heading.matches("h1")) break;
    if (!next.matches("nav, .pr-scroll, .pr-abreast, .pr-caption, .pr-key")) parts.push(next);
  }
  const told = parts.filter((part) => !part.matches(".pr-source"));
  return parts.length ? html`<b>${heading.textContent}</b>${told.length ? told : parts}` : null;
}

/** @param {HTMLAnchorElement} link */
async function excerpt({ origin, pathname, search, hash }) {
  const article = await fetchArticle(origin + pathname + search).catch(() => null);
  const id = decodeURIComponent(hash.slice(1));
  const target = article?.querySelector(id ? `#${CSS.escape(id)}` : "h1");
  if (!article || !target) return null;
  for (const extra of article.querySelectorAll(".headerlink, .pr-mark, [popover]")) extra.remove();
  const row = target.closest("tr");
  // A preview is only read: nothing in it takes focus or an id.
  for (const control of article.querySelectorAll("a, button")) {
    control.replaceWith(...control.childNodes);
  }
  for (const named of article.querySelectorAll("[id]")) named.removeAttribute("id");
  return row ? rowExcerpt(row, article) : sectionExcerpt(target.closest("h2, h3, dt") ?? target);
}

/** @param {HTMLAnchorElement} link */
function place(link) {
  const { top, bottom, left } = link.getBoundingClientRect();
  const { offsetWidth: width, offsetHeight: height } = card;
  const fitsBelow = bottom + height + 2 * MARGIN <= innerHeight || top < innerHeight / 2;
  const rightmost = document.documentElement.clientWidth - width - MARGIN;
  card.style.left = `${Math.max(MARGIN, Math.min(left, rightmost))}px`;
  card.style.top = `${scrollY + (fitsBelow ? bottom + MARGIN : top - height - MARGIN)}px`;
  card.classList.toggle("pr-preview--cut", card.scrollHeight > card.clientHeight);
}

/** @param {HTMLAnchorElement} link */
async function show(link) {
  const parts = await excerpt(link);
  if (wanted !== link || !link.isConnected || !parts) return;
  render(parts, card);
  card.hidden = false;
  place(link);
  link.setAttribute("aria-describedby", card.id);
}

function hide() {
  clearTimeout(timer);
  wanted?.removeAttribute("aria-describedby");
  wanted = null;
  card.hidden = true;
}

/** The pointer may be on its way from the link to the preview. */
function hideSoon() {
  if (wanted?.matches(":focus-visible")) return; // The keyboard's preview is not the pointer's.
  clearTimeout(timer);
  timer = setTimeout(() => card.matches(":hover") || hide(), DELAY);
}

/** @param {HTMLAnchorElement} link */
export function preview(link) {
  if (!link.matches(":hover, :focus-visible")) return;
  if (link === wanted && !card.hidden) return clearTimeout(timer);
  hide();
  wanted = link;
  timer = setTimeout(show, DELAY, link);
  link.addEventListener("pointerleave", hideSoon);
  link.addEventListener("blur", hide);
}

/** @param {Event} event */
function showRuling(event) {
  const mark = closestTo(event, "[popovertarget]");
  const ruling = mark && document.getElementById(mark.getAttribute("popovertarget") ?? "");
  if (!ruling) return;
  event.preventDefault();
  const parts = [...ruling.children].filter((part) => !part.matches("button"));
  const copies = parts.map((part) => part.cloneNode(true));
  openPanel("Ruling", h("div", { class: "pr-rule" }, copies));
}

if (!document.body.showPopover) document.addEventListener("click", showRuling);
card.addEventListener("pointerleave", hideSoon);
document.addEventListener("click", (event) => closestTo(event, ".pr-preview") || hide());
document.addEventListener("keydown", ({ key }) => key === "Escape" && hide());
for (const type of ["pr:address", "pr:rules"]) document.addEventListener(type, hide);
