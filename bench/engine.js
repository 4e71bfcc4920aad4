// engine.js judging|growth|predicting FILE: drives the wasm as the page does, in a process of its own, and prints what it cost as JSON.
import { readFileSync } from "node:fs";
import { Engine, initSync } from "../pkg/espalier.js";

/** @typedef {import("../pkg/espalier.js").Request} Request */

const PIECE_BYTES = 4 << 20;

const { memory } = initSync({ module: readFileSync(new URL("../pkg/espalier_bg.wasm", import.meta.url)) });
const engine = new Engine();
const [mode = "", path = ""] = process.argv.slice(2);
const bytes = readFileSync(path);
let file = 0;

/** Returns the milliseconds taken. @param {Request} request */
function ask(request) {
  const start = performance.now();
  const reply = engine.ask(request, Infinity);
  if (reply.state !== "done") throw new Error(JSON.stringify(reply));
  return performance.now() - start;
}

/** @param {number} file */
function load(file) {
  engine.open(file, bytes.length);
  for (let start = 0; start < bytes.length; start += PIECE_BYTES) {
    engine.append(file, bytes.subarray(start, start + PIECE_BYTES));
  }
}

function openAnew() {
  engine.close(file++);
  load(file);
  ask({ kind: "read", file, options: {} });
}

/** @param {number} depth @param {number} [minLeaf] */
const spec = (depth, minLeaf = 1) => ({
  file,
  settings: { options: { "max-depth": `${depth}`, "min-leaf": `${minLeaf}` } },
});

/** @param {() => number} work */
function afresh(work) {
  const once = () => {
    openAnew();
    return work();
  };
  return Math.min(...Array.from({ length: 5 }, once));
}

function judging() {
  const all = () =>
    ask({ kind: "tree", spec: spec(10) }) +
    ask({ kind: "scores", spec: spec(10), curves: true }) +
    ask({ kind: "curves", spec: spec(10) });
  // The curve looks three levels past the chosen depth.
  return { all: afresh(all), deepest: afresh(() => ask({ kind: "fit", spec: spec(13) })) };
}

function growth() {
  /** @param {number} times @param {(time: number) => unknown} work */
  const after = (times, work) => {
    for (let time = 0; time < times; time++) work(time);
    return memory.buffer.byteLength;
  };
  const newFile = () => {
    openAnew();
    ask({ kind: "tree", spec: spec(10) });
  };
  const first = after(1, newFile);
  return {
    first,
    retrained: after(50, (time) => ask({ kind: "tree", spec: spec(10, time + 2) })),
    reopened: after(10, newFile),
  };
}

/** What a forest adds to predicting the file with a single leaf, which reads and writes as much. */
function predicting() {
  openAnew();
  /** @param {Record<string, string>} options */
  const predict = (options) => {
    const spec = { file, settings: { options } };
    ask({ kind: "fit", spec });
    const once = () => {
      load(0);
      return ask({ kind: "predict-file", by: { spec }, file: 0 });
    };
    return Math.min(...Array.from({ length: 5 }, once));
  };
  return predict({ ensemble: "forest", trees: "25" }) - predict({ "max-depth": "0" });
}

/** @type {Record<string, () => unknown>} */
const modes = { judging, growth, predicting };
console.log(JSON.stringify(modes[mode]?.()));
