// Whole games, played by clicks. The package, in node, chooses the person's moves and follows along.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { Chess, Morris } from "plansza";
import { DESKTOP, PHONE, launch } from "./browser.js";

const site = await launch();
after(site.close);

const stored = (page) => page.evaluate(() => JSON.parse(localStorage["plansza.game"]).record);
const spotsOf = ({ from, to, captured }) => [from, to ?? captured].filter(Boolean);

async function bestSteps(game, options) {
  const before = game.node;
  game.move(await game.bestMove(options));
  return game.node
    .path()
    .slice(before.ply)
    .map((node) => node.move);
}

test("a whole game of chess against the computer, by dragging, and its review", () =>
  site.visit(DESKTOP, async (person) => {
    const chess = new Chess();
    await person.newGame({ kind: "chess", rules: "casual", level: 1, side: "dark" });
    for (;;) {
      await person.wait();
      chess.loadPgn(await stored(person.page));
      if (chess.isGameOver()) break;
      const [move] = await bestSteps(chess, { nodes: 30_000 });
      await person.drag(move.from, move.to);
      if (move.promotion) await person.page.click(`#promotions .shape-${move.promotion}`);
      assert.ok((await person.moves()).startsWith(chess.history().join(" ")));
    }
    assert.deepEqual(
      [await person.status(), await person.moves()],
      [chess.outcome().message, chess.history().join(" ")],
    );

    await person.page.click("#review");
    await person.page.waitForSelector("#notice:not(:empty)", { timeout: 120_000 });
    assert.match(await person.notice(), /^White: .+\nBlack: .+$/);
    assert.equal(await person.status(), chess.outcome().message);
    assert.match(await person.download(), /The marks in this review are estimates/);
  }));

test("a review marks a blunder, and offers a better move", () =>
  site.visit(DESKTOP, async (person) => {
    await person.paste("chess", "1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 4. Qxf7# 1-0");
    await person.page.click("#review");
    await person.page.waitForSelector("#notice:not(:empty)");
    assert.match(await person.notice(), /Black: 1 blunder/);
    assert.match(await (await person.open()).moves(), /Nf6\?\? Qxf7#$/);
    await person.page.click(".nag-4");
    await person.page.click(".variation >> nth=-1 >> button >> nth=0");
    assert.equal(await person.page.getAttribute('#board [data-spot="h5"]', "aria-label"), "h5, white queen");
    assert.notDeepEqual(await person.marked("last"), ["f6", "g8"]);
  }));

test("a review counts its own findings, whatever signs the record has", () =>
  site.visit(DESKTOP, async (person) => {
    await person.paste("chess", "1. e4?? (1. d4) e5 2. Qh5 Nc6 3. Bc4 Nf6! 4. Qxf7# 1-0");
    for (let round = 0; round < 2; round++) {
      await person.page.click("#review");
      await person.wait();
      await person.page.waitForSelector("#notice:not(:empty)");
      assert.match(await person.notice(), /^White: no mistakes found\.\nBlack: 1 blunder\.$/);
      assert.match(await (await person.open()).moves(), /^e4\?\? .* Nf6! /);
    }
  }));

test("a whole game of Morris against the computer, by touch on a phone", () =>
  site.visit(PHONE, async (person) => {
    const mill = new Morris();
    await person.newGame({ kind: "morris", rules: "polish", level: 1, side: "dark" });
    for (;;) {
      await person.wait();
      mill.loadRecord(await stored(person.page));
      if (mill.isGameOver()) break;
      for (const spot of (await bestSteps(mill, { nodes: 20_000 })).flatMap(spotsOf)) await person.spot(spot).tap();
      assert.ok((await person.moves()).startsWith(mill.turns().join(" ")));
    }
    assert.deepEqual([await person.status(), await person.moves()], [mill.outcome().message, mill.turns().join(" ")]);
  }));

test("two friends play a whole game under every rule set of Morris", () =>
  site.visit(DESKTOP, async (person) => {
    for (const rules of Morris.ruleSets) {
      const mill = new Morris({ rules });
      await person.newGame({ kind: "morris", rules });
      assert.doesNotMatch(await person.page.textContent("#title"), /House rules/);
      while (!mill.isGameOver()) {
        const steps = await bestSteps(mill, { level: mill.turn() === "light" ? 10 : 1, nodes: 3000, seed: 1 });
        await person.click(steps.flatMap(spotsOf).join(" "));
      }
      assert.deepEqual(
        [await person.status(), await person.moves()],
        [mill.outcome().message, mill.turns().join(" ")],
        rules,
      );
      assert.deepEqual(await person.marked("barred"), mill.marked().sort());
    }
  }));

test("the page answers while the computer thinks, and an undo stops it", () =>
  site.visit(DESKTOP, async (person) => {
    await person.newGame({ kind: "chess", rules: "fide", level: 10 });
    await person.click("e2 e4");
    if (!person.page.workers().length) await person.page.waitForEvent("worker");
    const seen = await person.page.evaluate(() => {
      const status = document.querySelector("#status > :last-child").textContent;
      document.querySelector("#undo").click();
      return status;
    });
    assert.deepEqual([seen, await person.moves()], ["The computer is thinking…", ""]);
    await person.click("d2 d4");
    await person.wait();
    assert.match(await person.moves(), /^d4 \S+$/);
    await person.page.click("#undo");
    assert.equal(await person.moves(), "");
  }));
