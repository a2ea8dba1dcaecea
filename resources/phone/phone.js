// Draws what the host sends and sends back taps. It holds no rules, and all text goes in as text, never as HTML.

/**
 * @typedef {{value: unknown, label: string, detail?: string}} Option
 * @typedef {{type: string, name: string, label?: string, default: unknown, min: number, max: number, optional?: boolean,
 *   distinct?: boolean, dice?: boolean, options?: Option[], item: Field, fields: Field[]}} Field
 * @typedef {Record<string, unknown>} Values
 * @typedef {(value: unknown, isTyping?: boolean) => void} Setter
 * @typedef {{title: string, text: string, reminder: string, notes: string[], entry: Values, fields: Field[],
 *   choices: {label: string, result: string, entry: Values}[], statement?: {headings: string[], rows: string[][]}}} Prompt
 * @typedef {{seat: number, name: string, colour: string, status: string, cells: string[]}} Row
 * @typedef {{revision: number, title: string, due: string, last: string, outlook: string, headings: string[], rows: Row[],
 *   taken: number[], seat: number | null, key: string, prompts: Prompt[]}} View
 */

const languages = new Map([["en", "English"], ["ko", "한국어"], ["ms", "Bahasa Melayu"]]);
// Each colour has the shape that it has in the window.
const colours = ["red", "blue", "green", "yellow", "purple", "black", "orange", "pink", "brown", "white", "grey"];
const shapes = "●■▲◆★▼⬢✚⬟✦▶";
const keyName = `seat ${location.pathname}`;

let language = localStorage.getItem("language") ??
  navigator.languages.map((tag) => tag.slice(0, 2)).find((tag) => languages.has(tag)) ?? "en";
/** @type {Record<string, string>} */
let words = {};
/** @type {View | undefined} */
let view;
/** @type {WebSocket | undefined} */
let socket;
/** @type {Values} */
let draft = {};
let shownPrompt = 0;
let isWatching = false;

/** @param {string} tag @param {string} className @param {...(Node | string)} children @returns {HTMLElement} */
function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

/** @param {string} label @param {() => void} action @param {{detail?: string, isLit?: boolean, isOff?: boolean}} [look] */
function button(label, action, { detail = "", isLit = false, isOff = false } = {}) {
  const made = element("button", isLit ? "lit" : "", element("span", "", label), element("small", "", detail));
  made.toggleAttribute("disabled", isOff);
  made.addEventListener("click", action);
  return made;
}

/** @param {string} id @param {string} text */
function say(id, text) {
  document.getElementById(id)?.replaceChildren(...(text ? [text] : []));
}

/** @param {Values} message */
function send(message) {
  if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
}

/** @param {unknown} one @param {unknown} other */
const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** @param {Field} field @param {unknown[]} items @param {Setter} set @returns {HTMLElement[]} */
function listEditor(field, items, set) {
  const options = field.item.options ?? [];
  const adders = options.map((option) => button(option.label, () => set([...items, option.value]), {
    detail: option.detail, isOff: items.length >= field.max || (field.distinct && items.includes(option.value)) }));
  if (field.dice) {
    adders.push(button(words.roll, () => set(Array.from({ length: field.max }, () => 1 + Math.floor(6 * Math.random())))));
  }
  const chosen = items.map((item, index) => button(options.find((option) => isSame(option.value, item))?.label ?? "?",
    () => set(items.filter((_, other) => other !== index)), { isLit: true }));
  return [element("div", "buttons", ...adders), element("div", "buttons", ...chosen)];
}

/** @param {Field} field @param {unknown} value @param {Setter} set @returns {HTMLElement} */
function typedEditor(field, value, set) {
  const box = document.createElement("input");
  const isNumber = field.type === "number";
  box.type = isNumber ? "number" : "text";
  box.value = String(value);
  box.ariaLabel = field.label ?? "";
  box.addEventListener("focus", () => box.select());
  box.addEventListener("input", () => set(isNumber ? Number(box.value) : box.value, true));
  /** @param {string} sign @param {number} step */
  const stepper = (sign, step) => button(sign, () => set(Math.min(field.max, Math.max(field.min, Number(box.value) + step))));
  return element("div", "buttons", ...(isNumber ? [stepper("−", -1), box, stepper("+", 1)] : [box]));
}

