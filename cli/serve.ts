import { readFileSync } from "node:fs";
import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import type { Command } from "./arguments.ts";
import { BAD_DATA, Failure } from "./failure.ts";
import { print } from "./terminal.ts";

const LOOPBACK = "127.0.0.1";
const USUAL_PORT = 4173;

export const serve: Command = {
  name: "espalier",
  about: "Serves the page to this computer alone, and prints its address.",
  operands: [],
  sections: () => ({
    Options: [
      { name: "port", value: "N", about: `${USUAL_PORT} unless given, or any free port if that one is busy.` },
      { name: "version", about: "Print the version." },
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
    print(`Espalier is at http://${LOOPBACK}:${(server.address() as AddressInfo).port}/ (Ctrl+C stops it)`);
  },
};

function listen(server: Server, port: number): Promise<void> {
  return new Promise((resolve, reject) => {
    server.once("error", ({ code }: NodeJS.ErrnoException) => {
      const cause = code === "EADDRINUSE" ? "is already in use by another program" : `cannot be used (${code})`;
      reject(new Failure(`Port ${port} ${cause}. Choose another with --port.`, BAD_DATA));
    });
    server.listen(port, LOOPBACK, resolve);
  });
}
