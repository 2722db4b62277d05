import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";

const readme = readFileSync(new URL("../README.md", import.meta.url), "utf8");
const examples = Array.from(readme.matchAll(/^```js\n(.*?)^```/gms), (match) => match[1]);

test("the README's examples run, and print what their comments say", () => {
  assert.ok(examples.length > 0);
  for (const input of examples) {
    const printed = execFileSync(process.execPath, ["--input-type=module"], { input, encoding: "utf8" });
    for (const [, line] of input.matchAll(/console\.log\(.*\); \/\/ (.*)/g)) {
      assert.ok(printed.split("\n").includes(line), `${line} is not in:\n${printed}`);
    }
  }
});
