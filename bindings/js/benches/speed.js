// Times the package against chess.js, in interleaved rounds: node benches/speed.js [GAMES.pgn]

import { readFileSync } from "node:fs";
import { Chess as Theirs } from "chess.js";
import { Chess as Ours } from "plansza";

const ROUNDS = 7;
const SECONDS = 0.4;

/** @typedef {(Chess: typeof Ours, round: number) => number} Workload Does some work, and says how much. */

/** @type {(Chess: typeof Ours, seed: number) => Ours} */
function randomGame(Chess, seed) {
  const chess = new Chess();
  while (!chess.isGameOver()) {
    const moves = chess.moves();
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    chess.move(moves[Math.floor((seed / 2 ** 32) * moves.length)]);
    plies++;
  }
  return chess;
}
let plies = 0;

const file = process.argv[2];
const records = file
  ? Ours.splitPgn(readFileSync(file, "utf8"))
  : Array.from({ length: 50 }, (_, seed) => randomGame(Ours, seed).pgn());
const fens = records.slice(0, 50).flatMap((record) => {
  const chess = new Ours();
  chess.loadPgn(record);
  return chess.history({ verbose: true }).map((move) => move.before);
});

/** @type {Record<string, Workload>} */
const WORKLOADS = {
  "Moves in random games": (Chess, round) => {
    plies = 0;
    randomGame(Chess, round);
    return plies;
  },
  "Verbose moves from a FEN": (Chess, round) =>
    new Chess(fens[(round * 97) % fens.length]).moves({ verbose: true }).length,
  "Bytes of PGN loaded": (Chess, round) => {
    const record = records[round % records.length];
    new Chess().loadPgn(record);
    return record.length;
  },
};

/** @type {(workload: Workload, Chess: typeof Ours) => number} */
function rate(workload, Chess) {
  const start = performance.now();
  let work = 0;
  for (let round = 0; performance.now() - start < 1000 * SECONDS; round++) work += workload(Chess, round);
  return (1000 * work) / (performance.now() - start);
}

for (const [name, workload] of Object.entries(WORKLOADS)) {
  const best = [0, 0];
  for (let round = 0; round < ROUNDS; round++) {
    [Ours, /** @type {typeof Ours} */ (/** @type {unknown} */ (Theirs))].forEach((Chess, index) => {
      best[index] = Math.max(best[index], rate(workload, Chess));
    });
  }
  const [ours, theirs] = best.map(Math.round);
  console.log(`${name}, per second: ${ours} against ${theirs}, or ${(ours / theirs).toFixed(1)}x`);
}
