import { readFileSync } from "node:fs";
import { defineConfig } from "vite";
import { fluentOf, translations } from "../scripts/lib/locales.js";
import { catalogues, languages } from "../scripts/vite/plugins.ts";

export default defineConfig({
  plugins: [
    catalogues(),
    languages(),
    {
      name: "engine",
      buildStart() {
        this.emitFile({ type: "asset", fileName: "espalier.wasm", source: readFileSync("pkg/espalier_bg.wasm") });
        for (const tag of translations()) {
          this.emitFile({ type: "asset", fileName: `locales/${tag}.ftl`, source: fluentOf(tag) });
        }
      },
    },
  ],
  ssr: { noExternal: true },
  build: {
    ssr: "cli/main.ts",
    ssrEmitAssets: true,
    emptyOutDir: false,
    target: "node20",
    // Node starts a CommonJS file sooner than a module.
    rolldownOptions: { output: { format: "cjs", entryFileNames: "espalier.cjs", banner: "#!/usr/bin/env node" } },
  },
});
