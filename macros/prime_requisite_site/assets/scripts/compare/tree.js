// Python draws a comparison as a tree of elements, for the prebuilt pages and for this tool.

import { h } from "../dom.js";
import { siteUrl } from "../site.js";

/** @typedef {{tag: string, attributes: Record<string, string>, children: (Tree | string)[]}} Tree */

/**
 * @param {Tree} tree
 * @returns {HTMLElement}
 */
export function grow({ tag, attributes, children }) {
  const { href } = attributes;
  const linked = href && !href.startsWith("#") ? { href: siteUrl(href) } : {};
  const nodes = children.map((child) => (typeof child === "string" ? child : grow(child)));
  return h(tag, { ...attributes, ...linked }, nodes);
}
