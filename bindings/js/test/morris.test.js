import assert from "node:assert/strict";
import { test } from "node:test";
import { Morris } from "plansza";
import { SCALE, golden, movetext, picker, played, refused } from "./support.js";

const standard = (moves) => played(new Morris({ rules: "standard" }), moves);

test("whole turns have the count of Dirk Farin's Morris", () => {
  const mill = new Morris({ rules: "standard", position: ".BB/.B./W../WWW.W./.W./W../... b 0 0 2 40" });
  const count = (turns) =>
    mill.moves({ verbose: true }).reduce((sum, move) => {
      const left = turns - Number(mill.move(move).endsTurn);
      sum += left ? count(left) : 1;
      mill.undo();
      return sum;
    }, 0);
  assert.equal(count(3), 23841);
});

test("a mill leaves the turn with its player, who takes a man", () => {
  const mill = standard("a1 b2 d1 d2");
  const { before, after, ...step } = mill.move({ to: "g1" });
  assert.deepEqual(step, { color: "light", text: "g1", to: "g1", endsTurn: false });
  assert.deepEqual([before, after], [mill.node.parent.position, mill.position()]);
  assert.deepEqual(
    [mill.turn(), mill.takeable().sort(), mill.closedMills()],
    ["light", ["b2", "d2"], [["a1", "d1", "g1"]]],
  );
  refused(mill, "capture-owed", () => mill.move("g7"));
  assert.deepEqual(refused(mill, "takes-own-man", () => mill.move({ captured: "a1" })).squares, ["a1"]);
  mill.move({ captured: "b2" });
  assert.deepEqual(
    [mill.turn(), mill.get("b2"), mill.get("d2"), mill.inHand("light"), mill.inHand()],
    ["dark", undefined, "dark", 6, 7],
  );
  assert.deepEqual([mill.turns().at(-1), mill.history().slice(-2)], ["g1xb2", ["g1", "xb2"]]);
  assert.deepEqual(
    mill.undoTurn().map((it) => it.text),
    ["g1", "xb2"],
  );

  refused(mill, "nothing-to-take", () => mill.move("g1xa7"));
  assert.equal(mill.move("g1xd2").captured, "d2");
  for (const move of [undefined, null, {}, { to: 3 }]) refused(mill, "bad-argument", () => mill.move(move));
  refused(mill, "cannot-pass", () => mill.move("--"));
});

test("each board has the shape that its rules give", () => {
  for (const [rules, ...counts] of [
    ["polish", 24, 32, 16],
    ["twelve", 24, 40, 20],
    ["six", 16, 20, 8],
  ]) {
    const { points, lines, mills } = new Morris({ rules }).geometry();
    assert.deepEqual([points.length, lines.length, mills.length], counts);
    for (const { name, x, y } of points) assert.equal(name, "abcdefg"[x] + (y + 1));
  }
  assert.deepEqual([Morris.ruleSets.length, new Morris().rules, new Morris().turn()], [14, "polish", "dark"]);
  assert.deepEqual(played(new Morris({ rules: "zhi-qi" }), "a1 b2 d1 d2 g1xb2").marked(), ["b2"]);
  const flying = new Morris({ position: "WW./.../..W/....../BBB/B../... w 0 0 0 30" });
  assert.deepEqual(
    [flying.phase(), flying.phase("dark"), flying.moves({ from: "a7" }).length],
    ["flying", "sliding", 17],
  );
});

test("games under every rule set end, and come back from records and saves", async () => {
  for (const rules of [...Morris.ruleSets, "standard version=1 flying-at=none"]) {
    for (let seed = 0; seed < 3 * SCALE; seed++) {
      const [mill, pick] = [new Morris({ rules }), picker(seed)];
      while (!mill.isGameOver()) mill.move(pick(mill.moves({ verbose: seed % 2 === 0 })));
      refused(mill, "game-over", () => mill.move("a1"));
      const [read, opened] = [new Morris(), new Morris()];
      read.loadRecord(mill.record());
      await opened.loadSave(await mill.save());
      for (const back of [read, opened]) {
        assert.deepEqual([back.rules, back.history(), back.outcome()], [rules, mill.history(), mill.outcome()]);
        assert.equal(back.record(), mill.record());
      }
    }
  }
});

test("records of PlayOK and Sanmill load, with their variations and results", () => {
  const mill = new Morris();
  mill.loadRecord('[Site "PlayOK"] [GameType "70,0"] 1. 1 4 2. 2 5 3. 3x4 (x5) {A mill.} 1-0');
  assert.equal(movetext(mill.record()), "1. a7 b6 2. d7 d6 3. g7 xb6 {A mill.} (3. xd6) 1-0");
  assert.deepEqual([mill.rules, mill.outcome().winner, mill.isGameOver()], ["standard", "light", true]);
  mill.resume();
  assert.equal(mill.move("a1").color, "dark");

  assert.match(refused(mill, "bad-record", () => mill.loadRecord("1. a5 a5", { rules: "six" })).message, /man on a5/);
  assert.doesNotMatch(refused(mill, "bad-record", () => mill.loadRecord('[Variant "Custom"] 1. a1')).message, /::/);
  refused(mill, "unknown-name", () => new Morris({ rules: "standard wings=2" }));
  refused(mill, "bad-argument", () => new Morris("standard"));
  refused(mill, "bad-position", () => mill.load("nonsense"));
});

test("house rules and boards of users' own survive", () => {
  for (const record of Morris.splitRecords(golden("house-rules.pgn"))) {
    const mill = new Morris();
    mill.loadRecord(record);
    assert.equal(mill.record(), record);
    assert.deepEqual(new Morris({ rules: mill.rules }).geometry(), mill.geometry());
  }
});
