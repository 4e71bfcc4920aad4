import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { build, type Plugin, type Rolldown } from "vite";
import { type Library, packageLicences } from "../lib/licences.js";
import { fluentOf, fluentOfPage, languageList } from "../lib/locales.js";
import { readJson, root } from "../lib/system.js";
import { packedTranslations } from "../lib/translation/pack.js";

function virtualModule(name: string, code: () => string | Promise<string>): Plugin {
  return {
    name,
    resolveId: (id) => (id === name ? `\0${name}` : undefined),
    load: (id) => (id === `\0${name}` ? code() : undefined),
  };
}

/** The packed engine, as text that no script has to parse, and the script that starts its worker. */
export function engine(): Plugin {
  return {
    name: "engine",
    async transformIndexHtml() {
      const packed = readFileSync(join(root, "pkg/espalier_bg.wasm.xz"), "base64");
      const built = await build({
        configFile: false,
        logLevel: "warn",
        // Module workers do not start from file://.
        worker: { format: "iife" },
        build: {
          write: false,
          rolldownOptions: { input: join(root, "www/engine/launch.ts"), output: { format: "iife" } },
        },
      });
      const [{ code }] = (built as Rolldown.RolldownOutput).output;
      return [
        { tag: "script", children: code, injectTo: "body" },
        { tag: "script", attrs: { type: "text/plain", id: "engine" }, children: packed, injectTo: "body" },
        { tag: "script", children: "feedEarlyWorker()", injectTo: "body" },
      ];
    },
  };
}

/** The page has its catalogue in an element of its own, and the command in a module. */
export function catalogues(): Plugin {
  return {
    ...virtualModule("virtual:english", () => `export default ${JSON.stringify(fluentOf("en"))};`),
    transformIndexHtml: () => [
      {
        tag: "script",
        attrs: { type: "text/plain", "data-language": "en" },
        children: fluentOfPage(),
        injectTo: "body",
      },
    ],
  };
}

export const languages = (): Plugin[] => [
  virtualModule("virtual:languages", () => `export default ${JSON.stringify(languageList())};`),
  virtualModule("virtual:translations", async () => `export default "${await packedTranslations()}";`),
];

export function licences(): Plugin {
  return virtualModule("virtual:licences", () => {
    const libraries: Library[] = [...packageLicences(), ...readJson(join(root, "pkg/licences.json"))];
    const groups = new Map<string, { libraries: string[]; text: string }>();
    for (const { name, version, licence, texts } of libraries) {
      for (const text of texts.length > 0 ? texts : [`Licensed under ${licence}.`]) {
        const words = text.replace(/\s+/g, " ");
        const group = groups.get(words) ?? { libraries: [], text };
        group.libraries.push(`${name} ${version}`);
        groups.set(words, group);
      }
    }
    // Copies of one licence are about as long, and pack far better side by side.
    const sorted = [...groups.values()].sort((a, b) => a.text.length - b.text.length);
    return `export default ${JSON.stringify(sorted)};`;
  });
}

/**
 * Moves the styles and then the script to the end of the page, before they are inlined. In a file that is cut short
 * nothing then runs, and the message at its start stays.
 */
export function codeLast(): Plugin {
  return {
    name: "code-last",
    transformIndexHtml: {
      order: "post",
      handler(html) {
        const tags = [/<link rel="stylesheet"[^>]*>/g, /<script\b[^>]*><\/script>/g].flatMap(
          (tag) => html.match(tag) ?? [],
        );
        const rest = tags.reduce((text, tag) => text.replace(tag, ""), html);
        return rest.replace("</body>", `${tags.join("\n")}</body>`);
      },
    },
  };
}

/** Lets the page run its own scripts and reach nothing. It must follow the plugin that inlines them. */
export function contentSecurityPolicy(): Plugin {
  return {
    name: "content-security-policy",
    enforce: "post",
    generateBundle: {
      order: "post",
      handler(_, bundle) {
        const page = bundle["index.html"];
        if (page?.type !== "asset") return this.error("The build has no index.html.");
        const html = String(page.source);
        const hashes = [...html.matchAll(/<script(?: type="module"[^>]*)?>(.*?)<\/script>/gs)].map(
          ([, code = ""]) => `'sha256-${createHash("sha256").update(code.replace(/\r\n?/g, "\n")).digest("base64")}'`,
        );
        const policy = [
          "default-src 'none'",
          `script-src ${hashes.join(" ")} 'wasm-unsafe-eval'`,
          "style-src 'unsafe-inline'",
          "worker-src blob:",
          "img-src blob: data:",
          "base-uri 'none'",
          "form-action 'none'",
        ];
        const tag = `<meta http-equiv="Content-Security-Policy" content="${policy.join("; ")}">`;
        page.source = html.replace(/<meta charset[^>]*>/i, (charset) => `${charset}\n    ${tag}`);
        if (page.source === html) this.error("index.html needs a <meta charset>, which the policy follows.");
      },
    },
  };
}
