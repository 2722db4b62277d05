import assert from "node:assert/strict";
import { test } from "node:test";
import { VariantChess } from "plansza/variants";
import { SCALE, picker, played, refused } from "./support.js";

test("the published counts hold", () => {
  for (const [variant, fen, depth, nodes] of [
    ["crazyhouse", "2k5/8/8/8/8/8/8/4K3[PNBRQpnbrq] w - -", 2, 75353],
    ["atomic", undefined, 4, 197326],
    ["antichess", undefined, 4, 153299],
    ["three-check", "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 1+1", 3, 97848],
    ["horde", undefined, 4, 23310],
    ["racing-kings", undefined, 4, 296242],
  ]) {
    assert.equal(new VariantChess(variant, { fen }).perft(depth), nodes, variant);
  }
});

test("a captured piece goes to the pocket, and is dropped", () => {
  const house = played(new VariantChess("crazyhouse"), "e4 d5 exd5 Qxd5");
  assert.deepEqual(house.pocket("w"), { p: 1, n: 0, b: 0, r: 0, q: 0 });
  refused(house, "not-in-pocket", () => house.move("N@e4"));
  const drop = house.move("@e4");
  assert.deepEqual([drop.san, drop.piece, drop.from, drop.to, drop.isDrop()], ["P@e4", "p", "e4", "e4", true]);
  assert.deepEqual(
    [house.get("e4"), house.board().flat().length, house.moveNumber()],
    [{ type: "p", color: "w" }, 64, 3],
  );
});

test("the third check wins", () => {
  const game = played(new VariantChess("three-check"), "e4 e5 Bc4 Nc6 Bxf7 Kxf7 Qh5 Ke7");
  assert.deepEqual([game.checksGiven("w"), game.moveNumber(), game.isGameOver()], [2, 5, false]);
  game.move("Qxe5");
  assert.deepEqual([game.outcome().winner, game.outcome().code, game.moves()], ["w", "variant-end", []]);
  refused(game, "unknown-name", () => new VariantChess("bughouse"));
});

test("games of every variant come back from PGN and saves", async () => {
  assert.equal(VariantChess.variants.length, 7);
  for (const variant of VariantChess.variants) {
    for (let seed = 0; seed < 3 * SCALE; seed++) {
      const [game, pick] = [new VariantChess(variant), picker(seed)];
      while (!game.isGameOver()) game.move(pick(game.moves({ verbose: seed % 2 === 0 })));
      const [read, opened] = [new VariantChess("horde"), new VariantChess("atomic", { rules: "casual" })];
      read.loadPgn(game.pgn());
      await opened.loadSave(await game.save());
      for (const back of [read, opened]) {
        assert.deepEqual(
          [back.variant, back.rules, back.fen(), back.outcome()],
          [variant, "fide", game.fen(), game.outcome()],
        );
      }
    }
  }
});
