import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer, type Server, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import sirv from "sirv";
import { InputError } from "../base/errors.ts";

export interface Served {
  /** The folder's own address, with the base and a closing slash. */
  url: string;
  close(): Promise<void>;
}

export const LOOPBACK = "127.0.0.1";

const USUAL_PORT = 4321;

export async function listen(server: Server, port: number): Promise<number> {
  try {
    await once(server.listen(port, LOOPBACK), "listening");
    return (server.address() as AddressInfo).port;
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code !== "EADDRINUSE" && code !== "EACCES") throw error;
    const cause = code === "EACCES" ? "is not open to this user" : "is in use";
    throw new InputError(`Port ${port} ${cause}.`, "Choose another with --port, or --port 0 for any free one.");
  }
}

/** A port that is free: the one asked for, or any for 0. Saved progress belongs to a port, so the usual one comes first. */
export async function choosePort(asked?: number): Promise<number> {
  if (asked === undefined) return choosePort(USUAL_PORT).catch(() => choosePort(0));
  const server = createServer();
  const port = await listen(server, asked);
  await once(server.close(), "close");
  return port;
}

/** Serves a folder to this machine alone, as a static host would. Without a port, it takes a free one. */
export async function serveFolder(path: string, options: { base?: string; port?: number } = {}): Promise<Served> {
  const { base = "/", port = 0 } = options;
  const files = sirv(path, { dev: true, etag: true, extensions: ["html"] });
  const notFound = (response: ServerResponse): void => {
    const page = join(path, "404.html");
    response.writeHead(404, { "content-type": "text/html;charset=utf-8" });
    response.end(existsSync(page) ? readFileSync(page) : "");
  };
  const server = createServer((request, response) => {
    const url = request.url ?? "/";
    // An output folder may hold the user's .git.
    if (/\/(\.|%2e)(?!well-known\/)/i.test(url.split("?")[0])) notFound(response);
    else if (url.startsWith(base)) {
      request.url = url.slice(base.length - 1);
      files(request, response, () => notFound(response));
    } else if (url === "/" || `${url}/` === base) response.writeHead(302, { location: base }).end();
    else notFound(response);
  });
  return {
    url: `http://${LOOPBACK}:${await listen(server, port)}${base}`,
    close: async () => {
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}
