import { defineConfig } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";
import { catalogues, codeLast, contentSecurityPolicy, inlineWasm, licences } from "./scripts/vite/plugins.ts";

export default defineConfig({
  plugins: [catalogues(), licences(), codeLast(), viteSingleFile(), contentSecurityPolicy()],
  // Module workers do not start from file://.
  worker: { format: "iife", plugins: () => [inlineWasm()] },
  build: { modulePreload: false, reportCompressedSize: false },
});
