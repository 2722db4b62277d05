// The computer thinks here, so that the page never waits for it.

import type { Language } from "plansza";
import { type Kind, openBox } from "./games/table";

export interface Request {
  kind: Kind;
  rules: string;
  record: string;
  language: Language;
  /** The level at which to choose a turn. Without one, the game is reviewed. */
  level?: number;
}

/** The turn that was chosen, or the record with its review. */
export type Reply = { text: string } | { error: string };

const THINKING_TIME = 1000;

async function answer({ kind, rules, record, language, level }: Request): Promise<string> {
  const table = (await openBox(kind)).read(record, language, rules);
  if (level) return (await table.game.bestMove({ level, time: THINKING_TIME })) ?? "";
  await table.game.review();
  return table.record();
}

onmessage = ({ data }: MessageEvent<Request>) => {
  const reply = (message: Reply): void => postMessage(message);
  answer(data).then(
    (text) => reply({ text }),
    (error) => reply({ error: String(error) }),
  );
};
