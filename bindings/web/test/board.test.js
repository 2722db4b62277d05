import assert from "node:assert/strict";
import { after, test } from "node:test";
import axe from "axe-core";
import { DESKTOP, PHONE, SIDEWAYS, launch } from "./browser.js";

const site = await launch();
after(site.close);

test("chess shows targets, the last turn and check, and explains a refusal", () =>
  site.visit(DESKTOP, async (person) => {
    await person.newGame({ kind: "chess", rules: "casual" });
    await person.click("g1");
    assert.deepEqual([await person.marked("selected"), await person.marked("target")], [["g1"], ["f3", "h3"]]);
    await person.click("f1 c4");
    assert.deepEqual([await person.marked("refused"), await person.moves()], [["c4", "e2", "f1"], ""]);
    assert.match(await person.notice(), /e2/);
    await person.click("e7");
    assert.match(await person.notice(), /opponent/);
    await person.click("e2 e4 f7 f6 d1 h5");
    assert.deepEqual([await person.marked("last"), await person.marked("check")], [["d1", "h5"], ["e8"]]);
    assert.deepEqual([await person.status(), await person.notice()], ["Black is in check", ""]);

    await person.page.click("#hint");
    await person.wait();
    assert.deepEqual([await person.notice(), await person.marked("hinted")], ["Try g6.", ["g6", "g7"]]);
    assert.equal(await person.moves(), "e4 f6 Qh5+");
    const [, top] = await person.centre("a8");
    await person.page.click("#flip");
    assert.equal((await person.centre("h1"))[1], top);
  }));

test("a pawn promotes by choice, and a king castles in Chess960", () =>
  site.visit(DESKTOP, async (person) => {
    await person.newGame({ kind: "chess", rules: "fide", shuffled: true });
    assert.equal(await person.page.textContent("#title"), "Chess960 · FIDE");
    await person.paste("chess", '[Variant "Chess960"] [FEN "7k/8/8/8/8/8/1p6/5KR1 w G - 0 1"] *');
    await person.click("f1 g1 b2 b1");
    await person.page.keyboard.press("Escape");
    assert.equal(await person.moves(), "O-O");
    await person.click("b1");
    await person.page.getByRole("button", { name: "black knight" }).click();
    assert.equal(await person.moves(), "O-O b1=N");
  }));

test("Morris shows men in hand, a closed mill and who may be taken", () =>
  site.visit(DESKTOP, async (person) => {
    await person.newGame({ kind: "morris", rules: "standard" });
    await person.click("a1 b2 d1 d2 g7 f2");
    assert.deepEqual([await person.marked("mill"), await person.status()], [["b2", "d2", "f2"], "Dark to take a man"]);
    await person.click("g7 g1");
    assert.deepEqual(await person.marked("takeable"), ["b2", "d2", "f2"]);
    await person.page.click("#undo");
    await person.click("a7 a4 g1");
    assert.deepEqual(await person.marked("takeable"), ["a4"]);
    await person.click("d2");
    assert.deepEqual([await person.marked("refused"), /mill/.test(await person.notice())], [["d2"], true]);
    assert.equal(await person.page.getAttribute("#bottom-player .tray", "aria-label"), "4 men in hand");
  }));

test("a game is resigned, agreed, claimed and stepped through", () =>
  site.visit(DESKTOP, async (person) => {
    const { page } = person;
    await person.newGame({ kind: "chess", rules: "fide" });
    await person.type("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1");
    await page.click("#claim");
    assert.match(await person.notice(), /draw/);
    await person.type("Ng8");
    for (const [button, ending] of [
      ["#resign", /^Black wins/],
      ["#agree", /^Draw.*agree/],
      ["#claim", /^Draw.*(repe|third|three)/],
    ]) {
      await page.click(button);
      await person.click("e2 e4");
      assert.match(await person.status(), ending);
      await page.click("#undo");
      assert.deepEqual([await person.status(), (await person.moves()).split(" ").length], ["White to move", 8]);
    }
    await page.click("#moves button >> nth=1");
    await page.keyboard.press("ArrowLeft");
    await person.click("e7 e5");
    assert.deepEqual(
      [await person.marked("last"), await person.notice()],
      [["f3", "g1"], "Go to the last position to play on."],
    );
    await page.click("#last");
    await person.click("e2 e4");
    assert.match(await person.moves(), /Ng8 e4$/);
  }));

test("the keyboard alone plays a game", () =>
  site.visit(DESKTOP, async (person) => {
    const { page } = person;
    const press = async (keys) => {
      for (const key of keys.split(" "))
        await page.keyboard.press(
          key.length === 1 ? { u: "ArrowUp", d: "ArrowDown", l: "ArrowLeft", r: "ArrowRight" }[key] : key,
        );
    };
    const focused = () => page.evaluate(() => document.activeElement.getAttribute("aria-label"));
    await person.newGame({ kind: "chess", rules: "casual" });
    await press("Tab Tab Tab d d d d d d r r r r r Enter u");
    assert.equal(await focused(), "f3, empty, legal target");
    await press("Enter u u u u l Space d d Enter d d d r r Enter u u Enter u u u u l l l Enter d d d d r r r r Enter");
    assert.equal(await page.textContent("#status"), "Black: Qh4#. Black wins: checkmate");

    await person.newGame({ kind: "morris", rules: "polish" });
    await press("Tab Tab Tab r d Enter l d r r Enter");
    assert.deepEqual([await person.moves(), await focused()], ["d6 e4", "e4, light man, last turn"]);
  }));

for (const [size, options] of Object.entries({
  desktop: DESKTOP,
  phone: { ...PHONE, viewport: { width: 320, height: 568 } },
  "phone on its side": SIDEWAYS,
})) {
  test(`in Polish on a ${size}, everything fits and has a label`, () =>
    site.visit({ ...options, locale: "pl-PL" }, async (person) => {
      const { page } = person;
      const check = async () => {
        await page.evaluate(axe.source);
        const { violations } = await page.evaluate("axe.run()");
        assert.deepEqual(
          violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`)),
          [],
        );
        assert.ok((await page.evaluate("document.documentElement.scrollWidth")) <= options.viewport.width);
        const { y, height } = await page.locator(".table").boundingBox();
        assert.ok(y + height <= options.viewport.height + 1, "the board and both players are in sight");
        assert.deepEqual(await page.$$eval("[data-word]", (all) => all.filter((it) => !it.textContent).length), 0);
      };
      await person.paste("chess", "1. Nf3?! {Why} (1. e4) d5? 2. e4?? Nf6");
      await person.type("Gc5");
      assert.deepEqual([await person.moves(), await person.status()], ["Sf3?! d5? e4?? Sf6", "Ruch białych"]);
      assert.match(await person.notice(), /goniec .*c5/);
      await check();
      await person.newGame({ kind: "morris", rules: "twelve", level: 10 });
      await check();
      for (const opener of ["#new", "#open-record"]) {
        await page.click(opener);
        await check();
        await page.keyboard.press("Escape");
      }
      await page.click("#language");
      await person.open();
      assert.deepEqual(
        [await person.status(), await page.getAttribute("html", "lang")],
        ["Light to place a man", "en"],
      );
      await check();
    }));
}
