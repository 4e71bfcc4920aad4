// requests.js TABLE WORKBOOK: asks the wasm each kind of request in slices, as the page's worker does, and prints the times as JSON.
import { readFileSync } from "node:fs";
import { Engine, initSync, sayWith } from "../pkg/espalier.js";

/**
 * @typedef {import("../pkg/espalier.js").Request} Request
 * @typedef {import("../pkg/espalier.js").Spec} Spec
 * @typedef {{ [A in import("../pkg/espalier.js").Answer as A["kind"]]: A["value"] }} Values
 * @typedef {Record<string, Record<string, { total: number, longest: number }>>} Times  By job, and then by request.
 */

const SLICE_MS = 15;
const PIECE_BYTES = 4 << 20;
const [TABLE, OTHER, MODEL] = [1, 2, 3];
/** Columns of the table. */
const [DATE, CATEGORY, WITH_BLANKS, NUMBER] = [0, 1, 2, 3];

initSync({ module: readFileSync(new URL("../pkg/espalier_bg.wasm", import.meta.url)) });
sayWith(JSON.stringify);
const engine = new Engine();
const [csv, workbook] = [readFileSync(process.argv[2] ?? ""), readFileSync(process.argv[3] ?? "")];
/** @type {Times} */
const times = {};
/** @type {Times[string]} */
let ofJob = {};

/** @template {Request} R @param {R} request @returns {Values[R["kind"]]} */
function ask(request) {
  const name = request.kind;
  const time = ofJob[name] ?? { total: 0, longest: 0 };
  ofJob[name] = time;
  for (;;) {
    const start = performance.now();
    const reply = engine.ask(request, SLICE_MS);
    const ms = performance.now() - start;
    [time.total, time.longest] = [time.total + ms, Math.max(time.longest, ms)];
    if (reply.state === "failed") throw new Error(`${name}: ${JSON.stringify(reply.problem)}`);
    if (reply.state === "done") return /** @type {Values[R["kind"]]} */ (reply.answer.value);
  }
}

/** @param {number} file @param {Uint8Array} bytes */
function load(file, bytes) {
  engine.open(file, bytes.length);
  for (let start = 0; start < bytes.length; start += PIECE_BYTES) {
    engine.append(file, bytes.subarray(start, start + PIECE_BYTES));
  }
  return file;
}

/** A test share keeps the slow models to one fit each. @param {Record<string, string>} options @param {string} [recipe] @returns {Spec} */
const specOf = (options, recipe) => ({
  file: TABLE,
  settings: { recipe, options: { "max-depth": "4", ...options } },
  testing: { kind: "share", share: 0.2, shuffle: true },
});

/** What the page asks of any model, about its root. @param {Spec} spec */
function look(spec) {
  ask({ kind: "tree", spec });
  ask({ kind: "cards", spec, nodes: [0, 1, 2] });
  ask({ kind: "dots", spec, which: { kind: "training" } });
  for (const node of [1, 0]) ask({ kind: "explain", spec, node });
  for (const column of [CATEGORY, WITH_BLANKS]) {
    ask({ kind: "sweep", spec, node: 0, column });
    ask({ kind: "trial", spec, node: 0, choice: { kind: "best", column } });
  }
  ask({ kind: "rows", spec, which: { kind: "node", node: 1 }, columns: [DATE, NUMBER], start: 0, count: 50 });
  ask({ kind: "map", spec, step: 3 });
  ask({ kind: "scores", spec, curves: false });
  ask({ kind: "mistakes", spec });
  ask({ kind: "roc", spec });
  ask({ kind: "shuffled", spec });
  ask({ kind: "predict", spec, cells: [] });
}

/** @param {Spec} spec */
function predictFile(spec) {
  const { text } = ask({ kind: "export", spec, format: "model" });
  const [by, file] = [{ model: load(MODEL, Buffer.from(text)) }, load(OTHER, csv)];
  for (let /** @type {number | undefined} */ start = 0; start !== undefined; ) {
    start = ask({ kind: "predict-file", by, file, start }).next;
  }
}

