import { defineConfig } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";
import { catalogues, codeLast, contentSecurityPolicy, engine, licences } from "./scripts/vite/plugins.ts";

export default defineConfig({
  plugins: [engine(), catalogues(), licences(), codeLast(), viteSingleFile(), contentSecurityPolicy()],
  build: { modulePreload: false, reportCompressedSize: false },
});
