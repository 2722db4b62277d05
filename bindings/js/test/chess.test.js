import assert from "node:assert/strict";
import { test } from "node:test";
import { effect, reactive } from "@vue/reactivity";
import { Chess } from "plansza";
import { movetext, played, refused } from "./support.js";

function loaded(pgn, options) {
  const chess = new Chess();
  chess.loadPgn(pgn, options);
  return chess;
}

test("Chess960 has the published counts, starts and castling", () => {
  assert.equal(new Chess("bqnb1rkr/pp3ppp/3ppn2/2p5/5P2/P2P4/NPP1P1PP/BQ1BNRKR w HFhf - 2 9").perft(4), 326672);
  assert.equal(Chess.chess960(0).fen(), "bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w HFhf - 0 1");

  const chess = new Chess("1r2k1r1/8/8/8/8/8/8/1R2K1R1 w KQkq - 0 1", { chess960: true });
  const castling = chess.move({ from: "e1", to: "b1" });
  assert.deepEqual([castling.san, castling.captured, castling.isQueensideCastle()], ["O-O-O", undefined, true]);
  assert.equal(chess.fen(), "1r2k1r1/8/8/8/8/8/8/2KR2R1 b gb - 1 1");
  assert.deepEqual(chess.getCastlingRights("b"), { k: true, q: true });
  assert.equal(chess.getHeaders().Variant, "Chess960");
  assert.equal(loaded(chess.pgn()).fen(), chess.fen());
});

test("variations, comments and signs survive loading", () => {
  const moves = "{Intro} 1. e4 $1 {A} {B} 1... e5 ({Or} 1... c5 2. Nf3 (2. c3 --)) (1... e5 2. f4) 1-0";
  const chess = loaded(`[White "A \\"B\\" \\\\"]\n[Variant "Standard"]\n\n${moves}`);
  assert.equal(movetext(chess.pgn()), moves);
  assert.deepEqual([chess.getHeaders().White, chess.getHeaders().Variant], ['A "B" \\', "Standard"]);
  assert.equal(loaded(chess.pgn()).pgn(), chess.pgn());

  const [e4] = chess.root.children;
  assert.deepEqual([e4.nags, e4.comments, e4.children.map((it) => it.move.san)], [[1], ["A", "B"], ["e5", "c5", "e5"]]);
  chess.goTo(e4.children[1].end());
  assert.deepEqual([chess.history(), chess.moves().includes("Nc6")], [["e4", "c5", "Nf3"], true]);
});

test("a move before the end starts a variation, which can be promoted and removed", () => {
  const chess = loaded("1. e4 e5 2. Nf3");
  assert.deepEqual([chess.back().san, chess.back().san], ["Nf3", "e5"]);
  played(chess, "c5 c3");
  assert.equal(movetext(chess.pgn()), "1. e4 e5 (1... c5 2. c3) 2. Nf3 *");
  chess.promoteVariation();
  assert.equal(movetext(chess.pgn()), "1. e4 c5 (1... e5 2. Nf3) 2. c3 *");
  const c3 = chess.node;
  chess.removeVariation(c3.parent);
  assert.deepEqual([movetext(chess.pgn()), chess.history()], ["1. e4 e5 2. Nf3 *", ["e4"]]);
  assert.deepEqual([chess.forward().san, chess.forward().san, chess.forward()], ["e5", "Nf3", null]);
  for (const node of [c3, new Chess().root, {}]) refused(chess, "removed-node", () => chess.goTo(node));
});

test("a search by move and undo leaves the game as it was", () => {
  const chess = loaded("1. e4 (1. d4 d5) e5 1-0");
  const before = chess.pgn();
  const count = (depth) =>
    chess.moves().reduce((sum, move) => {
      chess.move(move);
      sum += depth > 1 ? count(depth - 1) : 1;
      chess.undo();
      return sum;
    }, 0);
  chess.goTo(chess.root);
  assert.deepEqual([count(3), chess.pgn()], [8902, before]);
});

test("a refusal says why, in either language, and names the squares", () => {
  const chess = new Chess("4r2k/8/8/8/8/8/4N3/4K3 w - - 0 1");
  const pinned = refused(chess, "pinned", () => chess.move({ from: "e2", to: "c3" }));
  assert.deepEqual([pinned.name, pinned.squares], ["PlanszaError", ["e2", "e8"]]);
  assert.match(pinned.message, /pinned/);
  chess.language = "pl";
  assert.match(refused(chess, "pinned", () => chess.move("Nc3")).message, /związan/);
  assert.match(refused(chess, "bad-record", () => chess.loadPgn("1. e4\ne4")).message, /^Wiersz 2, kolumna 1 \(e4\)/);

  chess.load("k7/4P3/8/8/8/8/8/KN3N2 w - - 0 1");
  refused(chess, "ambiguous", () => chess.move("Nd2"));
  refused(chess, "promotion-missing", () => chess.move({ from: "e7", to: "e8" }));
  refused(chess, "unreadable", () => chess.move("b1d2", { strict: true }));
  assert.equal(chess.move("e8=Q", { strict: true }).san, "e8=Q+");
  refused(chess, "null-move", () => chess.move(null));
});

