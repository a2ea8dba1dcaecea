// Draws each kind of block. All text goes in as text, but for a rules topic, which the host has made safe.

import { box, button, buttonRow, typedIn } from "./buttons.js";
import { element, shape } from "./dom.js";
import { editor } from "./forms.js";
import { die, lookOf, mark } from "./pictures.js";

/** @typedef {import("./types").Page} Page @typedef {import("./types").Blocks} Blocks */

export const languages = new Map([["en", "English"], ["ko", "한국어"], ["ms", "Bahasa Melayu"]]);

/** @param {Page} page @param {Blocks["count"]} block */
function count(page, { id, label, least, most, likely, chances }) {
  const mostShown = 18;
  const first = Math.max(least, Math.min(likely - mostShown / 2, most - mostShown + 1));
  const numbers = Array.from({ length: Math.min(mostShown, most - least + 1) }, (_, place) => first + place);
  const strip = numbers.map((number) => {
    const made = button(page, { label: String(number), tap: [id, number] });
    made.style.setProperty("--share", String((chances[number] ?? 0) / Math.max(...chances, 0.001)));
    return made;
  });
  const typed = box(`${least}–${most}`, least < 0 ? "text" : "numeric");
  Object.assign(typed, { type: "number", min: least, max: most, required: true, placeholder: typed.ariaLabel });
  const other = element("form", "stepper", typed, button(page, { label: page.words.confirm }, () => undefined));
  other.onsubmit = (event) => {
    event.preventDefault();
    const form = /** @type {HTMLFormElement} */ (event.target);
    page.tap([id, form.querySelector("input")?.valueAsNumber]);
    form.reset();
  };
  return element("div", "", label && element("h3", "", label), element("div", "buttons strip", ...strip), most - least >= mostShown && other);
}

/** @param {Page} page @param {Blocks["table"]} block */
function table(page, { headings, rows, style = "" }) {
  // On a narrow grid, a player's mark stands for their name.
  const heads = headings.map((heading, column) => {
    const seat = style === "grid" && column > 0 ? page.screen.players.findIndex(({ name }) => name === heading) : -1;
    return Object.assign(element("th", "", seat < 0 ? heading : mark(page, seat)), { title: heading });
  });
  const lines = rows.map((cells, row) => element("tr", "", ...cells.map((cell, column) => {
    const parts = [element("span", "label", mark(page, cell.seat), cell.text), cell.detail && element("small", "", cell.detail)];
    const inner = element(cell.tap ? "button" : "div", "", ...parts);
    inner.onclick = () => cell.tap && page.tap(cell.tap);
    inner.dataset.label = `${rows[row][0].text ?? ""}, ${headings[column] ?? ""}`;
    const made = element("td", cell.style ?? "", inner);
    made.dataset.heading = cell.text ? headings[column] ?? "" : "";
    return made;
  })));
  return element("div", "panel", element("table", style, element("tr", "", ...heads), ...lines));
}

/** @param {Page} page @param {Blocks["card"]} block */
function card(page, { title, text, html, seat, rows = [] }) {
  const body = element("div", html ? "topic" : "words", text);
  if (html) body.innerHTML = html;
  body.onclick = (event) => {
    const link = /** @type {Element} */ (event.target).closest("a");
    event.preventDefault();
    if (link) page.tap(["page:topic", link.hash.slice(1)]);
  };
  return element("div", "panel", element("h3", "", mark(page, seat), title), body,
    ...rows.map((row) => element("div", "award", element("span", "", row.label), buttonRow(page, row.buttons, "chips"))));
}

/** @param {Page} page @param {Blocks["units"]} block */
function units(page, block) {
  return element("div", "units", element("h3", "", mark(page, block.seat), block.title), ...block.units.map((unit) => {
    const pips = (unit.pips ?? []).map((fill) => {
      const pip = element("i", "");
      pip.style.setProperty("--share", String(fill));
      return pip;
    });
    const tile = element("button", "", element("b", "", unit.name), element("b", "", unit.left),
      element("span", "pips", ...pips), element("small", "", unit.tags));
    tile.dataset.label = unit.name;
    tile.onclick = () => page.tap(unit.tap);
    return element("div", `unit ${unit.style ?? ""}`, tile, unit.wound && button(page, { label: `${unit.name} −1`, caption: "−1", tap: unit.wound }));
  }));
}

