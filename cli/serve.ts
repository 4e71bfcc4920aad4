import { readFileSync } from "node:fs";
import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { exact, t } from "../locales/say.ts";
import type { Command } from "./arguments.ts";
import { BAD_DATA, Failure } from "./failure.ts";
import { print } from "./terminal.ts";

const LOOPBACK = "127.0.0.1";
const USUAL_PORT = 4173;

export const serve: Command = {
  name: "espalier",
  about: t("help-serve"),
  operands: [],
  sections: () => ({
    [t("help-options")]: [
      { name: "port", value: "N", about: t("help-port", { port: exact(USUAL_PORT) }) },
      { name: "version", about: t("help-version") },
    ],
  }),

  async run(call) {
    if (call.has("version")) return print(JSON.parse(readFileSync(join(__dirname, "../package.json"), "utf8")).version);
    const port = call.whole("port", 65_535);
    const page = readFileSync(join(__dirname, "index.html"));
    // Loaded here, since the other commands start sooner without it.
    const { createServer } = await import("node:http");
    const server = createServer(({ method, url = "" }, response) => {
      if (method !== "GET" && method !== "HEAD") return response.writeHead(405, { Allow: "GET, HEAD" }).end();
      if (!/^\/(index\.html)?(\?|$)/.test(url)) return response.writeHead(404).end();
      const headers = { "Content-Type": "text/html; charset=utf-8", "Cache-Control": "no-cache" };
      return response.writeHead(200, { ...headers, "Content-Length": page.length }).end(page);
    });
    await (port === undefined ? listen(server, USUAL_PORT).catch(() => listen(server, 0)) : listen(server, port));
    print(t("command-serving", { address: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/` }));
  },
};

function listen(server: Server, port: number): Promise<void> {
  return new Promise((resolve, reject) => {
    server.once("error", ({ code = "" }: NodeJS.ErrnoException) => {
      const at = { port: exact(port) };
      const cause = code === "EADDRINUSE" ? t("command-port-busy", at) : t("command-port-refused", { ...at, code });
      reject(new Failure(cause, BAD_DATA));
    });
    server.listen(port, LOOPBACK, resolve);
  });
}
