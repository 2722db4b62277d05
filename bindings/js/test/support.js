import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { PlanszaError } from "plansza";

export const SCALE = Number(process.env.PLANSZA_TEST_SCALE ?? 1);

/** Gives a function that picks from a list, in an order that the seed fixes. */
export function picker(seed) {
  return (list) => {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    return list[Math.floor((seed / 2 ** 32) * list.length)];
  };
}

export function played(game, moves) {
  for (const move of moves.split(" ")) game.move(move);
  return game;
}

/** Checks that a call is refused with a code and changes nothing, and gives the error. */
export function refused(game, code, call) {
  const look = () => [game.node, game.rules, game.getHeaders(), game.root.end(), game.node.children.length];
  const before = look();
  let error;
  assert.throws(call, (thrown) => (error = thrown) instanceof PlanszaError);
  assert.equal(error.code, code, error.message);
  look().forEach((value, index) => assert.deepEqual(value, before[index]));
  return error;
}

/** A record's moves, without its tags and line breaks. */
export function movetext(record) {
  return record.slice(record.indexOf("\n\n") + 2).replaceAll("\n", " ");
}

/** A file that the crate wrote, and that its own tests hold it to. */
export function golden(name) {
  return readFileSync(new URL(`../../../tests/golden/${name}`, import.meta.url), "utf8");
}
