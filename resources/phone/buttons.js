import { element } from "./dom.js";
import { icon, mark, picture } from "./pictures.js";

/** @typedef {import("./types").Page} Page @typedef {import("./types").Button} Button */

/**
 * `action` is for a button that changes a form. Any other sends its tap, and is greyed out if it has none.
 * @param {Page} page @param {Button} about @param {() => void} [action]
 */
export function button(page, about, action) {
  const { tap, label = "", caption, figure, result, chance } = about;
  const made = element("button", [about.lit && "lit", about.chosen && "chosen"].filter(Boolean).join(" "),
    picture(about.picture), icon(about.icon),
    element("span", "label", mark(page, about.seat), caption ?? label),
    figure && element("b", "figure", figure),
    chance !== undefined && !figure && element("b", "figure", `${Math.round(100 * chance)}%`),
    result && element("small", "", result));
  made.dataset.label = label;
  if (caption) made.ariaLabel = [label, result].join(" ");
  if (about.chosen) made.ariaPressed = "true";
  made.onclick = action ?? (tap ? () => page.tap(tap) : null);
  made.toggleAttribute("disabled", !made.onclick);
  return made;
}

/** @param {Page} page @param {Button[]} buttons @param {string} style */
export function buttonRow(page, buttons, style) {
  return element("div", `buttons ${style}`, ...buttons.map((each) => button(page, each)));
}

/** @param {string} label @param {string} [inputMode] @returns {HTMLInputElement} */
export function box(label, inputMode = "text") {
  const made = Object.assign(document.createElement("input"), { ariaLabel: label, inputMode, autocomplete: "off" });
  made.dataset.label = label;
  made.onfocus = () => made.select();
  return made;
}

/** @param {Event} event @returns {string} */
export const typedIn = (event) => /** @type {HTMLInputElement} */ (event.target).value;