/** @param {Record<string, string>} options */
function ensemble(options) {
  const spec = specOf(options);
  ask({ kind: "ensemble", spec, heldOut: true });
  look({ ...spec, tree: { kind: "member", member: 1 } });
  ask({ kind: "member", spec, start: 0, count: 50 });
  ask({ kind: "thumbnails", spec, options: {}, start: 0, count: 3 });
  ask({ kind: "map", spec, step: 0, options: { rounds: 3 } });
  ask({ kind: "export", spec, format: "python" });
  return spec;
}

const jobs = {
  "Reading, with dates": () => {
    const spec = { file: TABLE };
    ask({ kind: "read", file: load(TABLE, csv), options: { keepsText: true } });
    ask({ kind: "table", spec });
    ask({ kind: "profiles", spec, start: 0, count: 21 });
    ask({ kind: "grid", spec, columns: [DATE, NUMBER], start: 500, count: 50 });
    ask({ kind: "values", file: TABLE, column: DATE });
  },
  "A workbook of at most 20,000 rows, with merged cells": () =>
    ask({ kind: "read", file: load(OTHER, workbook), options: {} }),
  Mending: () => {
    /** @param {Partial<import("../pkg/espalier.js").Edits>} edits @param {import("../pkg/espalier.js").ReadOptions} options */
    const mend = (edits, options) => ask({ kind: "mend", file: OTHER, from: TABLE, edits, options });
    mend({ cells: [{ row: 2, column: NUMBER, text: "1" }] }, {});
    mend({}, { columns: [{ column: DATE, datePart: "month" }] });
    mend({}, { dropRepeats: true });
    mend({ deletedRows: [2] }, {});
    const hand = { decisions: [{ path: [0], choice: /** @type {const} */ ({ kind: "best", column: NUMBER }) }] };
    ask({ kind: "carry", spec: { ...specOf({}), hand }, other: { ...specOf({}), file: OTHER } });
    ask({ kind: "csv", spec: { file: OTHER } });
  },
  "Sharing, and opening the saved table": async () => {
    ask({ kind: "fingerprint", file: TABLE });
    const landmark = ask({ kind: "landmark", file: TABLE, column: NUMBER, row: 0 });
    ask({ kind: "locate", file: TABLE, landmarks: landmark ? [landmark] : [] });
    const trees = [{ file: TABLE, ungrouped: TABLE, roles: {}, decisions: [] }];
    const saved = await ask({ kind: "snapshot", trees, also: [] }).table.arrayBuffer();
    ask({ kind: "read", file: load(OTHER, new Uint8Array(saved)), options: {} });
  },
  "One tree, five folds": () => {
    /** @type {Spec} */
    const spec = { ...specOf({}), testing: { kind: "folds", count: 5, shuffle: true } };
    look(spec);
    ask({ kind: "curves", spec });
    ask({ kind: "compare", spec, other: specOf({}) });
    ask({ kind: "verdict", spec: specOf({}) });
    for (const format of /** @type {const} */ (["rules", "python", "sql", "dot"]))
      ask({ kind: "export", spec, format });
    predictFile(spec);
  },
  "A test file": () => {
    const testing = /** @type {const} */ ({ kind: "file", file: load(OTHER, csv) });
    ask({ kind: "scores", spec: { ...specOf({}), testing }, curves: false });
  },
  j48: () => {
    look(specOf({}, "j48"));
    ask({ kind: "pessimistic", spec: specOf({}, "j48") });
  },
  rpart: () => {
    look(specOf({}, "rpart"));
    ask({ kind: "course-code", spec: specOf({}, "rpart"), stem: "table", table: true });
  },
  "Tuning the depth": () => {
    const spec = specOf({});
    ask({ kind: "tuning", spec: { ...spec, tune: "max-depth", validation: spec.testing } });
  },
  "A forest of 3, grown in full": () => predictFile(ensemble({ ensemble: "forest", trees: "3", "max-depth": "none" })),
  "The model of a forest of 20, grown in full": () =>
    predictFile(specOf({ ensemble: "forest", trees: "20", "max-depth": "none" })),
  "Boosting, 5 trees": () => ensemble({ ensemble: "boosting", trees: "5" }),
};

for (const [name, job] of Object.entries(jobs)) {
  times[name] = ofJob = {};
  await job();
}
console.log(JSON.stringify(times));
