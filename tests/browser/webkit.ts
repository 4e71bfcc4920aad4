// Drives WebKit, Safari's engine, by the WebDriver protocol. Its automated window is a private one.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { onTestFinished, vi } from "vitest";
import { webkit } from "../../scripts/lib/tools.js";

async function freePort(): Promise<number> {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** Opens a window, which closes when the test ends. */
export async function openWebKit() {
  const [{ driver, screen }, port] = [await webkit(), await freePort()];
  const command = ["-a", "-s", "-screen 0 1440x900x24", driver, `--port=${port}`];
  const env = { ...process.env, WEBKIT_DISABLE_COMPOSITING_MODE: "1" };
  const { pid } = spawn(screen, command, { detached: true, stdio: "ignore", env });
  // The screen, the driver and the browser are one group of processes.
  onTestFinished(() => void (pid && process.kill(-pid)));

  async function send<T>(path: string, body?: object): Promise<T> {
    const options = body && { method: "POST", body: JSON.stringify(body) };
    const response = await fetch(`http://127.0.0.1:${port}${path}`, options);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }

  await vi.waitFor(() => send("/status"), { timeout: 60_000 });
  const { sessionId } = await send<{ sessionId: string }>("/session", { capabilities: {} });
  const session = `/session/${sessionId}`;
  await send(`${session}/window/rect`, { width: 1440, height: 900 });
  return {
    goto: (url: string) => send(`${session}/url`, { url }),
    reload: () => send(`${session}/refresh`, {}),
    evaluate: <A extends unknown[], T>(script: (...args: A) => T, ...args: A) =>
      send<Awaited<T>>(`${session}/execute/sync`, { script: `return (${script})(...arguments)`, args }),
    async upload(selector: string, path: string) {
      const found = await send<object>(`${session}/element`, { using: "css selector", value: selector });
      await send(`${session}/element/${Object.values(found)[0]}/value`, { text: path });
    },
  };
}
