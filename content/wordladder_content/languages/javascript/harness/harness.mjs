// Calls solution.js or solution.mts on each case. docs/judge.md describes the two files.
import fs from "node:fs";
import { createRequire } from "node:module";
import process from "node:process";
import vm from "node:vm";
import * as library from "./library.mjs";
import { judgeTrace } from "./trace.mjs";

const file = process.argv[2];
const results = fs.openSync("results.txt", "a");
const load = createRequire(import.meta.url);
const require = (name) => (name.startsWith("@datastructures-js/") ? library : load(name));
const module = { exports: {} };
Object.assign(globalThis, library, { judgeTrace, require, module, exports: module.exports });

// Node would otherwise hold prints back until the solution yields, which a loop never does.
for (const stream of [process.stdout, process.stderr]) stream._handle?.setBlocking?.(true);

Error.stackTraceLimit = 40;

function fail(error) {
  const lines = String(error?.stack ?? error).split("\n");
  const theirs = lines.filter((line) => !/^\s+at /.test(line) || line.includes(file));
  const shown = theirs.slice(0, 12).join("\n").replace(/file:\/\/\S*\/(?=solution\.)/g, "");
  fs.writeSync(1, `\n${shown}\n`); // A stack overflow can leave process.stdout broken.
  process.exit(1);
}

function encoded(answer) {
  if (ArrayBuffer.isView(answer)) return JSON.stringify([...answer]);
  const plain = typeof answer === "object" || Number.isFinite(answer);
  return JSON.stringify(plain ? answer : String(answer));
}

try {
  if (file.endsWith(".mts")) await import(`./${file}`);
  else vm.runInThisContext(fs.readFileSync(file, "utf8"), { filename: file });
} catch (error) {
  const unparsed = /SyntaxError|could not be parsed/.test(String(error));
  if (unparsed) fs.writeSync(results, "compile_error\n");
  fail(error);
}

judgeTrace.on = true; // Only now: the file may have run tests of its own.
try {
  for (const line of fs.readFileSync("cases.txt", "utf8").trimEnd().split("\n")) {
    const values = line.split("\t").map((field) => JSON.parse(field));
    process.stdout.write("\x1e");
    const started = process.hrtime.bigint();
    const answer = globalThis.judged()(...values);
    fs.writeSync(results, `${process.hrtime.bigint() - started} ${encoded(answer)}\n`);
  }
} catch (error) {
  fail(error);
}
process.exit(0);