test("bad input of any kind is refused, and changes nothing", () => {
  const chess = loaded('[White "A"]\n\n1. e4 e5');
  for (const [code, call] of [
    ["unreadable", () => chess.move("")],
    ["unreadable", () => chess.move("\ud800")],
    ["bad-argument", () => chess.move(undefined)],
    ["bad-argument", () => chess.move(7)],
    ["bad-argument", () => chess.move({ from: "g1", to: "f9" })],
    ["bad-argument", () => chess.move("e".repeat(1 << 20))],
    ["bad-argument", () => chess.moves("e2")],
    ["bad-argument", () => chess.loadPgn(Buffer.from("1. e4"))],
    ["bad-argument", () => chess.perft(-1)],
    ["bad-argument", () => chess.history(null)],
    ["bad-argument", () => chess.pgn(null)],
    ["bad-argument", () => chess.clear(null)],
    ["bad-argument", () => chess.findPiece()],
    ["bad-argument", () => chess.setCastlingRights("w")],
    ["bad-argument", () => chess.loadPgn("1. e4", { newlineChar: "(" })],
    ["bad-argument", () => chess.loadPgn('[White "B"]|1. e4', { newlineChar: "|" })],
    ["bad-argument", () => chess.header("White", "B", "WhiteElo", {})],
    ["bad-argument", () => (chess.node.comments = "Good")],
    ["bad-argument", () => (chess.node.nags = 1)],
    ["bad-argument", () => chess.resign("white")],
    ["bad-argument", () => (chess.language = "de")],
    ["bad-argument", () => Chess.chess960(960)],
    ["unknown-name", () => new Chess(undefined, { rules: "blitz" })],
    ["bad-position", () => chess.load("8/8/8/8/8/8/8/8 w - - 0 1")],
    ["bad-position", () => chess.load("nonsense", { skipValidation: true })],
    ["bad-record", () => chess.loadPgn("1. e4 e5 2. Ke3")],
    ["bad-record", () => chess.loadPgn("1. e4 (1. d4")],
    ["bad-record", () => chess.loadPgn('[Variant "Atomic"]\n\n1. e4 *')],
    ["no-game", () => chess.loadPgn("")],
    ["several-games", () => chess.loadPgn("1. e4 1-0\n\n1. d4 0-1")],
    ["bad-edit", () => chess.setHeader('A"]', "B")],
    ["bad-edit", () => chess.setHeader("Result", "won")],
    ["bad-edit", () => chess.setHeader("FEN", "7k/8/8/8/8/8/8/KR6 w - - 0 1")],
  ]) {
    assert.doesNotMatch(refused(chess, code, call).message, /into_variant_game|::/);
  }
});

test("PGN is read as people save it", () => {
  const clean = loaded('[White "Żółw"]\n\n1. e4 e5 2. Nf3 1-0').pgn();
  for (const pgn of ['\ufeff[White "Żółw"]\r\n\r\n1.e4 e5\r\n2.Sf3 1–0\r\n', "[White “Żółw”]\n1 e4, e5 2 ♘f3 1:0"]) {
    assert.equal(loaded(pgn).pgn(), clean);
  }
  assert.deepEqual(loaded("1. e4 ) e5", { lenient: true }).history(), ["e4", "e5"]);
  const games = ['[White "Żółw"]\n\n1. e4 1-0', '[White "B"]\n\n1. e5 *', "1. d4 0-1"];
  assert.deepEqual(Chess.splitPgn(`\ufeff${games.join("\n\n")}\n`), games);
  assert.deepEqual(Chess.splitPgn(""), []);
});

test("users' text stays text in PGN", () => {
  const chess = played(new Chess(), "e4");
  chess.setHeader("White", 'A"]\n[Black "B');
  chess.setComment("} 1... e5 {\t\u001e");
  const back = loaded(chess.pgn());
  assert.deepEqual([back.history(), back.getHeaders().Black, back.getComment()], [["e4"], "?", ") 1... e5 {"]);
});

