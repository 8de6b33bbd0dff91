// What the tracer's probes call. docs/content.md has the format.
import process from "node:process";

const DEEPEST = 4, MOST_NODES = 2000, LABELS = ["key", "val", "value"];
const last = new Map(), nodes = new Map();

// Nothing for anything but a node of a list or a tree.
function linksOf(value) {
  const names = "left" in value ? ["left", "right"] : "next" in value ? ["next"] : [];
  const isNode = LABELS.some((name) => name in value) && names.every((name) => !value[name] || names[0] in Object(value[name]));
  return isNode ? names.map((name) => value[name]) : [];
}

function numberOf(node) {
  if (node && !nodes.has(node) && nodes.size < MOST_NODES) nodes.set(node, nodes.size);
  return node ? (nodes.get(node) ?? -1) : null;
}

const labelOf = (node) => LABELS.filter((name) => name in node).map((name) => node[name]).join(":");

function plain(value, room = DEEPEST) {
  const inner = (item) => plain(item, room - 1);
  if (value === null || ["string", "boolean"].includes(typeof value) || Number.isFinite(value)) return value;
  if (typeof value !== "object") return { text: String(value).replace("Infinity", "∞").slice(0, 40) };
  if (linksOf(value).length) return { node: [numberOf(value), labelOf(value)] };
  if (!room) return { text: "…" };
  if (value instanceof Set) return { set: [...value].map(inner) };
  if (value instanceof Map) return { map: [...value].map((pair) => pair.map(inner)) };
  if (Array.isArray(value) || ArrayBuffer.isView(value)) return Array.from(value, inner);
  if (Object.keys(value).length === 0 && value.toArray) {
    return value.contains ? { heap: value.toArray().map(inner) } : value.toArray().map(inner);
  }
  return { fields: Object.fromEntries(Object.entries(value).map(([name, item]) => [name, inner(item)])) };
}

// A name alone, if its value is as it was.
function field(name, value) {
  const text = JSON.stringify(value), isNew = last.get(name) !== text;
  last.set(name, text);
  return isNew ? `\t${name}=${text}` : name[0] === "@" ? "" : `\t${name}`;
}

export const judgeTrace = {
  on: false,
  depth: 0,

  enter() {
    this.depth++;
    if (this.on) process.stdout.write(`\x1f0\t${this.depth}\n`);
  },

  // Each variable comes as a function, because reading one before its `let` throws.
  at(line, variables) {
    if (!this.on) return;
    let row = `\x1f${line}\t${this.depth}`;
    for (const [name, read] of Object.entries(variables)) {
      try {
        const value = read();
        if (name === "this" && (value === globalThis || !Object.keys(value).length)) continue;
        if (typeof value !== "function") row += field(name, plain(value));
      } catch {}
    }
    for (const [node, number] of nodes) row += field(`@${number}`, [labelOf(node), ...linksOf(node).map(numberOf)]);
    process.stdout.write(`${row}\n`);
  },
};
