import assert from "node:assert/strict";
import { test } from "node:test";
import { Chess } from "plansza";
import { picker } from "./support.js";

const memories = [];
const { Instance } = WebAssembly;
WebAssembly.Instance = class extends Instance {
  constructor(...parts) {
    super(...parts);
    memories.push(this.exports.memory);
  }
};

test("a loop that never yields does not fill WebAssembly's memory", () => {
  const work = (rounds) => {
    for (let round = 0; round < rounds; round++) {
      const chess = new Chess();
      chess.loadPgn("1. e4 e5 (1... c5) {A comment}");
      chess.move("Nf3");
      if (round % 10 === 0) assert.throws(() => chess.loadPgn(chess.pgn().replace("Nf3", "Nf4")));
    }
    return memories[0].buffer.byteLength;
  };
  const early = work(2000);
  assert.ok(work(30000) <= early + 65536);
});

test("more games than WebAssembly holds can be played in turn", () => {
  const start = (_, seed) => [new Chess(), picker(seed)];
  const step = ([chess, pick]) => chess.isGameOver() || chess.move(pick(chess.moves()));
  const inTurn = Array.from({ length: 600 }, start);
  for (let ply = 0; ply < 30; ply++) inTurn.forEach(step);
  inTurn.forEach(([chess], seed) => {
    const alone = start(null, seed);
    for (let ply = 0; ply < 30; ply++) step(alone);
    assert.equal(chess.fen(), alone[0].fen());
  });

  const repeating = new Chess();
  for (const san of "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8".split(" ")) {
    repeating.move(san);
    Array.from({ length: 300 }, start);
  }
  assert.ok(repeating.isThreefoldRepetition());
});
