// Every name that we share with chess.js must give what it gives.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import * as theirs from "chess.js";
import * as ours from "plansza";
import { SCALE, picker } from "./support.js";

const STARTS = [
  ours.DEFAULT_POSITION,
  "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1",
  "r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1",
  "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1",
  "4k3/pppppppp/8/P1P1P1P1/8/8/8/4K3 b - - 0 1",
  "7k/8/8/8/8/8/8/KQ6 w - - 80 90",
];
const QUERIES = [
  ...["fen", "turn", "moveNumber", "board", "ascii", "isCheck", "inCheck", "isCheckmate", "isStalemate"],
  ...["isInsufficientMaterial", "isThreefoldRepetition", "isDrawByFiftyMoves"],
];
const KINDS = ["isCapture", "isPromotion", "isEnPassant", "isKingsideCastle", "isQueensideCastle", "isBigPawn"];

/** Leaves out the fields that chess.js sets to `undefined`. */
const plain = (move) => move && { ...JSON.parse(JSON.stringify(move)), kinds: KINDS.map((kind) => move[kind]()) };
const sorted = (list) => list.map((it) => JSON.stringify(it, Object.keys(it).sort())).sort();

function agree(pair, ask) {
  const [own, other] = pair.map(ask);
  assert.deepEqual(own, other, `${ask} in ${pair[1].fen()}`);
  return own;
}

function compare(pair, pick) {
  const [square, piece, color] = [pick(ours.SQUARES), pick([..."pnbrqk"]), pick(["w", "b"])];
  for (const query of QUERIES) agree(pair, (it) => it[query]());
  if (pair[0].outcome()?.code !== "dead-position") agree(pair, (it) => [it.isDraw(), it.isGameOver()]);
  agree(pair, (it) => [it.get(square), it.findPiece({ type: piece, color }), it.getCastlingRights(color)]);
  agree(pair, (it) => [it.attackers(square), it.attackers(square, color), it.isAttacked(square, color)]);
  agree(pair, (it) => it.moves({ piece }).sort());
  // With `square`, chess.js writes Nb3 even if two knights can go there, so its whole list is the judge.
  const fromSquare = pair[1].moves({ verbose: true }).filter((move) => move.from === square);
  assert.deepEqual(pair[0].moves({ square }).sort(), fromSquare.map((move) => move.san).sort());
}

test("random games agree at every move, through take-backs and on past draws", () => {
  const seen = new Set();
  for (let seed = 0; seed < 18 * SCALE; seed++) {
    const [pick, fen] = [picker(seed), STARTS[seed % STARTS.length]];
    const pair = [new ours.Chess(fen), new theirs.Chess(fen)];
    for (let ply = 0; ply < 200; ply++) {
      compare(pair, pick);
      agree(pair, (it) => it.moves().sort());
      agree(pair, (it) => sorted(it.moves({ verbose: true }).map(plain)));
      const moves = pair[0].moves({ verbose: true });
      const rare = moves.filter((move) => /[ekqp]/.test(move.flags) || move.san.endsWith("#"));
      const move = pick(rare.length && pick([true, false]) ? rare : moves);
      if (!move) break;
      const { san, lan, from, to, promotion = "q" } = move;
      const spelling = pick([san, lan, { from, to, promotion }]);
      seen.add(agree(pair, (it) => plain(it.move(spelling))).flags);
      if (pick([1, 2, 3, 4, 5, 6]) === 1) agree(pair, (it) => plain(it.undo()));
    }
    for (const query of QUERIES) if (pair[0][query]() === true) seen.add(query);
    agree(pair, (it) => [it.history(), it.history({ verbose: true }).map(plain)]);

    const swapped = [new ours.Chess(), new theirs.Chess()];
    swapped.forEach((it, index) => it.loadPgn(pair[1 - index].pgn()));
    for (const it of swapped) assert.deepEqual([it.fen(), it.history()], [pair[1].fen(), pair[1].history()]);
  }
  for (const wanted of ["n", "b", "c", "e", "k", "q", "np", "cp", "isCheckmate", "isDrawByFiftyMoves"]) {
    assert.ok(seen.has(wanted), `no game had ${wanted}`);
  }
});

