// The players' marks, the icons, and the pictures that the host names.

import { element, shape } from "./dom.js";

/** @typedef {import("./types").Page} Page */

// Each colour has the shade and the shape that it has in the window.
const marks = new Map([
  ["red", ["#ff6b62", "●"]], ["blue", ["#5ca8ff", "■"]], ["green", ["#45cc85", "▲"]], ["yellow", ["#ffdd4a", "◆"]],
  ["purple", ["#c48cff", "★"]], ["black", ["#aeb8c7", "▽"]], ["orange", ["#ff9a3d", "⬢"]], ["pink", ["#ff9ccb", "✚"]],
  ["brown", ["#b9855a", "⬟"]], ["white", ["#fafafa", "✦"]], ["grey", ["#9aa3ad", "►"]]]);

/** @type {Record<string, string>} */
const icons = {
  turn: "M8 5v14l11-7z",
  board: "M4 4h7v7H4zm9 0h7v7h-7zM4 13h7v7H4zm9 0h7v7h-7z",
  standings: "M3 10h5v10H3zm6.5-6h5v16h-5zM16 13h5v7h-5z",
  rules: "M3 5h8v14H3zm10 0h8v14h-8z",
  flag: "M5 3h14l-3 5 3 5H7v8H5z",
  undo: "M3 9l6-5v4h5a6 6 0 0 1 0 12H8v-2h6a4 4 0 0 0 0-8H9v4z",
};

/** @type {Record<string, string>} */
const fills = {
  mountain: "#d3b48c", "river-mountain": "#d3b48c", "high-mountain": "#b8b2ad", swamp: "#8fb5a0", hill: "#cfd08e",
  crater: "#c4c7cc", water: "#86bdf0", desert: "#f0dc9a", polder: "#9fd6c8", fire: "#f2a074", replace: "#eee8d5",
  redirect: "#eee8d5", printed: "#eee8d5", link: "#eee8d5", red: "#d1352b", blue: "#2f7fe0", yellow: "#f0c222",
  purple: "#9a5bcf", black: "#45484c", A: "#d1352b", B: "#2f7fe0", E: "#f0c222", F: "#9a5bcf",
};

/** @param {Page} page @param {number} seat @returns {string[]} its colour and its sign */
export function lookOf(page, seat) {
  const { colour } = page.screen.players[seat];
  return marks.get(colour.toLowerCase()) ?? [colour, [...marks.values()][marks.size - 1 - seat][1]];
}

/** @param {Page} page @param {number | null | undefined} seat */
export function mark(page, seat) {
  if (typeof seat !== "number") return null;
  const [colour, sign] = lookOf(page, seat);
  const made = element("i", "mark");
  made.dataset.sign = sign;
  made.style.color = colour;
  return made;
}

/** @param {string} [name] */
export function icon(name = "") {
  return name in icons && shape("svg", { viewBox: "0 0 24 24", class: "icon" }, shape("path", { d: icons[name] }));
}

/** @param {number} face @param {string} [className] */
export function die(face, className = "") {
  const pairs = [[-4.5, -4.5], [4.5, -4.5], [-4.5, 0]].slice(0, Math.floor(face / 2));
  const pips = [...(face % 2 ? [[0, 0]] : []), ...pairs.flatMap(([x, y]) => [[x, y], [-x, -y]])];
  return shape("svg", { viewBox: "-10 -10 20 20", class: `die ${className}` },
    shape("rect", { x: -9.5, y: -9.5, width: 19, height: 19, rx: 4 }),
    ...pips.map(([cx, cy]) => shape("circle", { cx, cy, r: 1.8 })));
}

/** @param {string} kind @param {string} detail */
function tile(kind, detail) {
  const spokes = ["M0 0V-8.3", "M0 0V8.3", "M0 0L7.2-4.2", "M0 0L-7.2 4.2"];
  /** @type {Record<string, string>} */
  const tracks = { simple: "M0-8.3V8.3", crossing: "M0-8.3V8.3M7.2-4.2L-7.2 4.2", coexist: "M0-8.3Q0 0 7.2 4.2M0 8.3Q0 0-7.2-4.2",
    town: spokes.slice(0, Number(detail) || 3).join("") };
  return shape("svg", { viewBox: "-10 -10 20 20", class: "picture" },
    shape("path", { d: kind === "cube" ? "M-7-7H7V7H-7z" : "M-9.6 0L-4.8-8.3H4.8L9.6 0 4.8 8.3H-4.8z",
      fill: fills[detail] ?? (kind === "city" ? fills.black : "#bfdc9a") }),
    /^river|^swamp/.test(detail) && shape("path", { d: "M-8 1.5C-3-5 3 7 8-1", fill: "none", stroke: "#3c8fdd", "stroke-width": 2.6 }),
    detail.includes("mountain") && shape("path", { d: "M-8 3l3.4-6.6L-1.2 3zM1.2 3l3.4-6.6L8 3z", fill: "#8a6238" }),
    kind in tracks && shape("path", { d: tracks[kind], fill: "none", stroke: "#23272b", "stroke-width": 1.8 }),
    kind === "town" && shape("circle", { r: 3, fill: "white", stroke: "#23272b" }));
}

/** @param {string} [name] such as "die/4" or "steam/simple/river" */
export function picture(name = "") {
  const [family, kind, detail] = name.split("/");
  return family === "die" ? die(Number(kind)) : family === "steam" && tile(kind, detail);
}
