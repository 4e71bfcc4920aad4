// On random tables, what the side panel is told agrees with the tree, and its sums come out on a calculator.

import { expect, test } from "vitest";
import { say } from "../locales/say.ts";
import type { Spec, Term } from "../pkg/espalier.js";
import { csv, seeded } from "./browser/page.ts";
import { ask, engine, loadTable } from "./engine.ts";

function randomSpec(seed: number, criterion: string): Spec {
  const random = seeded(7919 * seed);
  const below = (count: number) => Math.floor(random() * count);
  const orBlank = (cell: unknown) => (seed % 2 && random() < 0.1 ? "" : cell);
  const text = csv("few,many,kind,flag,target", 20 + below(60), () => {
    const target = criterion === "variance" ? (below(2000) - 500) / 10 : `class ${below(2 + (seed % 3))}`;
    return [orBlank(below(5)), below(1000) / 10, orBlank(`kind ${below(5)}`), below(2), target];
  });
  loadTable(new TextEncoder().encode(text), seed, { header: true });
  const options = {
    criterion,
    categories: ["subsets", "one-hot", "branches"][below(3)] as string,
    thresholds: ["midpoints", "midpoints", "mean"][below(3)] as string,
    "min-leaf": String(1 + below(3)),
  };
  return {
    file: seed,
    roles: { target: 4, task: criterion === "variance" ? "regress" : "classify" },
    settings: { options },
  };
}

function valueOfTerm(term: Term): number {
  if ("text" in term) return Number(say(term.text));
  const share = Number(say(term.over)) / Number(say(term.under));
  return { fraction: share, squared: share ** 2, log: Math.log2(share) }[term.kind];
}

/** Works out what stands after the last equals sign of a line, as it is written. */
function calculate(terms: Term[]): number {
  let products: number[][] = [[]];
  for (const term of terms) {
    if (term.kind !== "operator") products.at(-1)?.push(valueOfTerm(term));
    else if (term.text === "=") products = [[]];
    else if (term.text !== "×") products.push([term.text === "−" ? -1 : 1]);
  }
  const multiply = (factors: number[]) => factors.reduce((product, factor) => product * factor, factors.length ? 1 : 0);
  return products.reduce((sum, factors) => sum + multiply(factors), 0);
}

test.each(["gini", "entropy", "error", "gain-ratio", "gini-unweighted", "variance"])("%s", (criterion) => {
  let splits = 0;
  for (let seed = 1; seed <= 30; seed++) {
    const spec = randomSpec(seed, criterion);
    const { cards, outline } = ask({ kind: "tree", spec });
    for (const { node, impurity } of cards.filter((card) => card.story)) {
      const { rivals, asked } = ask({ kind: "explain", spec, node });
      const [winner] = rivals;
      if (!asked || !winner) throw new Error(`Node ${node} of table ${seed} splits, but has no winner.`);
      expect(winner).toMatchObject({ wins: true, choice: asked });

      const trial = ask({ kind: "trial", spec, node, choice: asked });
      const children = cards.filter((card) => card.node > 0 && card.rows > 0 && outline.parent[card.node] === node);
      const facts = (list: typeof cards) => list.map((card) => [card.answer, card.rows, card.counts, card.impurity]);
      expect(facts(trial.children)).toEqual(facts(children));

      const results = trial.arithmetic.map(({ label, terms }) => {
        const result = say((terms.at(-1) as Term & { kind: "result" }).text);
        const lastDigit = 10 ** -(result.split(".")[1]?.length ?? 0);
        // A variance starts from a sum of squares that is itself rounded.
        const slack = say(label).startsWith("variance") ? 0.0005 : 1e-9;
        const off = Math.abs(calculate(terms.slice(0, -1)) - Number(result));
        expect(off, `table ${seed}: ${say(label)} ${JSON.stringify(terms)}`).toBeLessThanOrEqual(lastDigit / 2 + slack);
        return result;
      });
      expect(say(impurity)).toBe(`${say(trial.arithmetic[0]?.label)} ${results[0]}`);
      expect(results.at(-1)).toBe(say(winner.score));
      splits++;
    }
    engine.close(seed);
  }
  expect(splits).toBeGreaterThan(60);
});
