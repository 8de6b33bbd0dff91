// Calls solution.js or solution.mts on each case. docs/content.md describes the two files.
import fs from "node:fs";
import { createRequire } from "node:module";
import process from "node:process";
import vm from "node:vm";
import * as library from "./library.mjs";
import { judgeTrace } from "./trace.mjs";

const call = JSON.parse(`@CALLED@`);
const LINKS = { ListNode: ["next"], TreeNode: ["left", "right"] };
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

let made = []; // The nodes of the current case.

function argument(value, [kind, depth] = []) {
  if (!LINKS[kind]) return value;
  if (depth) return value.map((item) => argument(item, [kind, depth - 1]));
  if (!Array.isArray(value)) return made.find((node) => node.val === value);
  const nodes = value.map((item) => (item === null ? null : new library[kind](item)));
  let child = 1;
  for (const node of nodes.filter(Boolean)) {
    made.push(node);
    for (const link of LINKS[kind]) node[link] = nodes[child++] ?? null;
  }
  return nodes[0] ?? null;
}

const argumentsOf = (name, values) => values.map((value, at) => argument(value, call.types[name][at]));

function encodedNodes(root) {
  const links = LINKS["left" in root ? "TreeNode" : "ListNode"];
  const order = [root], seen = new Set();
  for (const node of order) {
    if (node) seen.add(node), order.push(...links.map((link) => node[link]));
    // Trees may share a subtree, but not this often.
    if (order.length > 20 * seen.size) return '{"cycle":true}';
  }
  while (!order.at(-1)) order.pop();
  return encoded(order.map((node) => node?.val));
}

function encoded(answer) {
  if (Array.isArray(answer) || ArrayBuffer.isView(answer)) return `[${Array.from(answer, encoded)}]`;
  if (["number", "bigint"].includes(typeof answer)) return String(answer);
  return answer?.val === undefined ? (JSON.stringify(answer) ?? "null") : encodedNodes(answer);
}

// Each answer is written at once, since a later call may change it.
function makeCalls(Design, operations, calls) {
  const instance = new Design(...argumentsOf("", calls[0]));
  const answerTo = (name, at) => (at ? encoded(instance[name](...argumentsOf(name, calls[at]))) : "null");
  return `[${operations.map(answerTo)}]`;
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
    made = [];
    const values = call.is_class ? JSON.parse(line) : argumentsOf("", JSON.parse(line));
    process.stdout.write("\x1e");
    const started = process.hrtime.bigint(), judged = globalThis.judged();
    const answer = call.is_class ? makeCalls(judged, ...values) : judged(...values);
    const spent = process.hrtime.bigint() - started;
    const text = call.is_class ? answer : encoded(call.result < 0 ? answer : values[call.result]);
    fs.writeFileSync(results, `${spent} ${text}\n`);
  }
} catch (error) {
  fail(error);
}
process.exit(0);
