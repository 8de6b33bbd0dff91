// Runs harness.mjs on a thread with a deep stack. On Windows the main thread's size is fixed.
import fs from "node:fs";
import process from "node:process";
import { Worker, isMainThread } from "node:worker_threads";

if (isMainThread) {
  const options = { argv: process.argv.slice(2), resourceLimits: { stackSizeMb: 48 } };
  new Worker(new URL(import.meta.url), options).on("exit", (code) => process.exit(code));
} else {
  // A worker's prints would wait until the solution yields, which a loop never does.
  for (const stream of [process.stdout, process.stderr]) {
    stream.write = (text) => (fs.writeFileSync(1, text), true);
  }
  await import("./harness.mjs");
}
