import { defineConfig } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";
import { catalogues, contentSecurityPolicy, inlineWasm, licences } from "./scripts/vite/plugins.ts";

export default defineConfig({
  plugins: [catalogues(), licences(), viteSingleFile(), contentSecurityPolicy()],
  // Module workers do not start from file://.
  worker: { format: "iife", plugins: () => [inlineWasm()] },
  build: { modulePreload: false, reportCompressedSize: false },
});