test("a board passes through positions that cannot be played", () => {
  const chess = played(new Chess(), "e4");
  chess.setHeader("White", "A");
  chess.remove("e8");
  assert.deepEqual([chess.history(), chess.getHeaders().White, chess.get("e4").type], [[], "A", "p"]);
  refused(chess, "bad-position", () => chess.moves());
  refused(chess, "bad-position", () => chess.pgn());
  assert.equal(chess.put(chess.get("e3"), "e5"), false);
  chess.setTurn("w");
  chess.put({ type: "k", color: "b" }, "e6");
  assert.equal(chess.move("Qg4").after, "rnbq1bnr/pppppppp/4k3/8/4P1Q1/8/PPPP1PPP/RNB1KBNR b KQ - 1 1");
});

test("a resignation ends the game until it is taken back", () => {
  const chess = played(new Chess(), "e4");
  chess.resign();
  assert.deepEqual(chess.outcome(), { winner: "w", code: "resignation", message: "White wins: Black resigned" });
  assert.deepEqual([chess.isGameOver(), chess.isDraw(), chess.moves()], [true, false, []]);
  refused(chess, "game-over", () => chess.move("e5"));
  refused(chess, "game-over", () => chess.agreeDraw());
  assert.deepEqual(loaded(chess.pgn()).outcome(), chess.outcome());
  chess.back();
  assert.equal(chess.outcome(), null);
  refused(chess, "bad-edit", () => chess.resign());
  chess.forward();
  chess.resume();
  played(chess, "e5").agreeDraw();
  assert.ok(chess.isDraw());
  chess.undo();
  assert.equal(chess.pgn(), played(new Chess(), "e4").pgn());
});

test("a resignation belongs to the main line", () => {
  const chess = loaded("1. e4 e5 (1... c5) 2. Nf3");
  chess.resign();
  chess.promoteVariation(chess.root.children[0].children[1]);
  assert.equal(movetext(chess.pgn()), "1. e4 c5 (1... e5 2. Nf3) *");
});

test("the opponent's null for a finished game is not played as a null move", async () => {
  const stalemate = new Chess("7k/5Q2/6K1/8/8/8/8/8 b - - 0 1");
  const none = await stalemate.bestMove();
  refused(stalemate, "game-over", () => stalemate.move(none));
});

test("a move is the caller's own copy, and a header may be a number", () => {
  const chess = new Chess();
  chess.move("Nf3").san = "Sf3";
  chess.history({ verbose: true })[0].san = "Sf3";
  assert.deepEqual([chess.history(), chess.setHeader("WhiteElo", 1500).WhiteElo], [["Nf3"], "1500"]);
});

test("a game can be Vue's reactive state", () => {
  const [chess, shown] = [reactive(loaded("1. e4 e5 (1... c5)")), []];
  effect(() => shown.push(`${chess.history().join(" ")}: ${chess.moves().length}`));
  chess.goTo(chess.root.children[0].children[1]);
  assert.equal(shown.at(-1), "e4 c5: 30");
  chess.promoteVariation();
  chess.move("Nf3");
  assert.equal(shown.at(-1), "e4 c5 Nf3: 22");
  chess.undo();
  assert.deepEqual([shown.at(-1), movetext(chess.pgn())], ["e4 c5: 30", "1. e4 c5 (1... e5) *"]);
});

test("the endings follow the rules", () => {
  const fide = played(new Chess(undefined, { rules: "fide" }), "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1");
  refused(fide, "no-claim", () => fide.claimDraw());
  fide.move("Ng8");
  assert.deepEqual([fide.isGameOver(), fide.canClaimDraw()], [false, true]);
  fide.claimDraw();
  assert.deepEqual([fide.isDraw(), fide.outcome().code], [true, "repetition"]);

  const flagged = new Chess("7k/8/8/8/8/8/8/KQ6 w - - 0 1");
  flagged.timeOut("w");
  assert.deepEqual([flagged.outcome().code, flagged.isDraw()], ["timeout", true]);
  assert.equal(new Chess("4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/4K3 w - - 0 1").outcome().code, "dead-position");
  assert.equal(movetext(played(new Chess(), "f3 e5 g4 Qh4").pgn()), "1. f3 e5 2. g4 Qh4# 0-1");
});

test("variations may nest thousands deep", () => {
  const chess = new Chess();
  for (let ply = 0; ply < 8000; ply++) {
    chess.move(ply % 2 ? "a6" : "a3");
    chess.back();
    chess.move(["Nf3", "Nf6", "Ng1", "Ng8"][ply % 4]);
  }
  let node = loaded(chess.pgn()).root;
  while (node.children[1]) node = node.children[1];
  assert.equal(node.position, chess.fen());
});
