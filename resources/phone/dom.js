// Makes elements, and brings the page up to date without disturbing what is being typed.

/** @typedef {Node | string | false | null | undefined} Child */

/** @param {string} tag @param {string} className @param {...Child} children @returns {HTMLElement} */
export function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children.flatMap((child) => child || []));
  return made;
}

/** @param {string} tag @param {Record<string, string | number>} attributes @param {...Child} children @returns {SVGElement} */
export function shape(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...children.flatMap((child) => child || []));
  return made;
}

/** @param {Node} node @returns {string} */
const keyOf = (node) => node.nodeName + (node instanceof HTMLElement ? node.dataset.key ?? "" : "");

/** @param {Element} shown @param {Element} wanted */
function updateElement(shown, wanted) {
  for (const name of shown.getAttributeNames()) {
    // The player opens and closes a fold, and the host does not know of it.
    if (!wanted.hasAttribute(name) && name !== "open") shown.removeAttribute(name);
  }
  for (const { name, value } of wanted.attributes) {
    if (name !== "style" && shown.getAttribute(name) !== value) shown.setAttribute(name, value);
  }
  const { onclick, oninput, onsubmit, onchange, style } = /** @type {HTMLElement} */ (wanted);
  Object.assign(shown, { onclick, oninput, onsubmit, onchange });
  /** @type {HTMLElement} */ (shown).style.cssText = style.cssText;
  const isFilledByHost = wanted.hasAttribute("data-filled") && shown !== document.activeElement;
  updateChildren(shown, [...wanted.childNodes]);
  if (isFilledByHost) Object.assign(shown, { value: wanted.getAttribute("data-filled") });
}

/**
 * A box that is taken out of the page loses its keyboard, so nodes are kept wherever they can be.
 * @param {Element} parent @param {Node[]} wanted
 */
export function updateChildren(parent, wanted) {
  wanted.forEach((node, index) => {
    const rest = [...parent.childNodes].slice(index);
    const same = rest.find((shown) => keyOf(shown) === keyOf(node));
    if (!same) {
      parent.insertBefore(node, rest[0] ?? null);
      return;
    }
    rest.slice(0, rest.indexOf(same)).forEach((passed) => passed.remove());
    if (same instanceof Element && node instanceof Element) updateElement(same, node);
    else same.nodeValue = node.nodeValue;
  });
  [...parent.childNodes].slice(wanted.length).forEach((left) => left.remove());
}
