// Pasting, downloading and keeping games.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { DESKTOP, Person, launch } from "./browser.js";

const site = await launch();
after(site.close);

test("a record comes back with its variations, and its text stays text", () =>
  site.visit(DESKTOP, async (person) => {
    const markup = "<img src=x onerror=alert(1)><b>B</b>";
    await person.paste("chess", `[White "${markup}"]\r\n\r\n1. e4 {${markup}} (1. d4 d5 (1... f5)) e5 1-0`);
    assert.equal(await person.page.locator("main img, main b").count(), 0);
    assert.deepEqual(
      [await person.page.textContent(".comment"), await person.page.textContent("#bottom-player .who")],
      [markup, markup],
    );
    await person.page.click(".variation button >> nth=1");
    assert.deepEqual(await person.marked("last"), ["d5", "d7"]);
    assert.ok((await person.download()).endsWith(`1. e4 {${markup}} (1. d4 d5 (1... f5)) 1... e5 1-0\n`));

    await person.paste("morris", '[GameType "70,0"] 1. 1 4 2. 2 5 3. 3x4 1-0');
    assert.equal(await person.moves(), "a7 b6 d7 d6 g7xb6");
    assert.match(await person.download(), /Nine Men's Morris[^]*3\. g7xb6 1-0/);
  }));

test("undo removes no move that is out of sight, and no analysis unasked", () =>
  site.visit(DESKTOP, async (person) => {
    const { page } = person;
    await person.paste("chess", "1. f3 e5 2. g4 Qh4# (2... d5 {Slow}) 0-1");
    await page.click("#back");
    assert.equal(await page.getAttribute("#undo", "aria-disabled"), "true");
    await page.click("#last");
    await page.click("#undo");
    assert.match(await person.notice(), /comment or a variation/);
    assert.match(await person.download(), /Slow\}\) 0-1/);
    await page.click("#undo");
    assert.match(await person.download(), /2\. g4 \*/);
  }));

test("a record that goes on past a repetition shows no draw, and its own marks are not the review's", () =>
  site.visit(DESKTOP, async (person) => {
    await person.paste("chess", "1. Nf3?? Nf6 2. Ng1 Ng8 3. Nf3 Nf6 4. Ng1 Ng8 5. e4 1-0");
    await person.page.click("#back");
    assert.equal(await person.status(), "White to move");
    await person.page.click("#review");
    await person.page.getByText(/^White: .*\sBlack: /).waitFor();
    assert.doesNotMatch(await person.notice(), /blunder/);
  }));

test("a bad record gives its error, and leaves the game as it was", () =>
  site.visit(DESKTOP, async (person) => {
    const { page } = person;
    await person.paste("chess", "1. d4 d5");
    for (const [kind, record, error] of [
      ["chess", "1. e4 e5\n2. Ke3", /^Line 2, column 4 \(Ke3\)/],
      ["chess", "1. e4 <i>x</i>", /<i>/],
      ["chess", "", /no game/],
      ["chess", "1. e4 1-0\n\n1. d4 0-1", /more than one game/],
      ["morris", "1. d2 d2", /already a man on d2/],
      ["morris", " ".repeat(200_001), /at most 200,000/],
    ]) {
      await person.paste(kind, record);
      assert.match(await page.textContent("#record-error"), error);
      await page.keyboard.press("Escape");
    }
    assert.equal(await (await person.open()).moves(), "d4 d5");

    await page.click("#open-record");
    const choose = (buffer) => page.setInputFiles("#file", { name: "game.pgn", mimeType: "text/plain", buffer });
    await choose(Buffer.from('[White "\xaf\xf3\xb3w"] 1. c4 *', "latin1"));
    await page.getByText("not text in UTF-8").waitFor();
    await choose(Buffer.from('\ufeff[White "Żółw"] 1. c4 c5 *'));
    await page.waitForSelector("#record-error:empty", { state: "attached" });
    await page.click("#load");
    await page.getByText("Żółw").waitFor();
  }));

test("a reload keeps the game, even in the middle of a turn, and another tab follows it", () =>
  site.visit(DESKTOP, async (person) => {
    await person.newGame({ kind: "morris", rules: "dooz" });
    await person.click("a1 b2 d1 d2 g1");
    await person.page.click("#resign");
    assert.deepEqual(
      [await (await person.open()).status(), await person.moves()],
      ["Light wins: Dark resigned", "a1 b2 d1 d2 g1"],
    );

    const other = await new Person(await person.page.context().newPage()).open(person.page.url());
    await other.newGame({ kind: "morris", rules: "polish" });
    await other.click("a1 b2 d1 d2 g1");
    await person.page.getByText("Dark to take a man").waitFor();
    assert.deepEqual(await (await person.open()).marked("takeable"), ["b2", "d2"]);
  }));

test("what version 1 stored opens, and what cannot be opened is not overwritten", () =>
  site.visit(DESKTOP, async (person) => {
    const { page } = person;
    const open = (text) =>
      page.evaluate((text) => void (localStorage["plansza.game"] = text), text).then(() => person.open());
    for (const [kind, title, status] of [
      ["chess", "Chess · FIDE", "Black to move"],
      ["morris", "Nine Men's Morris · Boxed set", "Dark to take a man"],
    ]) {
      const golden = readFileSync(new URL(`golden/stored-${kind}-1.json`, import.meta.url), "utf8").trim();
      await open(golden);
      assert.deepEqual([await page.textContent("#title"), await person.status()], [title, status]);
      await page.dblclick("#flip");
      assert.equal(await page.evaluate('localStorage["plansza.game"]'), golden);
    }
    for (const broken of ["{", '{"version":2}', '{"version":1,"kind":"morris","computer":null,"record":"1. z9"}']) {
      await open(broken);
      assert.match(await person.notice(), /could not be opened/);
      assert.equal(await page.evaluate('localStorage["plansza.game"]'), broken);
    }
  }));
