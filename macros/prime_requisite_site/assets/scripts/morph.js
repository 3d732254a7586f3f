// Redrawing in place, so that focus, the caret, open sections and a tap in progress all survive.

/**
 * Makes the children of `old` match those of `fresh`. An element whose `data-key` differs is
 * replaced whole, and a section stays open or shut as the reader left it. Listeners
 * are not carried over: listen on an ancestor.
 * @param {Element} old
 * @param {Element} fresh
 */
export function morph(old, fresh) {
  const wanted = [...fresh.childNodes];
  for (const extra of [...old.childNodes].slice(wanted.length)) extra.remove();
  wanted.forEach((node, place) => {
    const present = old.childNodes[place];
    if (!present) old.append(node);
    else if (present instanceof Element && node instanceof Element && areAlike(present, node)) {
      copyAttributes(present, node);
      morph(present, node);
    } else if (!present.isEqualNode(node)) present.replaceWith(node);
  });
}

/** @param {Element} one @param {Element} other */
const areAlike = (one, other) =>
  one.tagName === other.tagName && one.getAttribute("data-key") === other.getAttribute("data-key");

/** @param {Element} old @param {Element} fresh */
function copyAttributes(old, fresh) {
  for (const name of old.getAttributeNames()) {
    if (name !== "open" && !fresh.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (name !== "open" && old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
}
