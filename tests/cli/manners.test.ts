import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { root } from "../../scripts/lib/system.js";
import {
  command,
  espalier,
  expectRefusal,
  fixture,
  run,
  sample,
  scratch,
  startServer,
  train,
  write,
} from "./command.ts";

const iris = sample("iris");

describe("bad data exits 1", () => {
  const png = Buffer.from("89504e470d0a1a0a0000000d49484452", "hex");
  const huge = write("a,b\n");
  truncateSync(huge, 300_000_000);

  test.each([
    ["an empty file", write(""), /empty/],
    ["empty input", "-", /empty/],
    ["a header alone", write("height,class\n"), /no rows/],
    ["one column", write("a\n1\n2\n"), /one column/],
    ["a picture", write(png, "png"), /picture/],
    ["an unclosed quote", fixture("cases/unclosed-quote.csv"), /(?=.*line 3)(?=.*quot)/i],
    ["a file past the limit", huge, /250 MB/],
    ["no such file", join(scratch, "absent.csv"), /absent\.csv: no such file/],
    ["a folder", scratch, /folder/],
  ])("%s", (_, path, message) => expectRefusal(["train", path], 1, message));
});

describe("a bad call exits 2", () => {
  test.each([
    [["--depth", "2"], /no option --depth/],
    [["--max-depth"], /needs a value/],
    [["--max-depth", "--json"], /needs a value/],
    [["--max-depth", "-1"], /-1/],
    [["--criterion", "best"], /gini/],
    [["--criterion", "variance"], /variance/],
    [["--recipe", "c45"], /cart/],
    [["--target", "colour"], /no column “colour”.*species/],
    [["--target", "species", "--ignore", "species"], /both/],
    [["--folds", "1"], /2 folds/],
    [["--folds", "99999999999"], /whole number/],
    [["--folds", "3", "--test-share", "0.2"], /together/],
    [["--test-share", "1.5"], /between 0 and 1/],
    [["--test-rows", "151"], /no row 151/],
    [["--export", "java"], /python/],
    [["--json=no"], /takes no value/],
    [["--groups", "1=a"], /numbers/],
    [["--encoding", "morse"], /morse/],
    [["--sheet", "2"], /workbook/],
    [["extra.csv"], /extra\.csv/],
  ])("train %j", (args, message) => expectRefusal(["train", iris, ...args], 2, message));

  test.each([
    [["train"], /FILE is missing/],
    [["predict", "-", "-"], /standard input/],
    [["grow"], /grow/],
    [["--port", "70000"], /65535/],
  ])("%j", (args, message) => expectRefusal(args, 2, message));
});

test("each command has its help", () => {
  expect(espalier("--help")).toMatch(/--port.*inspect FILE.*train FILE.*predict MODEL FILE/s);
  expect(espalier("train", "--help")).toMatch(/--criterion gini\|entropy.*--ccp-alpha.*--folds.*--sheet/s);
  expect(espalier("inspect", "-h")).toContain("--separator");
  expect(espalier("predict", "--help")).toContain("--export model");
});

test("train prints the tree, the scores, the mistakes and the importances", () => {
  expect(espalier("train", iris)).toMatch(/petal length.*2\.45.*setosa.*fold.*importan/is);
});

test("train --json times its stages", () => {
  const { readMs, fitMs, foldsMs } = train(iris).timings;
  expect(Math.min(readMs, fitMs, foldsMs)).toBeGreaterThan(0);
});

test("- is standard input, also where a column's name takes a second reading", () => {
  const args = ["--kind", "sepal width (cm)=category", "--export", "model"];
  expect(run(["train", "-", ...args], readFileSync(iris)).stdout).toBe(espalier("train", iris, ...args));
});

test("a closed pipe is quiet", async () => {
  const model = write(espalier("train", write("x,class\n1.5,a\n2.5,b\n"), "--export", "model"), "json");
  const child = spawn(process.execPath, [command, "predict", model, write(`x\n${"1.5\n".repeat(200_000)}`)]);
  let errors = "";
  child.stderr.on("data", (text) => (errors += text));
  child.stdout.once("data", () => child.stdout.destroy());
  expect(await once(child, "close")).toEqual([0, null]);
  expect(errors).toBe("");
});

test("the server gives out the page and nothing else, on loopback", async () => {
  const address = await startServer(process.execPath, [command, "--port", "0"]);
  expect(address.hostname).toBe("127.0.0.1");
  const page = await fetch(address);
  expect(page.headers.get("content-type")).toBe("text/html; charset=utf-8");
  expect((await page.text()) === readFileSync(join(root, "dist/index.html"), "utf8")).toBe(true);
  for (const path of ["/espalier.cjs", "/espalier.wasm", "/..%2fpackage.json"]) {
    expect((await fetch(new URL(path, address))).status).toBe(404);
  }
  expect((await fetch(address, { method: "POST" })).status).toBe(405);
  expectRefusal(["--port", address.port], 1, /already in use.*--port/);
});

test("a workbook whose damage stops the engine is named as the likely cause", () => {
  const { status, stderr } = spawnSync(process.execPath, [command, "train", fixture("workbooks/damaged.xls")]);
  expect([status, String(stderr)]).toEqual([1, expect.stringContaining("damaged workbook")]);
});
