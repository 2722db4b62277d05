// Builds `dist`: the Rust code to WebAssembly in `src/wasm`, and then the TypeScript as ES modules and as CommonJS.

import { execFileSync } from "node:child_process";
import { copyFileSync, existsSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { deflateRawSync } from "node:zlib";
import { buildSync } from "esbuild";

const TARGET = "wasm32-unknown-unknown";
const GAMES = ["chess", "morris", "variants"];
const MODULES = GAMES.flatMap((game) => [game, `${game}_extras`]);

/** @type {(program: string, ...parts: string[]) => string} */
function run(program, ...parts) {
  return execFileSync(program, parts, { encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] }).trim();
}

/** @type {() => void} */
function findToolchain() {
  if (existsSync(run("rustc", "--print", "target-libdir", "--target", TARGET))) return;
  const rustc = run("bash", "-ec", `source ../../.ci/tools; need_target ${TARGET}; command -v rustc`);
  process.env.PATH = [join(rustc, ".."), process.env.PATH].join(delimiter);
}

/** @type {() => void} */
function compileRust() {
  const folder = process.env.CARGO_TARGET_DIR ?? "target";
  run("cargo", "build", "--locked", "--release", "--target", TARGET, "--target-dir", folder);
  const modules = MODULES.map((name) => join(folder, TARGET, "release", `${name}.wasm`));
  run("cargo", "run", "--locked", "--package", "plansza-bindgen", "--target-dir", folder, "src/wasm", ...modules);
}

/**
 * Puts a module's bytes into its glue, which then exports only `start`.
 * @type {(name: string) => void}
 */
function embed(name) {
  const [glue, types] = [`src/wasm/${name}.js`, `src/wasm/${name}.d.ts`];
  const code = readFileSync(glue, "utf8").replace(/^export \{ initSync.*$/m, "");
  const names = Array.from(code.matchAll(/^export (?:function|class) (\w+)/gm), (match) => match[1]);
  const bytes = deflateRawSync(readFileSync(`src/wasm/${name}_bg.wasm`), { level: 9 }).toString("base64");
  const start = `
    import { unpack } from "../unpack.js";
    const api = { ${names.join(", ")} };
    export function start() {
      if (!wasm) initSync({ module: unpack("${bytes}") });
      return api;
    }`;
  writeFileSync(glue, code + start);
  const fields = names.map((it) => `${it}: typeof ${it}`).join("; ");
  writeFileSync(types, `${readFileSync(types, "utf8")}\nexport function start(): { ${fields} };\n`);
}

/** @type {() => void} */
function bundle() {
  const entryPoints = ["index", ...GAMES].map((name) => `src/${name}.ts`);
  const target = "es2022";
  buildSync({ entryPoints, bundle: true, splitting: true, format: "esm", target, outdir: "dist" });
  const scripts = readdirSync("dist").map((file) => `dist/${file}`);
  buildSync({
    entryPoints: scripts,
    format: "cjs",
    platform: "node",
    supported: { "dynamic-import": false },
    target,
    outdir: "dist/cjs",
  });
  writeFileSync("dist/cjs/package.json", '{ "type": "commonjs", "sideEffects": false }\n');
  copyFileSync("node_modules/fflate/LICENSE", "dist/LICENSE-fflate");

  execFileSync(process.execPath, ["node_modules/typescript/bin/tsc", "--project", "src"], { stdio: "inherit" });
  for (const file of readdirSync("dist")) if (file.endsWith(".d.ts")) copyFileSync(`dist/${file}`, `dist/cjs/${file}`);
}

process.chdir(fileURLToPath(new URL("..", import.meta.url)));
for (const folder of ["dist", "src/wasm"]) rmSync(folder, { recursive: true, force: true });
findToolchain();
compileRust();
MODULES.forEach(embed);
bundle();
