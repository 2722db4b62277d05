// The computer thinks here, so that the page never waits for it.

import type { Language } from "plansza";
import { type Kind, type Node, type Side, type Table, lineFrom, openBox } from "./games/table";

export interface Request {
  kind: Kind;
  rules: string;
  record: string;
  language: Language;
  /** The level at which to choose a turn. Without one, the game is reviewed. */
  level?: number;
}

export interface Answer {
  /** The turn that was chosen, or the record with its review. */
  text: string;
  /** What a review has found. */
  faults: { side: Side; nag: number }[];
}

export type Reply = Answer | { error: string };

const THINKING_TIME = 1000;

async function answer({ kind, rules, record, language, level }: Request): Promise<Answer> {
  const box = await openBox(kind);
  const read = (): Table => box.read(record, language, rules);
  const table = read();
  if (level) return { text: (await table.game.bestMove({ level, time: THINKING_TIME })) ?? "", faults: [] };

  // A review leaves a record's own signs in place, so its findings are counted on a copy without them.
  const bare = mainLine(table).some((node) => node.nags.length) ? read() : table;
  for (const node of mainLine(bare)) node.nags = [];
  for (const { game } of new Set([table, bare])) await game.review();
  const faults = mainLine(bare).flatMap((node) => node.nags.map((nag) => ({ side: bare.played(node).side, nag })));
  return { text: table.record(), faults };
}

function mainLine({ game }: Table): Node[] {
  return lineFrom(game.root.children[0]);
}

onmessage = ({ data }: MessageEvent<Request>) => {
  const reply = (message: Reply): void => postMessage(message);
  answer(data).then(reply, (error) => reply({ error: String(error) }));
};
