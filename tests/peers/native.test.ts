// The native build and the wasm give the same replies, to the last bit.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { beforeAll, expect, test } from "vitest";
import type { Request, Spec } from "../../pkg/espalier.js";
import { installRust } from "../../scripts/lib/rust.js";
import { root, run } from "../../scripts/lib/system.js";
import { fixture, sample, write } from "../cli/command.ts";
import { ask, loadTable, reply, shares } from "../engine.ts";

const example = ["--quiet", "--locked", "--example", "ask"];

beforeAll(async () => {
  await installRust();
  run("cargo", ["build", ...example]);
}, 1_800_000);

/** Long, huge and tiny numbers, blanks and many categories. */
function awkward(rows: number, target: (share: number) => string): string {
  const next = shares(rows);
  const row = () => {
    const [a, b, c] = [next(), next(), next()];
    const cells = [a, next() < 0.1 ? "" : b * 1e300, c * 1e-300, Math.floor(b * 7), `c${Math.floor(c * 40)}`];
    return [...cells, target((a + b + c + next()) / 4)].join(",");
  };
  return write(["a,b,c,d,e,y", ...Array.from({ length: rows }, row)].join("\n"));
}

const files = {
  penguins: sample("penguins"),
  diabetes: sample("diabetes"),
  restaurant: sample("restaurant"),
  "huge values": fixture("cases/huge-values.csv"),
  "two classes": awkward(1200, (share) => (share < 0.5 ? "no" : "yes")),
  "many classes": awkward(600, (share) => `k${Math.floor(share * 12)}`),
  "large, close targets": awkward(2000, (share) => String(1e9 + share)),
};

const variations: Record<string, string>[] = [
  { "max-depth": "9" },
  { thresholds: "mean", categories: "one-hot", "constant-columns": "compete", "ccp-alpha": "0.002" },
  { categories: "branches", "max-leaves": "20", "min-leaf": "3" },
];

function requests(spec: Spec): Request[] {
  return [
    { kind: "report", spec, json: true },
    { kind: "tree", spec },
    { kind: "curves", spec },
    { kind: "explain", spec, node: 0 },
    { kind: "sweep", spec, node: 0, column: 2 },
    { kind: "map", spec, step: 4 },
  ];
}

/** JSON has no typed arrays, and writes `null` for what the wasm leaves undefined. */
const plain = (value: unknown) =>
  JSON.stringify(value, (_, part) => (part instanceof Uint32Array ? [...part] : (part ?? null)));

test.each(Object.entries(files))("%s", (_, file) => {
  loadTable(readFileSync(file));
  const isRegression = ask({ kind: "tree", spec: { file: 0 } }).task === "regress";
  const criteria = isRegression ? ["variance"] : ["gini", "entropy", "gain-ratio", "error", "gini-unweighted"];
  const asked = criteria.flatMap((criterion) =>
    variations.flatMap((options, seed) =>
      requests({ file: 0, seed, settings: { options: { ...options, criterion } } }),
    ),
  );
  const input = asked.map(({ kind, ...fields }) => JSON.stringify({ [kind]: fields })).join("\n");
  const native = execFileSync("cargo", ["run", ...example, file], { cwd: root, input, maxBuffer: 1 << 28 });
  const lines = String(native).trimEnd().split("\n");
  expect(lines).toHaveLength(asked.length);
  asked.forEach((request, place) => {
    expect(plain(reply(request)), JSON.stringify(request)).toBe(plain(JSON.parse(lines[place] ?? "")));
  });
});
