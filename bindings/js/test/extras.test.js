// The opponent and the saves.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Chess, Morris } from "plansza";
import { VariantChess } from "plansza/variants";
import { golden, movetext, played } from "./support.js";

test("the opponent finds a win in every game", async () => {
  assert.equal(await new Chess("kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1").bestMove({ depth: 4 }), "Ra6");
  assert.match(
    await new Morris({ position: "WW./.../.../....W./.../B.B/B.. w 0 0 0 30" }).bestMove({ time: 50 }),
    /^f4-g7x/,
  );
  const hill = new VariantChess("king-of-the-hill", { fen: "7k/8/8/8/8/2K5/8/8 w - - 0 1" });
  assert.equal(await hill.bestMove({ nodes: 1000 }), "Kd4#");
});

test("a seed fixes the game, and a higher level wins it", async () => {
  const play = async () => {
    const mill = new Morris();
    while (!mill.isGameOver())
      mill.move(await mill.bestMove({ level: mill.turn() === "dark" ? 1 : 8, nodes: 3000, seed: 1 }));
    assert.deepEqual([await mill.bestMove(), mill.outcome().winner], [null, "light"]);
    return mill.history();
  };
  assert.deepEqual(await play(), await play());
});

test("the opponent answers for the position of the call, and refuses bad options", async () => {
  const chess = played(new Chess(), "f3 e5 g4");
  const thinking = chess.bestMove({ depth: 2 });
  chess.reset();
  assert.equal(await thinking, "Qh4#");
  for (const options of [3, { level: 11 }, { level: 257 }, { time: NaN }, { nodes: -1 }, { depth: 0 }, { seed: "1" }]) {
    await assert.rejects(chess.bestMove(options), { code: "bad-argument" });
  }
});

test("a review marks a blunder, and keeps all else", async () => {
  const chess = played(new Chess(undefined, { language: "pl" }), "e4 e5 Qh5 Nc6 Bc4 Nf6");
  chess.setComment("Mine");
  chess.resign("b");
  assert.ok((await chess.review({ nodes: 10000 })) >= 1);
  assert.deepEqual([chess.node.nags, chess.node.comments[0], chess.node.parent.children.length], [[4], "Mine", 2]);
  assert.match(movetext(chess.pgn()), /Nf6 \$4 \{Mine\} \{Poważny błąd/);
  assert.deepEqual([chess.isGameOver(), chess.outcome().code], [true, "resignation"]);
});

test("the crate's saves open, and are written back as they were", async () => {
  const { referees } = JSON.parse(golden("formats/samples.json"));
  const names = ["saved-chess-mate", "saved-chess960-resignation", "saved-chess-aborted", "any-chess"];
  for (const [game, saved] of [
    ...names.map((name) => [new Chess(), golden(`${name}.json`)]),
    ...["crazyhouse", "antichess", "three-check"].map((name) => [
      new VariantChess("horde"),
      golden(`any-${name}.json`),
    ]),
    [new Morris(), JSON.stringify(referees[2])],
  ]) {
    await game.loadSave(`\ufeff${saved}`);
    assert.deepEqual(JSON.parse(await game.save()), JSON.parse(saved));
  }
  const mill = new Morris();
  await mill.loadSave(JSON.stringify(referees[1]));
  assert.deepEqual([mill.rules, mill.turns().at(-1), mill.outcome().code], ["six", "e5xa1", "resignation"]);
});

test("a bad save changes nothing, and a null move cannot be saved", async () => {
  const chess = played(new Chess(), "e4 --");
  const forged = golden("saved-chess-mate.json").replace("g2g4", "g2g5");
  for (const saved of ["", "{}", forged, await new Morris().save()]) {
    await assert.rejects(chess.loadSave(saved), { code: "bad-save" });
  }
  await assert.rejects(new Morris().loadSave(await new Chess().save()), /rules of `chess`, not of `morris`/);
  await assert.rejects(chess.loadSave(await new Morris().save()), /rules of `morris`, not of `chess`/);
  assert.deepEqual(chess.history(), ["e4", "--"]);
  await assert.rejects(chess.save(), { code: "null-move" });
});
