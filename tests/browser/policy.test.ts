import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { dropFile, openPage, takeErrors } from "./harness.ts";

test("the page makes no request, and its policy would refuse one", async () => {
  const requests: unknown[] = [];
  const server = createServer((request, response) => response.end(String(requests.push(request.url))));
  onTestFinished(() => void server.close());
  await once(server.listen(0, "127.0.0.1"), "listening");
  const address = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;

  const page = await openPage();
  page.context().on("request", (request) => /^(file|blob|data):/.test(request.url()) || requests.push(request.url()));
  await page.reload();
  await page.getByRole("treeitem").first().waitFor();
  await dropFile(page, "pets.csv", "whiskers,class\n1.5,cat\n2.5,cat\n8.5,dog\n9.5,dog\n");
  await page.getByRole("treeitem", { name: "whiskers" }).first().waitFor();
  expect(requests).toEqual([]);
  expect(takeErrors()).toEqual([]);

  const refused = await page.evaluate((url) => {
    const directives = new Set<string>();
    return new Promise((resolve) => {
      document.addEventListener("securitypolicyviolation", (event) => {
        if (directives.add(event.effectiveDirective).size === 3) resolve([...directives].sort());
      });
      fetch(url).catch(() => {});
      new Image().src = url;
      document.head.append(Object.assign(document.createElement("script"), { text: "document.title = 'ran'" }));
    });
  }, address);
  expect(refused).toEqual(["connect-src", "img-src", "script-src-elem"]);
  await page.close();
  expect(takeErrors().join()).toContain("Content Security Policy");
});