/** @param {Field} field @param {unknown} value @param {Setter} set @returns {HTMLElement} */
function editor(field, value, set) {
  const label = element("small", "", field.label ?? "");
  if (field.type === "flag") {
    return element("div", "buttons", button(`${value ? "☑" : "☐"} ${field.label}`, () => set(!value), { isLit: Boolean(value) }));
  }
  if (field.type === "list") return element("div", "", label, ...listEditor(field, /** @type {unknown[]} */ (value), set));
  if (field.type === "number" || field.type === "text") return element("div", "", label, typedEditor(field, value, set));
  if (field.type === "choice" || field.type === "player") {
    return element("div", "", label, element("div", "buttons", ...(field.options ?? []).map((option) =>
      button(option.label, () => set(option.value), { detail: option.detail, isLit: isSame(option.value, value) }))));
  }
  const values = { .../** @type {Values} */ (value) };
  const parts = field.type === "group" ? field.fields :
    (field.options ?? []).map((player) => ({ ...field.item, name: String(player.value), label: player.label }));
  return element("div", "", label, ...parts.map((part) =>
    editor(part, values[part.name] ?? part.default, (changed, isTyping) =>
      set(Object.assign(values, { [part.name]: changed }), isTyping))));
}

/** @param {Prompt} prompt @returns {Values} */
function draftEntry(prompt) {
  const entry = { ...prompt.entry };
  for (const field of prompt.fields) {
    const value = field.name in draft ? draft[field.name] : field.default;
    const isBlank = [null, false, "", []].some((blank) => isSame(blank, value));
    if (!field.optional || !isBlank) entry[field.name] = value;
  }
  return entry;
}

/**
 * What was already filled in goes along, such as the bonus that comes with a delivery.
 * @param {Prompt} prompt @param {Values} chosen @returns {Values}
 */
function choiceEntry(prompt, chosen) {
  const whole = chosen.type === prompt.entry.type ? draftEntry(prompt) : {};
  const filled = prompt.fields.filter(({ name, default: usual }) => name in whole && !isSame(whole[name], usual));
  return { ...Object.fromEntries(filled.map(({ name }) => [name, whole[name]])), ...chosen };
}

// The next question comes faster than the second tap of a double tap, which must not answer it.
function pauseTaps() {
  document.body.inert = true;
  setTimeout(() => document.body.inert = false, 400);
}

/** @param {string[]} headings @param {HTMLElement[]} rows */
function table(headings, rows) {
  return element("table", "", element("tr", "", ...headings.map((heading) => element("th", "", heading))), ...rows);
}

