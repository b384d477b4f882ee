// Firefox and WebKit, behind the few calls that their test needs.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer, type AddressInfo } from "node:net";
import { launch } from "puppeteer-core";
import { vi } from "vitest";

export interface Engine {
  open(url: string): Promise<unknown>;
  reload(): Promise<unknown>;
  evaluate(expression: string): Promise<unknown>;
  click(selector: string): Promise<unknown>;
  close(): Promise<unknown>;
}

export async function firefox(): Promise<Engine> {
  const browser = await launch({ browser: "firefox", executablePath: "/usr/bin/firefox-esr" });
  const page = await browser.newPage();
  await page.setViewport({ width: 1280, height: 900 });
  return {
    open: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: (expression) => page.evaluate(expression),
    click: (selector) => page.click(selector),
    close: () => browser.close(),
  };
}

/** The driver cannot be asked to pick a port itself. */
async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

export async function webkit(): Promise<Engine> {
  const port = await freePort();
  const driver = spawn("xvfb-run", ["-a", "-s", "-screen 0 1280x1024x24", "WebKitWebDriver", `--port=${port}`], {
    detached: true,
    stdio: "ignore",
  });
  const stop = (): boolean => process.kill(-driver.pid!);
  const call = async <T>(path: string, body?: object, method = body ? "POST" : "GET"): Promise<T> => {
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${JSON.stringify(value)}`);
    return value;
  };
  const start = async (): Promise<{ sessionId: string }> => {
    await vi.waitFor(() => call("status"), { timeout: 60_000 });
    return call("session", { capabilities: {} });
  };
  const { sessionId } = await start().catch((error) => (stop(), Promise.reject(error)));
  const send = <T>(path: string, body: object): Promise<T> => call(`session/${sessionId}/${path}`, body);
  return {
    open: (url) => send("url", { url }),
    reload: () => send("refresh", {}),
    evaluate: (expression) => send("execute/sync", { script: `return ${expression}`, args: [] }),
    async click(value) {
      const [element] = Object.values(await send<object>("element", { using: "css selector", value }));
      return send(`element/${element}/click`, {});
    },
    close: () => call(`session/${sessionId}`, undefined, "DELETE").finally(stop),
  };
}
