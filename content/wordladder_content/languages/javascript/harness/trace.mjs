// What the tracer's probes call. docs/tracing.md has the format.
import process from "node:process";

const DEEPEST = 4;
const last = new Map();

function plain(value, room = DEEPEST) {
  const inner = (item) => plain(item, room - 1);
  if (value === null || ["string", "boolean"].includes(typeof value) || Number.isSafeInteger(value)) return value;
  if (typeof value !== "object") return { text: String(value).slice(0, 40) };
  if (!room) return { text: "…" };
  if (value instanceof Set) return { set: [...value].map(inner) };
  if (value instanceof Map) return { map: [...value].map((pair) => pair.map(inner)) };
  if (Array.isArray(value) || ArrayBuffer.isView(value)) return Array.from(value, inner);
  if (Object.keys(value).length === 0 && value.toArray) return value.toArray().map(inner);
  return { fields: Object.fromEntries(Object.entries(value).map(([name, it]) => [name, inner(it)])) };
}

export const judgeTrace = {
  on: false,
  depth: 0,

  // Each variable comes as a function, because reading one before its `let` throws.
  at(line, variables) {
    if (!this.on) return;
    let row = `\x1f${line}\t${this.depth}`;
    for (const [name, read] of Object.entries(variables)) {
      try {
        if (typeof read() === "function") continue;
        const text = JSON.stringify(plain(read()));
        row += last.get(name) === text ? `\t${name}` : `\t${name}=${text}`;
        last.set(name, text);
      } catch {}
    }
    process.stdout.write(`${row}\n`);
  },
};