/** @param {View} shown @param {Prompt} prompt @returns {HTMLElement[]} */
function promptParts(shown, prompt) {
  /** @param {string} type @param {Values} entry */
  const answer = (type, entry) => {
    send({ type, revision: shown.revision, entry });
    if (type === "entry") pauseTaps();
  };
  const ways = shown.prompts.map((way, index) => button(way.title, () => {
    shownPrompt = index;
    draft = {};
    draw();
  }, { isLit: way === prompt }));
  const isTouched = Object.keys(draft).length > 0;
  const [only] = prompt.fields;
  const repeatsChoices = prompt.fields.length === 1 && only.type !== "list" && only.options?.length === prompt.choices.length;
  const fields = repeatsChoices ? [] : prompt.fields;
  const statement = prompt.statement;
  const confirm = button(words.confirm, () => answer("entry", draftEntry(prompt)), { isLit: isTouched });
  return [
    element("div", "buttons", ...(ways.length > 1 ? ways : [])),
    element("h2", "", prompt.text),
    ...prompt.notes.map((note) => element("p", "", note)),
    element("div", "wide", statement ? table(statement.headings, statement.rows.map((row) =>
      element("tr", "", ...row.map((cell) => element("td", "", cell))))) : ""),
    element("div", "buttons choices", ...prompt.choices.map((choice, index) =>
      button(choice.label, () => answer("entry", choiceEntry(prompt, choice.entry)), { detail: choice.result, isLit: index === 0 && !isTouched }))),
    ...fields.map((field) => editor(field, field.name in draft ? draft[field.name] : field.default, (value, isTyping) => {
      draft[field.name] = value;
      // Drawing again would take the box away from under the keyboard.
      if (isTyping) confirm.classList.add("lit");
      else draw();
      answer("preview", draftEntry(prompt));
    })),
    ...(fields.length > 0 ? [element("div", isTouched ? "pinned" : "",
      Object.assign(element("div", ""), { id: "preview" }), element("div", "buttons", confirm))] : []),
    element("small", "", prompt.reminder)];
}

/** @param {View} shown @returns {HTMLElement} */
function standings(shown) {
  return table(shown.headings, shown.rows.map((row) => {
    const known = colours.indexOf(row.colour.toLowerCase());
    const mark = element("span", "mark", shapes[known < 0 ? shapes.length - 1 - row.seat : known]);
    mark.style.color = row.colour;
    return element("tr", row.seat === shown.seat ? "own" : "", element("td", "", mark, row.name, element("small", "", row.status)),
      ...row.cells.map((cell) => element("td", "", cell)));
  }));
}

/** @param {boolean} watches */
function standUp(watches) {
  isWatching = watches;
  send({ type: "sit", seat: null });
}

function draw() {
  if (!view) return;
  const shown = view;
  const prompt = shown.prompts[shownPrompt];
  const seats = [
    element("h1", "", words.choose),
    element("div", "buttons choices", ...shown.rows.map((row) =>
      button(row.name, () => send({ type: "sit", seat: row.seat }), { isOff: shown.taken.includes(row.seat) })),
    button(words.watch, () => standUp(true)))];
  const play = [
    element("small", "", shown.title), element("h1", "", shown.due), ...(prompt ? promptParts(shown, prompt) : []),
    element("p", "", shown.outlook), standings(shown), element("p", "", shown.last),
    element("div", "buttons", button(words.leave, () => standUp(false)))];
  const tongues = [...languages].map(([tag, name]) => button(name, () => {
    localStorage.setItem("language", language = tag);
    greet();
  }, { isLit: tag === language }));
  document.getElementById("page")?.replaceChildren(
    ...(shown.seat === null && !isWatching ? seats : play), element("div", "buttons", ...tongues));
}

function greet() {
  document.documentElement.lang = language;
  send({ type: "hello", language, key: localStorage.getItem(keyName) ?? "" });
}

/** @param {View} next */
function show(next) {
  if (next.revision !== view?.revision || next.seat !== view.seat) {
    draft = {};
    shownPrompt = 0;
    scrollTo(0, 0);
  }
  view = next;
  localStorage.setItem(keyName, next.key);
  say("notice", "");
  draw();
}

function connect() {
  const opened = new WebSocket(`ws://${location.host}${location.pathname}socket`);
  socket = opened;
  opened.addEventListener("open", greet);
  opened.addEventListener("message", (event) => {
    const message = JSON.parse(String(event.data));
    if (message.type === "words") words = message.words;
    else if (message.type === "view") show(message);
    else say(message.type === "preview" ? "preview" : "notice", message.text);
  });
  opened.addEventListener("close", () => {
    say("notice", words.offline ?? "…");
    setTimeout(connect, 1000);
  });
}

// A phone that slept may hold a dead socket. Greeting finds that out, and catches up if it is alive.
document.addEventListener("visibilitychange", greet);
connect();
