import { defineConfig } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";
import { catalogues, codeLast, contentSecurityPolicy, engine, languages, licences } from "./scripts/vite/plugins.ts";

export default defineConfig({
  plugins: [engine(), catalogues(), languages(), licences(), codeLast(), viteSingleFile(), contentSecurityPolicy()],
  build: { modulePreload: false, reportCompressedSize: false },
});
