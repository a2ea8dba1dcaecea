// Keeps in touch with the host, draws the screens that it sends and sends back taps. It holds no rule and no flow.

import { draw, languages } from "./blocks.js";
import { button, buttonRow } from "./buttons.js";
import { element, updateChildren } from "./dom.js";

/** @typedef {import("./types").Screen} Screen */

const pingEvery = 2000;
const longestSilence = 7000;
const seatsName = `seats ${location.pathname}`;

/** @type {Record<string, Record<string, string>>} */
const allWords = await (await fetch("words.json")).json();
// The history of this tab outlasts a reload, even where storage is blocked.
/** @type {Record<string, string>} */
const kept = history.state ?? {};
let isStorageBlocked = false;
let language = recall("language") ?? navigator.languages.map((tag) => tag.slice(0, 2)).find((tag) => languages.has(tag)) ?? "en";
/** @type {Screen | undefined} */
let screen;
/** @type {WebSocket | undefined} */
let socket;
let lastHeard = Date.now();
let sent = 0;
let isZoomed = false;
// Taps wait until the last one has been answered.
let awaited = 0;
// What was filled in stands until the host has heard of it.
/** @type {{number: number, id: string, value: unknown} | undefined} */
let filled;

/** @param {string} name @returns {string | undefined} */
function recall(name) {
  try {
    return localStorage.getItem(name) ?? kept[name];
  } catch {
    return kept[name];
  }
}

/** @param {string} name @param {string} value */
function keep(name, value) {
  if (kept[name] === value) return;
  kept[name] = value;
  history.replaceState(kept, "");
  try {
    localStorage.setItem(name, value);
  } catch {
    isStorageBlocked = true;
  }
}

/** @param {string} text */
function warn(text) {
  document.getElementById("alert")?.replaceChildren(...(text ? [text] : []));
}

/** @param {Record<string, unknown>} message */
function send(message) {
  if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
}

/** @param {string} id @param {unknown} value */
function act(id, value) {
  send({ type: "act", number: ++sent, revision: screen?.revision, id, value });
}

/** @param {number} number */
function awaitAnswer(number) {
  awaited = number;
  document.body.classList.toggle("busy", number > 0);
}

function greet() {
  document.documentElement.lang = language;
  send({ type: "hello", screens: true, language, ...JSON.parse(recall(seatsName) ?? "{}") });
}

/** @param {Screen} shown @returns {import("./types").Page} */
function pageFor(shown) {
  return {
    screen: shown, words: allWords[language], language, isZoomed,
    tap([id, value]) {
      if (awaited > 0 || socket?.readyState !== WebSocket.OPEN) return;
      act(id, value);
      awaitAnswer(sent);
    },
    fillIn(id, value) {
      act(id, value);
      filled = { number: sent, id, value };
      redraw();
    },
    speak(tag) {
      keep("language", language = tag);
      greet();
    },
    zoom() {
      isZoomed = !isZoomed;
      redraw();
    },
  };
}

function redraw() {
  const root = document.getElementById("page");
  if (!screen || !root) return;
  const page = pageFor(screen);
  const { seat, players, phasesDone } = screen;
  const blocks = screen.blocks.map((block) => {
    if (!("id" in block) || block.id !== filled?.id) return block;
    return Object.assign({}, block, block.kind === "form" ? { values: filled.value } : { text: filled.value });
  });
  /** @param {boolean} isDocked */
  const drawn = (isDocked) => blocks.filter((block) => Boolean(block.style?.includes("dock")) === isDocked).map((block) => draw(page, block));
  const menu = { label: page.words.menu, caption: `${seat === null ? "" : players[seat].name} ⋮`, seat: seat ?? undefined, tap: screen.menu };
  document.body.dataset.game = screen.game;
  updateChildren(root, [
    element("header", "", element("i", "emblem"), element("div", "", element("b", "", screen.round), element("small", "", screen.phase)),
      button(page, menu),
      element("div", "phases", ...Array.from({ length: screen.phases }, (_, place) =>
        element("i", place < phasesDone ? "done" : place === phasesDone ? "now" : "")))),
    element("main", "", ...drawn(false)),
    element("footer", "", ...drawn(true)),
    element("nav", "", buttonRow(page, screen.tabs, "rail"))]);
}

/** @param {Screen} [shown] */
const headOf = (shown) => JSON.stringify([shown?.tabs.findIndex((tab) => tab.chosen),
  shown?.blocks.flatMap((block) => ["banner", "dice"].includes(block.kind) || "html" in block ? [block.title, block.text] : [])]);

// The next question comes faster than the second tap of a double tap, which must not answer it.
function pauseTaps() {
  document.body.classList.add("paused");
  setTimeout(() => document.body.classList.remove("paused"), 400);
}

/** @param {Screen} next */
function show(next) {
  const answersTap = awaited > 0 && next.heard >= awaited;
  const isNew = headOf(next) !== headOf(screen);
  if (answersTap) awaitAnswer(0);
  if (filled && next.heard >= filled.number) filled = undefined;
  if (screen && (isNew || (answersTap && next.revision !== screen.revision))) pauseTaps();
  if (next.isTurn && screen && !screen.isTurn && navigator.userActivation?.hasBeenActive) navigator.vibrate?.([150, 80, 150]);
  screen = next;
  keep(seatsName, JSON.stringify({ keys: next.keys, watches: next.watches }));
  warn(isStorageBlocked && next.blocks.some(({ kind }) => kind === "languages") ? allWords[language].noStorage : "");
  redraw();
  if (isNew && !document.querySelector(".map, .units .held")) document.querySelector("main")?.scrollTo(0, 0);
}

// A socket does not say why it was turned away, but a request for a file does.
async function explainSilence() {
  const answer = await fetch("words.json", { signal: AbortSignal.timeout(pingEvery) }).catch(() => undefined);
  if (socket?.readyState !== WebSocket.OPEN) warn(allWords[language][answer?.status === 403 ? "oldLink" : "unreachable"]);
}

function connect() {
  if (socket) {
    socket.onmessage = socket.onclose = null;
    socket.close();
  }
  socket = new WebSocket(`ws://${location.host}${location.pathname}socket`);
  lastHeard = Date.now();
  awaitAnswer(0);
  socket.onopen = () => {
    greet();
    if (filled) act(filled.id, filled.value);
  };
  socket.onmessage = (event) => {
    lastHeard = Date.now();
    const message = JSON.parse(String(event.data));
    if (message.type === "screen") show(message);
    if (message.type !== "refused") return;
    awaitAnswer(0);
    filled = undefined;
    redraw();
    warn(message.text);
  };
  socket.onclose = () => {
    if (!document.getElementById("alert")?.hasChildNodes()) warn(allWords[language].offline);
    explainSilence();
  };
}

// A host that has frozen, or a network that has gone, closes no socket.
function checkHost() {
  const isSilent = Date.now() - lastHeard > longestSilence;
  if (isSilent && socket?.readyState !== WebSocket.CLOSED) warn(allWords[language].unreachable);
  if (isSilent || socket?.readyState === WebSocket.CLOSED) connect();
  else send({ type: "ping" });
}

setInterval(checkHost, pingEvery);
document.addEventListener("visibilitychange", checkHost);
connect();
