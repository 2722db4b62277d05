// The game that a reload keeps. Every later release must open what this one stored.

import type { Kind, Side } from "./games/table";

const GAME = "plansza.game";
const LANGUAGE = "plansza.language";

export interface Opponent {
  side: Side;
  level: number;
}

export interface Stored {
  version: 1;
  kind: Kind;
  rules: string;
  record: string;
  /** `null` in a game against a friend. */
  computer: Opponent | null;
  isFlipped: boolean;
}

/** Throws if what is stored is no game of this version. */
export function storedGame(): Stored | undefined {
  const text = read(GAME);
  if (text === null) return undefined;
  const stored = JSON.parse(text) as Stored;
  const { version, kind, computer } = stored;
  const isOpponent =
    computer === null || (["light", "dark"].includes(computer.side) && computer.level >= 1 && computer.level <= 10);
  if (version !== 1 || !["chess", "morris"].includes(kind) || !isOpponent)
    throw new Error("Unknown form of a stored game.");
  return stored;
}

/** Says whether the browser has kept it. */
export function storeGame(stored: Stored): boolean {
  return write(GAME, JSON.stringify(stored));
}

export function storedLanguage(): string | null {
  return read(LANGUAGE);
}

export function storeLanguage(language: string): void {
  write(LANGUAGE, language);
}

export function onGameStoredElsewhere(listener: () => void): void {
  addEventListener("storage", ({ key }) => key === GAME && listener());
}

// A browser throws if its storage is turned off or full.
function read(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

function write(key: string, value: string): boolean {
  try {
    localStorage.setItem(key, value);
    return true;
  } catch {
    return false;
  }
}
