import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";
import { BaseSequencer, type TestSpecification } from "vitest/node";
import { languages } from "./scripts/vite/plugins.ts";

/** Vitest knows no times on a first run, and a long file that starts late would end alone. */
class LongestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]) {
    const rank = ({ moduleId }: TestSpecification) =>
      Number(/\/(scores|translated|extremes|lessons|install)\./.test(moduleId)) * 2 +
      Number(moduleId.includes("/browser/"));
    return (await super.sort(files)).sort((a, b) => rank(b) - rank(a));
  }
}

export default defineConfig({
  plugins: [languages()],
  test: {
    include: ["tests/**/*.test.ts", "www/**/*.test.{ts,tsx}"],
    setupFiles: ["tests/setup.ts"],
    // Tests wait for conditions, so these limits only end a hang, and are long enough for a busy machine.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    expect: { poll: { timeout: 60_000 } },
    // A test in a browser waits for frames and timers about half of its time.
    maxWorkers: Math.min(2 * availableParallelism(), 8),
    isolate: false,
    sequence: { sequencer: LongestFirst },
  },
});
