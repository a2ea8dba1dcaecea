// Draws the fields of a form. Each change gives the whole value back.

import { box, button, typedIn } from "./buttons.js";
import { element } from "./dom.js";

/**
 * @typedef {import("./types").Page} Page @typedef {import("./types").Field} Field
 * @typedef {import("./types").Option} Option @typedef {import("./types").Values} Values
 * @typedef {(page: Page, field: Field, value: unknown, set: (value: unknown) => void) => Node[]} Editor
 */

const mostOnButtons = 12;

/** @param {unknown} one @param {unknown} other */
const isSame = (one, other) => JSON.stringify(one ?? null) === JSON.stringify(other ?? null);

/** @param {Page} page @param {Option} option @param {boolean} chosen @param {(() => void) | undefined} action */
function optionButton(page, { value, label, detail, picture }, chosen, action) {
  const seat = page.screen.players.findIndex(({ name }) => name === value);
  return button(page, { label, picture, chosen, seat: seat < 0 ? undefined : seat, [picture ? "figure" : "result"]: detail }, action);
}

/** @type {Editor} */
function choiceEditor(page, field, value, set) {
  const options = field.options ?? [];
  if (options.length <= mostOnButtons) {
    return [element("div", "buttons chips", ...options.map((option) =>
      optionButton(page, option, isSame(option.value, value), () => set(option.value))))];
  }
  const list = element("select", "", ...options.map((option, place) => new Option(option.label, String(place))));
  list.ariaLabel = field.label ?? "";
  list.dataset.filled = String(options.findIndex((option) => isSame(option.value, value)));
  list.onchange = (event) => set(options[Number(typedIn(event))].value);
  return [Object.assign(list, { value: list.dataset.filled })];
}

/** @type {Editor} */
function typedEditor(page, field, value, set) {
  const isNumber = field.type === "number";
  const typed = box(field.label ?? "", isNumber && field.min >= 0 ? "numeric" : "text");
  typed.value = typed.dataset.filled = String(value ?? "");
  typed.oninput = (event) => {
    const number = Number.parseInt(typedIn(event).normalize("NFKC"));
    set(!isNumber ? typedIn(event) : Number.isNaN(number) ? null : number);
  };
  /** @param {string} label @param {number} by */
  const step = (label, by) => button(page, { label }, () => set(Math.min(field.max, Math.max(field.min, Number(value ?? 0) + by))));
  return isNumber ? [element("div", "stepper", step("−", -1), typed, step("+", 1))] :
    [typed, ...(field.options ? choiceEditor(page, field, value, set) : [])];
}

/** @type {Editor} */
function listEditor(page, field, value, set) {
  const items = Array.isArray(value) ? value : [];
  const { options } = field.item;
  /** @param {number} index */
  const remove = (index) => () => set(items.filter((_, other) => other !== index));
  /** @param {unknown} item */
  const add = (item) => items.length >= field.max || (field.distinct && items.includes(item)) ? undefined : () => set([...items, item]);
  if (!options) {
    return [...items.map((item, index) => element("div", "group",
      editor(page, field.item, item, (changed) => set(items.map((each, other) => other === index ? changed : each))),
      button(page, { label: page.words.remove }, remove(index)))), button(page, { label: page.words.add }, add(field.item.default))];
  }
  const taken = items.map((item, index) => {
    const option = options.find((each) => isSame(each.value, item));
    return button(page, { label: `${page.words.remove} ${option?.label}`, caption: option?.label, chosen: true }, remove(index));
  });
  return [element("div", `buttons ${options[0]?.picture ? "tiles" : "chips"}`,
    ...options.map((option) => optionButton(page, option, items.some((item) => isSame(item, option.value)), add(option.value)))),
  element("div", "buttons chips taken", ...taken, element("small", "", taken.length > 0 && page.words.takeBack))];
}

/** @type {Editor} */
function groupEditor(page, field, value, set) {
  const values = /** @type {Values} */ (value ?? {});
  const parts = field.type === "group" ? field.fields :
    (field.options ?? []).map((key) => ({ ...field.item, name: String(key.value), label: key.label }));
  return [element("div", "group", ...parts.map((part) => editor(page, part,
    part.name in values ? values[part.name] : part.default, (changed) => set({ ...values, [part.name]: changed }))))];
}

/** @type {Record<string, Editor>} */
const editors = { choice: choiceEditor, player: choiceEditor, number: typedEditor, text: typedEditor, list: listEditor };

/** @param {Page} page @param {Field} field @param {unknown} value @param {(value: unknown) => void} set @returns {HTMLElement} */
export function editor(page, field, value, set) {
  if (field.type === "flag") return element("div", "flag", button(page, { label: field.label, chosen: Boolean(value) }, () => set(!value)));
  return element("div", `field of-${field.type}`, field.label && element("small", "", field.label),
    ...(editors[field.type] ?? groupEditor)(page, field, value, set));
}
