// Measures tables, so that the styles can have a table's header follow the page as it scrolls.

/** @type {Set<Element>} */
const watched = new Set();

const observer = new ResizeObserver((entries) => {
  for (const { target } of entries) {
    // In the next frame, since the change resizes the very thing that is being observed.
    requestAnimationFrame(() => measure(target.closest(".pr-scroll")));
  }
});

/** @param {Element | null} frame */
function measure(frame) {
  const table = frame?.querySelector("table");
  if (!(frame instanceof HTMLElement) || !table?.tHead) return;
  frame.dataset.fit = frame.scrollWidth <= frame.clientWidth ? "whole" : "wide";
  frame.style.setProperty("--pr-travel", `${table.offsetHeight - table.tHead.offsetHeight}px`);
  markEdge(frame);
}

/** @param {unknown} frame */
function markEdge(frame) {
  if (!(frame instanceof HTMLElement) || !frame.dataset.fit) return;
  frame.toggleAttribute("data-more", frame.scrollLeft + frame.clientWidth < frame.scrollWidth - 1);
}

document.addEventListener("scroll", ({ target }) => markEdge(target), { capture: true });

export function watchFrames() {
  for (const part of watched) {
    if (part.isConnected) continue;
    observer.unobserve(part);
    watched.delete(part);
  }
  for (const part of document.querySelectorAll("main :is(.pr-scroll, .pr-scroll > table)")) {
    if (watched.has(part)) continue;
    watched.add(part);
    observer.observe(part);
    measure(part.closest(".pr-scroll"));
  }
}
