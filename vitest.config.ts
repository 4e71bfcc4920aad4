import { defineConfig } from "vitest/config";
import { languages } from "./scripts/vite/plugins.ts";

export default defineConfig({
  plugins: [languages()],
  test: {
    include: ["tests/**/*.test.ts", "www/**/*.test.{ts,tsx}"],
    setupFiles: ["tests/english.ts"],
    // Tests wait for conditions, so these limits only end a hang, and are long enough for a busy machine.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    expect: { poll: { timeout: 60_000 } },
    maxWorkers: 2,
  },
});