test("a repetition draws, and play goes on", () => {
  const pair = [new ours.Chess(), new theirs.Chess()];
  const draws = "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8 e4".split(" ").map((san) => {
    agree(pair, (it) => plain(it.move(san)));
    compare(pair, picker(0));
    return pair[0].isDraw();
  });
  assert.deepEqual(draws.slice(6), [false, true, false]);
});

test("a board is edited alike", () => {
  for (let seed = 0; seed < 30 * SCALE; seed++) {
    const [pick, pair] = [picker(seed), [new ours.Chess(STARTS[1]), new theirs.Chess(STARTS[1])]];
    if (seed % 2) pair.forEach((it) => it.clear());
    for (let edit = 0; edit < 30; edit++) {
      const [square, color] = [pick([...ours.SQUARES, "a1", "h1", "e1", "e8", "z9"]), pick(["w", "b"])];
      const [type, rights] = [pick([..."pnbrrqkkx"]), { [pick(["k", "q"])]: pick([true, false]) }];
      const edits = [(it) => it.put({ type, color }, square), (it) => it.remove(square)];
      agree(pair, pick([...edits, (it) => it.setCastlingRights(color, rights)]));
      agree(pair, (it) => [it.fen(), it.board(), it.getCastlingRights(color), it.squareColor(square)]);
    }
  }
});

test("null moves, headers, comments and constants agree", () => {
  const pair = [new ours.Chess(STARTS[1]), new theirs.Chess(STARTS[1])];
  for (const step of [
    (it) => it.getHeaders(),
    (it) => [it.setHeader("White", "Tal"), it.setHeader("Opening", "None")],
    (it) => [it.removeHeader("White"), it.removeHeader("Opening"), it.removeHeader("Other"), it.getHeaders()],
    (it) => [it.setComment("Start"), it.move("O-O").san, it.getComment(), it.setComment("Safe"), it.getComment()],
    (it) => [it.setTurn("b"), it.setTurn("w"), it.turn(), it.history(), it.move(null).san, it.undo().san],
    (it) => [it.getComments(), it.undo().san, it.removeComment(), it.removeComments(), it.getComments()],
    (it) => [it.setHeader("Black", "Fischer"), it.load(STARTS[0], { preserveHeaders: true }), it.getHeaders().Black],
    (it) => [it.reset(), it.getHeaders(), it.undo(), it.perft(3)],
    (it) => [it.loadPgn('[White "A"]\n[Result "1-0"]\n\n1. e4 {Best} e5 1-0'), it.getHeaders(), it.getComments()],
    (it) => [it.isGameOver(), it.move("Nf3").san, it.undo().san, it.undo().san, it.getHeaders().Result],
    (it) => [it.loadPgn('[White "B"]<br><br>1. d4 d5', { newlineChar: "<br>" }), it.history()],
  ]) {
    agree(pair, step);
  }
  for (const name of Object.keys(theirs).filter((it) => it === it.toUpperCase())) {
    assert.deepEqual(ours[name], theirs[name], name);
  }
  for (const fen of [...STARTS, "", "8/8/8/8/8/8/8/8 w - - 0 1", "P3k3/8/8/8/8/8/8/4K3 w - - 0 1", "k7/9 w"]) {
    assert.equal(ours.validateFen(fen).ok, theirs.validateFen(fen).ok, fen);
  }
});

const data = process.env.PLANSZA_TEST_DATA;
test("games from Lichess load alike", { skip: !data && "PLANSZA_TEST_DATA is not set" }, () => {
  const games = ours.Chess.splitPgn(readFileSync(`${data}/chess/pgn/lichess/lichess_db_1000k.pgn`, "utf8"));
  // The file is cut off in its last game.
  for (const pgn of games.slice(0, Math.min(100 * SCALE, games.length - 1))) {
    const pair = [new ours.Chess(), new theirs.Chess()];
    // chess.js cannot read two comments in a row.
    agree(pair, (it) => [
      it.loadPgn(pgn.replaceAll("} {", "")),
      it.fen(),
      it.history(),
      it.getHeaders(),
      it.isGameOver(),
    ]);
  }
});
