// What the host sends. Members that are empty or false may be left out.

export type Tap = [id: string, value: unknown];
export type Values = Record<string, unknown>;

export interface Button {
  tap?: Tap;
  label?: string;
  caption?: string;
  figure?: string;
  result?: string;
  lit?: boolean;
  chosen?: boolean;
  seat?: number;
  icon?: string;
  picture?: string;
  chance?: number;
}

export interface Option { value: unknown; label: string; detail?: string; picture?: string }

export interface Field {
  type: string;
  name: string;
  label?: string;
  default: unknown;
  min: number;
  max: number;
  optional?: boolean;
  distinct?: boolean;
  options?: Option[];
  item: Field;
  fields: Field[];
}

export interface Cell { text?: string; detail?: string; seat?: number; style?: string; tap?: Tap }
export interface Unit { name: string; left: string; pips?: number[]; tags?: string; style?: string; tap: Tap; wound?: Tap }
export interface Segment { name: string; seat?: number; tokens?: number; letters?: string; disc?: string; chosen?: boolean; tap?: Tap }
export interface Hex { q: number; r: number; hidden?: boolean; sign?: string; segments: Segment[] }

interface Common { style?: string; seat?: number | null; title?: string; text?: string }

export interface Blocks {
  banner: Common & { stats?: Button[] };
  notice: Common & { buttons: Button[] };
  note: Common;
  buttons: Common & { buttons: Button[] };
  count: Common & { id: string; label: string; least: number; most: number; likely: number; chances: number[] };
  form: Common & { id: string; fields: Field[]; values: Values };
  table: Common & { headings: string[]; rows: Cell[][] };
  card: Common & { html?: string; rows?: { label: string; buttons: Button[] }[] };
  dice: Common & { count: number; need?: number; why: string };
  units: Common & { units: Unit[] };
  hexes: Common & { hexes: Hex[] };
  search: Common & { id: string; label: string };
  languages: Common;
}

export type Block = { [Kind in keyof Blocks]: Blocks[Kind] & { kind: Kind } }[keyof Blocks];

export interface Screen {
  revision: number;
  heard: number;
  game: string;
  round: string;
  phase: string;
  phases: number;
  phasesDone: number;
  players: { name: string; colour: string }[];
  seat: number | null;
  keys: string[];
  watches: boolean;
  isTurn: boolean;
  menu: Tap;
  tabs: Button[];
  blocks: Block[];
}

// What a block needs from the page around it.
export interface Page {
  screen: Screen;
  words: Record<string, string>;
  language: string;
  isZoomed: boolean;
  tap(tap: Tap): void;
  fillIn(id: string, value: unknown): void;
  speak(language: string): void;
  zoom(): void;
}
