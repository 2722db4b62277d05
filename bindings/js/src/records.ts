// A game's tags and tree as the text of a record.

import { LONGEST_RECORD, integer, text } from "./arguments.js";
import { type Core, using } from "./modules.js";
import type { GameNode } from "./tree.js";

export type Tags = Map<string, string>;

/** Whether a tag says where a game starts, or under which rules. */
export function isStartTag(name: string): boolean {
  return /^(fen|setup|variant|ruleset)$/i.test(name);
}

/** A record without moves. */
export function emptyRecord(tags: Tags): string {
  const write = ([name, value]: [string, string]): string => `[${name} "${value.replace(/["\\]/g, "\\$&")}"]\n`;
  return `${Array.from(tags, write).join("")}\n*`;
}

export function writeRecord<Move>(
  core: Core,
  rules: string,
  startTags: Tags,
  tags: Tags,
  root: GameNode<Move>,
): string {
  return using(new core.Writer(rules, emptyRecord(startTags)), (writer) => {
    for (const [name, value] of tags) writer.tag(name, value);
    const waiting: [number, GameNode<Move>][] = [[0, root]];
    for (let number = 0, next; (next = waiting.pop()); number++) {
      const [parent, node] = next;
      if (node !== root) writer.play(parent, node.text);
      for (const comment of node.commentsBefore) writer.comment(text(comment, "comment", LONGEST_RECORD), true);
      for (const comment of node.comments) writer.comment(text(comment, "comment", LONGEST_RECORD), false);
      for (const nag of node.nags) writer.nag(integer(nag, "NAG", 0, 255));
      for (const child of [...node.children].reverse()) waiting.push([number, child]);
    }
    return writer.finish();
  });
}
