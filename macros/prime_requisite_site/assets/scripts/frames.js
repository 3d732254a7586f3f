// A table that fits its frame needs no scrolling of its own, so its header can follow the page.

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
  frame?.classList.toggle("pr-scroll--fits", frame.scrollWidth <= frame.clientWidth);
}

export function watchFrames() {
  for (const part of watched) {
    if (part.isConnected) continue;
    observer.unobserve(part);
    watched.delete(part);
  }
  for (const part of document.querySelectorAll(".pr-scroll, .pr-scroll > table")) {
    if (watched.has(part)) continue;
    watched.add(part);
    observer.observe(part);
    measure(part.closest(".pr-scroll"));
  }
}
