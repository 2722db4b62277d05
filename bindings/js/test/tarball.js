// Packs the package, installs it outside the checkout, and uses it in each way that users do.
// It needs Chromium, on the path or named by CHROMIUM.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";
import * as vite from "vite";

const MOST_BYTES = 230_000;
const PACKAGE = fileURLToPath(new URL("..", import.meta.url));
const outside = mkdtempSync(join(tmpdir(), "plansza-"));
const run = (program, ...parts) => execFileSync(program, parts, { cwd: outside, encoding: "utf8" }).trim();
const write = (name, text) => writeFileSync(join(outside, name), text);
let browser;

before(async () => {
  write("package.json", "{}");
  const tarball = run("npm", "pack", "--silent", PACKAGE).split("\n").at(-1);
  run("npm", "install", "--offline", "--no-audit", `./${tarball}`);
  const executablePath = process.env.CHROMIUM ?? run("sh", "-c", "command -v chromium");
  browser = await chromium.launch({ executablePath });
});

after(async () => {
  await browser?.close();
  rmSync(outside, { recursive: true });
});

test("node imports and requires it, with types", () => {
  const use = `
    const chess = new Chess();
    chess.loadPgn("1. f3 e5 2. g4");
    chess.bestMove({ depth: 2 }).then((move) => console.log(move, new Morris().moves().length, new VariantChess("horde").moves().length));`;
  const imports = 'import { Chess, Morris } from "plansza"; import { VariantChess } from "plansza/variants";';
  write("use.mjs", imports + use);
  write(
    "use.cjs",
    `const { Chess, Morris } = require("plansza"), { VariantChess } = require("plansza/variants");${use}`,
  );
  for (const file of ["use.mjs", "use.cjs"]) assert.equal(run(process.execPath, file), "Qh4# 24 8");

  for (const file of ["use.mts", "use.cts"]) write(file, `${imports + use}\n// @ts-expect-error\nchess.get("z9");`);
  run(
    process.execPath,
    join(PACKAGE, "node_modules/typescript/bin/tsc"),
    "--strict",
    "--noEmit",
    "--module",
    "node16",
    "use.mts",
    "use.cts",
  );
});

/** Opens a page that plays one game, and gives the gzipped size of all that it loads before it calls the opponent. */
async function visit(url) {
  const [page, bodies] = [await browser.newPage(), []];
  page.on("response", (response) => response.ok() && bodies.push(response.body()));
  await page.goto(url);
  await page.waitForFunction("globalThis.game");
  page.removeAllListeners("response");
  const loaded = await Promise.all(bodies);
  assert.ok(await page.evaluate("game.bestMove({ depth: 1 }).then((move) => game.moves().includes(move))"));
  await page.close();
  return loaded.reduce((sum, body) => sum + gzipSync(body).length, 0);
}

for (const [name, use] of [
  ["Chess", 'game.loadPgn("1. e4 (1. d4)"); game.pgn();'],
  ["Morris", 'game.move("d2");'],
]) {
  const writePage = (from) =>
    write(
      "index.html",
      `<script type="module">import { ${name} } from "${from}"; const game = new ${name}(); ${use} globalThis.game = game;</script>`,
    );
  // The two games together would be about twice the limit.
  const check = (context, bytes) => {
    context.diagnostic(`${bytes} bytes gzipped`);
    assert.ok(bytes <= MOST_BYTES, `${bytes} bytes`);
  };

  test(`a plain module script loads ${name} alone`, async (context) => {
    writePage(`./node_modules/plansza/dist/${name.toLowerCase()}.js`);
    const server = createServer(({ url }, response) => {
      const isScript = url.endsWith(".js");
      response.setHeader("Content-Type", isScript ? "text/javascript" : "text/html");
      response.end(readFileSync(join(outside, isScript ? url : "index.html")));
    });
    await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
    context.after(() => server.close());
    check(context, await visit(`http://127.0.0.1:${server.address().port}/`));
  });

  test(`Vite serves and builds ${name} alone, with no settings`, async (context) => {
    writePage("plansza");
    const config = { root: outside, configFile: false, logLevel: "error" };
    const development = await (await vite.createServer(config)).listen();
    context.after(() => development.close());
    await visit(development.resolvedUrls.local[0]);

    await vite.build(config);
    const built = await vite.preview(config);
    context.after(() => built.close());
    check(context, await visit(built.resolvedUrls.local[0]));
  });
}
