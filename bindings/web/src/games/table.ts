import type { Game, GameNode, Language, PieceSymbol } from "plansza";

export type Kind = "chess" | "morris";
export type Side = "light" | "dark";
export type Task = "move" | "check" | "placing" | "sliding" | "flying" | "take" | "giveUp" | "pass";

export interface Man {
  side: Side;
  shape: PieceSymbol | "man";
}

/** A square or a point. `x` and `y` are its centre, in hundredths of the board from the top left. */
export interface Spot {
  name: string;
  x: number;
  y: number;
  isDark?: boolean;
}

export interface Layout {
  spots: Spot[];
  /** The width of a spot. */
  size: number;
  lines: [string, string][];
}

/** A move by its spots. */
export interface Step {
  from?: string | undefined;
  to?: string | undefined;
  captured?: string | undefined;
  promotion?: string | undefined;
}

export interface Played extends Step {
  side: Side;
  text: string;
  endsTurn: boolean;
}

export type Node = GameNode<unknown>;

/** All that the page must know of one game. The rules are the package's. */
export interface Table {
  kind: Kind;
  game: Game<unknown, string>;
  rules: string;
  first: Side;
  layout: Layout;
  turn(): Side;
  task(): Task;
  men(): Map<string, Man>;
  /** The men in a side's hand in Morris, and those that it has captured in chess. */
  beside(side: Side): Man[];
  steps(): Step[];
  marks(): { check: string[]; barred: string[]; mills: string[][] };
  played(node: Node): Played;
  play(step: Step | string): void;
  resign(side: Side): void;
  record(): string;
}

export interface Box {
  ruleSets(): string[];
  create(rules: string, language: Language, isShuffled: boolean): Table;
  /** `rules` are for what the record leaves open. */
  read(record: string, language: Language, rules?: string): Table;
}

/** Loads a game's code, which is large, only when that game is wanted. */
export async function openBox(kind: Kind): Promise<Box> {
  return (kind === "chess" ? await import("./chess") : await import("./morris")).box;
}

export async function newTable(kind: Kind, rules: string, language: Language, isShuffled: boolean): Promise<Table> {
  const [table, now] = [(await openBox(kind)).create(rules, language, isShuffled), new Date()];
  const parts = [now.getFullYear(), now.getMonth() + 1, now.getDate()];
  table.game.setHeader("Date", parts.map((part) => String(part).padStart(2, "0")).join("."));
  return table;
}

export function other(side: Side): Side {
  return side === "light" ? "dark" : "light";
}

/** Groups the nodes of a line by turns. */
export function turnsOf(table: Table, nodes: Node[]): Node[][] {
  const turns: Node[][] = [];
  let turn: Node[] | undefined;
  for (const node of nodes) {
    if (!turn) turns.push((turn = []));
    turn.push(node);
    if (table.played(node).endsTurn) turn = undefined;
  }
  return turns;
}

/** A node and the rest of its line. */
export function lineFrom(first: Node | undefined): Node[] {
  const nodes = [];
  for (let node = first; node; node = node.children[0]) nodes.push(node);
  return nodes;
}
