// Runs the built command as a user would.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, onTestFinished } from "vitest";
import { root } from "../../scripts/lib/system.js";

export interface TrainedNode {
  rows: number;
  counts?: number[];
  prediction: string | number;
  column?: string;
  threshold?: number;
  blanks?: number;
  groups?: (string | null)[][];
  children: number[];
}

export interface Trained {
  target: string;
  classes?: string[];
  nodes: TrainedNode[];
  folds: { rows: number; score: number }[];
  timings: { readMs: number; fitMs: number; foldsMs: number };
}

export const command = join(root, "dist/espalier.cjs");
export const scratch = mkdtempSync(join(tmpdir(), "espalier-"));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

export const sample = (id: string) => join(root, "www/samples", `${id}.csv`);
export const fixture = (path: string) => join(root, "tests/fixtures", path);
export const shared = (path: string) => join(root, "../shared", path);

/** Tells whether the public data sets are beside the checkout, and says so where they are not. */
export function hasShared(): boolean {
  const found = existsSync(shared("data"));
  if (!found) console.warn("Skipping the tests on public data sets: ../shared is not there.");
  return found;
}

let files = 0;
export function write(content: string | Uint8Array, extension = "csv"): string {
  const path = join(scratch, `${files++}.${extension}`);
  writeFileSync(path, content);
  return path;
}

/** Node reads any extra certificates as it starts, which takes longer than most calls do. The command needs none. */
const withoutCertificates = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };

export function run(args: string[], input?: string | Uint8Array) {
  const options = { input, env: withoutCertificates, encoding: "utf8", maxBuffer: 1 << 28 } as const;
  return spawnSync(process.execPath, [command, ...args], options);
}

/** What a call prints. It must succeed. */
export function espalier(...args: string[]): string {
  const { status, stdout, stderr } = run(args);
  expect(status, stderr).toBe(0);
  return stdout;
}

export function train(...args: string[]): Trained {
  return JSON.parse(espalier("train", ...args, "--json"));
}

/** A call must end with this code and one plain message, and print nothing else. */
export function expectRefusal(args: string[], status: 1 | 2, message: RegExp): void {
  const result = run(args, "");
  expect(result.stderr).toMatch(message);
  expect(result.stderr).toMatch(/^espalier: .*\n$/);
  expect([result.status, result.stdout]).toEqual([status, ""]);
}

/** Starts a server for the length of a test, and gives the address that it prints. */
export async function startServer(program: string, args: string[], env = process.env): Promise<URL> {
  const server = spawn(program, args, { cwd: scratch, env, stdio: ["ignore", "pipe", "inherit"] });
  onTestFinished(() => void server.kill());
  const [printed] = await once(server.stdout, "data");
  return new URL(/http:\S+/.exec(String(printed))?.[0] ?? "");
}
