// What the WebAssembly modules of every game offer.

import type { TreeBuilder } from "./tree.js";

/** The moves that lead to one node, held in WebAssembly's memory. */
export interface BareLine {
  free(): void;
  replay(kept: number, plies: string): void;
}

export interface Line extends BareLine {
  rules_text(): string;
  position_text(): string;
  start_tags(): string;
  play(text: string, isPolish: boolean): string;
  is_over(): boolean;
  ending_code(): string | undefined;
  can_claim_draw(): boolean;
  outcome(result: string, termination: string, language: string): string | undefined;
  declare(what: string, loser: string, language: string): string;
  game_over(language: string): Error;
  perft(depth: number): number;
}

export interface Writer {
  free(): void;
  tag(name: string, value: string): void;
  play(parent: number, text: string): void;
  comment(text: string, isBefore: boolean): void;
  nag(nag: number): void;
  finish(): string;
}

export interface Core {
  Line: new (rules: string, start: string | undefined, language: string) => Line;
  Writer: new (rules: string, start: string) => Writer;
  clean_tag(rules: string, name: string, value: string): string;
  split_records(text: string): string[];
  read_record(
    text: string,
    rules: string,
    insists: boolean,
    isLenient: boolean,
    language: string,
    tree: TreeBuilder<unknown>,
  ): void;
}

export interface ExtraLine extends BareLine {
  choose(level: number, seed: number, nodes?: number, depth?: number, milliseconds?: number): string | undefined;
  save(result: string, termination: string): string;
}

export interface Extras {
  Line: new (rules: string, start: string | undefined, language: string) => ExtraLine;
  open_save(text: string, tree: TreeBuilder<unknown>): void;
  review(text: string, rules: string, nodes: number, language: string, tree: TreeBuilder<unknown>): number;
}

/** All that tells one game from another. */
export interface Kit<Move> {
  core(): Core;
  extras(): Promise<Extras>;
  /** A move from its fields, of which the last is the position after it. */
  moveOf(fields: string[], before: string): Move;
  /** The text by which WebAssembly plays a move again. */
  textOf(fields: string[]): string;
  /** Whether a game may go on after a draw, or after the result of its record. */
  playsOn: boolean;
}

export function rows(text: string): string[] {
  return text ? text.split("\n") : [];
}

export function table(text: string): string[][] {
  return rows(text).map((row) => row.split("\t"));
}

/** Uses a value in WebAssembly's memory, and frees it whatever happens. */
export function using<T extends { free(): void }, R>(value: T, use: (value: T) => R): R {
  try {
    return use(value);
  } finally {
    value.free();
  }
}