/** @param {Page} page @param {Blocks["hexes"]} block */
function hexes(page, block) {
  const radius = 60;
  /** @param {number} corner */
  const cornerAt = (corner) => [Math.cos, Math.sin].map((part) => radius * part((corner - 1) * Math.PI / 3));
  const centres = block.hexes.map(({ q, r }) => [1.56 * radius * q, 1.04 * radius * Math.sqrt(3) * (r + q / 2)]);
  const [wide, high] = [0, 1].map((axis) => radius + 4 + Math.max(...centres.map((centre) => Math.abs(centre[axis]))));
  const drawn = block.hexes.map((hex, index) => shape("g", { transform: `translate(${centres[index]})` },
    ...hex.segments.map((segment, third) => {
      const [x, y] = cornerAt(2 * third + 1).map((far) => far / 2);
      const [colour, sign] = segment.seat === undefined ? [] : lookOf(page, segment.seat);
      const lines = [sign && `${sign}${segment.tokens ?? ""}`, segment.letters].filter(Boolean);
      const points = `0,0 ${[0, 1, 2].map((step) => cornerAt(2 * third + step)).join(" ")}`;
      const made = shape("g", { class: `segment ${hex.hidden ? "hidden" : ""} ${segment.chosen ? "chosen" : ""}`,
        role: "button", "aria-label": [segment.name, ...lines].join(" "), "data-label": segment.name },
      shape("polygon", { points }), colour && shape("polygon", { points, class: "tint", fill: colour }),
      ...(lines.length > 0 ? lines : [segment.name]).map((line, place) =>
        shape("text", { x, y: y + 19 * (place - (Math.max(lines.length, 1) - 1) / 2), class: lines.length > 0 ? "held" : "" }, line)),
      segment.disc && shape("g", { class: "disc", transform: `translate(${cornerAt(2 * third).map((far, axis) => 0.55 * far + 0.5 * [x, y][axis])})` },
        shape("circle", { r: 11 }), shape("text", {}, segment.disc)));
      made.onclick = () => segment.tap && page.tap(segment.tap);
      return made;
    }), hex.sign && shape("g", { class: "disc" }, shape("circle", { r: 11 }), shape("text", {}, hex.sign))));
  return element("div", "", element("div", `map ${page.isZoomed ? "zoomed" : ""}`,
    shape("svg", { viewBox: `${-wide} ${-high} ${2 * wide} ${2 * high}` }, ...drawn)),
  element("div", "buttons chips", button(page, { label: page.words.zoom, chosen: page.isZoomed }, page.zoom)));
}

/** @type {{[Kind in keyof Blocks]: (page: Page, block: Blocks[Kind]) => HTMLElement}} */
const drawers = {
  count, table, card, units, hexes,
  banner: (page, { title, text, seat, stats, style = "" }) => element("section", `banner ${style}`,
    element("h1", "", mark(page, seat), title), text && element("p", "", text), stats && buttonRow(page, stats, "stats")),
  notice: (page, { text, buttons, style = "" }) => element("div", `notice ${style}`, element("p", "", text), buttonRow(page, buttons, "chips")),
  note: (_, { text, style = "" }) => element(style === "heading" ? "h3" : "p", `note ${style}`, text),
  buttons: (page, { buttons, style = "" }) => buttonRow(page, buttons, style),
  dice: (page, { title, seat, count: dice, need, why }) => element("div", "panel", element("h2", "", mark(page, seat), title),
    element("div", "dice", ...(need ? [1, 2, 3, 4, 5, 6].map((face) => die(face, face < need ? "faded" : "")) :
      Array.from({ length: Math.min(dice, 30) }, () => die(5))), Boolean(need) && element("b", "figure", `× ${dice}`)),
    element("small", "words", why)),
  form: (page, { id, title, fields, values }) => element(title ? "details" : "div", "form", title && element("summary", "", title),
    ...fields.map((field) => editor(page, field, values[field.name], (value) => page.fillIn(id, { ...values, [field.name]: value })))),
  search: (page, { id, label, text = "" }) => {
    const typed = Object.assign(box(label, "search"), { placeholder: label, value: text });
    typed.dataset.filled = text;
    typed.oninput = (event) => page.fillIn(id, typedIn(event));
    return typed;
  },
  languages: (page) => element("div", "buttons tabs", ...[...languages].map(([tag, label]) =>
    button(page, { label, chosen: tag === page.language }, () => page.speak(tag)))),
};

/** @param {Page} page @param {import("./types").Block} block @returns {HTMLElement} */
export function draw(page, block) {
  const made = /** @type {(page: Page, block: unknown) => HTMLElement} */ (drawers[block.kind])(page, block);
  made.dataset.key = block.kind + ("id" in block ? block.id : "");
  return made;
}
