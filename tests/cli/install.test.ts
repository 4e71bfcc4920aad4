import { execFile } from "node:child_process";
import { cpSync, existsSync, mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { beforeAll, expect, test } from "vitest";
import { onPath, root } from "../../scripts/lib/system.js";
import { sample, scratch, startServer } from "./command.ts";

// Long enough to compile the engine, should its build not be in the cache.
const timeout = 900_000;
const copy = join(scratch, "checkout");
const userEnv = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(?!config_)|npm_config_(local_prefix|prefix)|INIT_CWD|NODE_ENV|GIT_)/.test(name),
  ),
);

async function sh(cwd: string, program: string, args: string[], env = userEnv): Promise<string> {
  return (await promisify(execFile)(program, args, { cwd, env, maxBuffer: 1 << 26 })).stdout;
}

/** A PATH with Node on it, and no Rust. */
const nodeOnly = { ...userEnv, PATH: join(scratch, "bin") };

beforeAll(async () => {
  const files = await sh(root, "git", ["ls-files", "-z", "--cached", "--others", "--exclude-standard"]);
  for (const file of files.split("\0")) {
    if (file && existsSync(join(root, file))) cpSync(join(root, file), join(copy, file));
  }
  const author = ["-c", "user.name=Test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"];
  for (const args of [["init"], ["add", "."], [...author, "commit", "-m", "Copy"]]) await sh(copy, "git", args);
  mkdirSync(nodeOnly.PATH);
  symlinkSync(process.execPath, join(nodeOnly.PATH, "node"));
});

async function expectInstallToWork(name: string, source: string[], env: NodeJS.ProcessEnv): Promise<void> {
  const prefix = join(scratch, name);
  const flags = ["--global", "--prefix", prefix, "--no-audit", "--no-fund", "--prefer-offline"];
  await sh(scratch, onPath("npm") ?? "npm", ["install", ...flags, ...source], env);
  const espalier = join(prefix, "bin/espalier");
  const { nodes } = JSON.parse(await sh(scratch, espalier, ["train", sample("iris"), "--json"], nodeOnly));
  expect(nodes[0]).toMatchObject({ column: "petal length (cm)", threshold: 2.45 });
  const page = await fetch(await startServer(espalier, ["--port", "0"], nodeOnly));
  expect((await page.text()).includes("<title>Espalier")).toBe(true);
}

test("the packed tarball installs and works with no Rust", { timeout }, async () => {
  symlinkSync(join(root, "node_modules"), join(copy, "node_modules"));
  const [{ filename }] = JSON.parse(await sh(copy, "npm", ["pack", "--json"]));
  await expectInstallToWork("from-tarball", [join(copy, filename)], nodeOnly);
});

test("a git URL installs and works", { timeout }, async () => {
  await expectInstallToWork("from-git", ["--install-links", `git+${pathToFileURL(copy)}`], userEnv);
});
