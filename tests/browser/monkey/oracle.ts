// Grows the page's tree again in a new engine, which has no caches and no earlier requests to confuse it.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { expect } from "vitest";
import { say } from "../../../locales/say.ts";
import { Engine, initSync, sayWith } from "../../../pkg/espalier.js";
import { root } from "../../../scripts/lib/system.js";
import type { AnswerTo, Request, Spec } from "../../../www/engine/types.ts";
import type { Order } from "../../../www/engine/worker.ts";
import type { heldOutScores } from "../scores.ts";

declare const window: { lastTree?: Order; blobs: Map<number, Blob>; heldOutScores: typeof heldOutScores };

initSync({ module: readFileSync(join(root, "pkg/espalier_bg.wasm")) });
sayWith(say);

/** Runs in the page. Remembers the newest request for the main tree that was answered and never withdrawn, and tells of it. */
export function watchRequests(): void {
  // A request gives only the size of each file, so the files that the page reads from are remembered by theirs.
  const slice = Blob.prototype.slice;
  window.blobs = new Map();
  Blob.prototype.slice = function (this: Blob, ...range) {
    window.blobs.set(this.size, this);
    return slice.apply(this, range);
  };
  const post = Worker.prototype.postMessage;
  const withdrawn = new Set<number>();
  Worker.prototype.postMessage = function (this: Worker, message, transfer) {
    const order: Order = message.argumentList?.[0]?.value;
    if (message.path?.[0] === "cancel") withdrawn.add(Number(order));
    const { kind, spec } = (message.path?.[0] === "run" ? order.request : {}) as { kind?: string; spec?: Spec };
    // An ensemble shows once its first rounds have come too, and only then does the page ask for the rest.
    const lastNeeded = (spec?.settings?.options?.ensemble ?? "none") === "none" ? "tree" : "ensemble";
    const tell = () => {
      window.lastTree = order;
      dispatchEvent(new CustomEvent("tree", { detail: spec }));
    };
    if (kind === "ensemble" && order.urgency === "long") tell();
    if (kind === lastNeeded && order.urgency === "tree") {
      const listen = ({ data }: MessageEvent) => {
        if (data.id !== message.id) return;
        this.removeEventListener("message", listen);
        if (data.value.state === "done" && !withdrawn.has(order.id)) tell();
      };
      this.addEventListener("message", listen);
    }
    post.call(this, message, transfer as StructuredSerializeOptions);
  };
}

/** Runs in the page, in one go, so that all of it is of one moment. */
async function look() {
  const { request, inputs } = window.lastTree as Order;
  const text = (selector: string) => document.querySelector(selector)?.textContent ?? undefined;
  const fields = document.querySelectorAll<HTMLInputElement>(":is(.controls, .test-on) :is(select, input:not(:focus))");
  // The tree of another member may have been fetched ahead, so only the strip tells which one shows.
  const { spec } = request as { spec: Spec };
  const place = document.querySelector(".stage .member-strip [aria-selected=true]")?.ariaPosInSet;
  const fold = spec.tree && "fold" in spec.tree ? spec.tree.fold : undefined;
  return {
    busy: document.querySelector("main")?.ariaBusy === "true" || document.documentElement.lang !== "en",
    spec: place ? ({ ...spec, tree: { kind: "member", member: Number(place) - 1, fold } } satisfies Spec) : spec,
    controls: Object.fromEntries([...fields].map((field) => [field.ariaLabel ?? field.id, field.value])),
    trying: text(".story")?.includes("only being tried"),
    scores: window.heldOutScores(),
    nodes: [...document.querySelectorAll<SVGElement>(".stage [role=treeitem]")].map((node) => ({
      index: Number(node.dataset.node),
      says: node.querySelector(":scope > title")?.textContent,
    })),
    files: await Promise.all(
      inputs.map(async ({ file, options, mending, size }) => {
        const blob = window.blobs.get(size) as Blob;
        const text = Array.from(new Uint8Array(await blob.arrayBuffer()), (byte) => String.fromCharCode(byte));
        return { file, options, mending, base64: btoa(text.join("")) };
      }),
    ),
  };
}

/** The controls, each drawn node and each view's test score all belong to one tree. Returns how many nodes it compared. */
export async function expectFreshTree(page: Page): Promise<number> {
  const { busy, spec, controls, trying, scores, nodes, files } = await page.evaluate(look);
  if (busy) return 0;
  const engine = new Engine();
  const ask = <R extends Request>(request: R) => {
    for (;;) {
      const reply = engine.ask(request, 1000);
      if (reply.state === "failed")
        throw new Error(`A new engine refuses what the page shows: ${say(reply.problem.message)}`);
      if (reply.state === "done") return reply.answer.value as AnswerTo<R>;
    }
  };
  for (const { file, options, mending, base64 } of files) {
    if (mending && options) {
      ask({ kind: "mend", file, options, ...mending });
      continue;
    }
    const bytes = Buffer.from(base64, "base64");
    engine.open(file, bytes.length);
    engine.append(file, bytes);
    if (options) ask({ kind: "read", file, options });
  }

  const { settings } = ask({ kind: "tree", spec });
  const { options, recipes } = ask({ kind: "catalog" });
  const inForce: Record<string, unknown> = {
    Target: ask({ kind: "table", spec }).target,
    // Options that depart from a recipe take its name away.
    Recipe: controls.Recipe && (spec.settings?.recipe ?? recipes[0]?.name),
    // "A second file" shows while the file is still to be chosen.
    "Test on": controls["Test on"] === "file" ? "file" : spec.testing?.kind,
    "Number of folds": spec.testing?.kind === "folds" && spec.testing.count,
  };
  for (const { name, label, accepts } of options) {
    const value = settings
      .find((setting) => setting.name === name)
      ?.value.replace("none", accepts.kind === "named" ? "none" : "");
    Object.assign(inForce, { [say(label)]: value, [`option-${name}`]: value });
  }
  for (const [label, value] of Object.entries(controls)) {
    if (label in inForce) expect(value, label).toBe(String(inForce[label]));
  }

  const drawn = trying ? [] : nodes.filter(({ says }) => says);
  for (const card of ask({ kind: "cards", spec, nodes: drawn.map(({ index }) => index) })) {
    const says = drawn.find(({ index }) => index === card.node)?.says ?? "";
    const title = say(/^(asks|pruned away:) /m.test(says) ? (card.question ?? card.prediction) : card.prediction);
    const words = [title, card.answer ?? ""].map((text) => say(text).slice(0, 100));
    for (const word of words) expect(says, `node ${card.node}`).toContain(word);
    const figures = says.replace(/(\d),(?=\d{3})/g, "$1").match(/\d+(\.\d+)?/g) ?? [];
    const counts = card.counts.length > 0 && card.counts.length < 5 ? card.counts : [card.rows];
    for (const count of counts.filter(Boolean)) expect(figures, `node ${card.node}: ${says}`).toContain(String(count));
  }
  for (const [view, score] of Object.entries(scores)) {
    expect(score, view).toBe(say(ask({ kind: "scores", spec, curves: false })?.overall.text));
  }
  engine.free();
  return drawn.length;
}
