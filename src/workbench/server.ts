import { readFileSync } from "node:fs";
import type { IncomingMessage, ServerResponse } from "node:http";
import { join, sep } from "node:path";
import { lookup } from "mrmime";
import sirv from "sirv";
import { InputError, ZebrapressError } from "../base/errors.ts";
import type { Reporter } from "../base/report.ts";
import { checkData } from "../base/text/data.ts";
import { documentOf } from "../base/text/document.ts";
import { plainError } from "../project/disk/system-error.ts";
import { rendererFor } from "../publish/astro/renderer.ts";
import { Bench, type Call } from "./bench.ts";
import { CALLS } from "./calls.ts";
import { GUARDING_HEADERS, refusalOf } from "./guard.ts";
import { WORKBENCH_PATH, type AnswerLine, type Trouble } from "./protocol.ts";
import { Clash } from "./store/clash.ts";
import { stampOf } from "./store/survey.ts";

/** Enough for a cover's picture in base 64. */
const MOST_MEGABYTES = 56;

async function bodyOf(request: IncomingMessage): Promise<unknown> {
  if (!(Number(request.headers["content-length"]) <= MOST_MEGABYTES * 1024 * 1024))
    throw new InputError("That is too large for the workbench.", "Use a file of 40 MB or less.");
  const text = Buffer.concat(await request.toArray()).toString();
  try {
    return JSON.parse(text);
  } catch {
    throw new InputError("The request is not JSON.", "Reload the page.");
  }
}

function troubleOf(error: unknown, folder: string): Trouble {
  const known = error instanceof ZebrapressError ? error : plainError(error);
  if (!known) {
    console.error(error);
    return {
      problem: `Zebrapress failed: ${(error as Error).message}`,
      remedy: "Please report what the terminal shows.",
    };
  }
  const [problem, remedy] = [known.problem, known.remedy].map((text) => text.replaceAll(folder + sep, ""));
  return { problem, remedy, clash: known instanceof Clash ? { theirs: known.theirs } : undefined };
}

function reporterTo(send: (line: AnswerLine) => void): Reporter {
  return {
    note: (note) => send({ note }),
    progress(label, total) {
      let done = 0;
      send({ progress: { label, done, total } });
      return { advance: (by = 1) => send({ progress: { label, done: (done += by), total } }), done() {} };
    },
  };
}

async function answerCall(
  bench: Bench,
  { schema, run }: Call<never, unknown>,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const [{ folder }, left] = [bench, new AbortController()];
  const send = (line: AnswerLine): void => void (response.writable && response.write(`${JSON.stringify(line)}\n`));
  response.on("close", () => left.abort()).writeHead(200, { "content-type": "application/x-ndjson" });
  try {
    const input = checkData(documentOf(await bodyOf(request), "The request"), schema);
    // This also refuses a folder with a link that leads out of it.
    const since = stampOf(folder);
    const result = await run({ bench, folder, reporter: reporterTo(send), signal: left.signal }, input as never);
    send({ result: result ?? null, since, stamp: stampOf(folder) });
  } catch (error) {
    if (!left.signal.aborted) send({ trouble: troubleOf(error, folder) });
  }
  response.end();
}

/** Answers the requests under /workbench/. */
export function workbenchOf(folder: string): (request: IncomingMessage, response: ServerResponse) => Promise<void> {
  const bench = new Bench(folder);
  let page: Promise<string> | undefined;
  return async (request, response) => {
    const [path] = request.url!.split("?");
    const refuse = (status: number, text: string): void =>
      void response.writeHead(status, { "content-type": "text/plain" }).end(text);
    for (const [name, value] of Object.entries(GUARDING_HEADERS)) response.setHeader(name, value);
    const refusal = refusalOf(request, WORKBENCH_PATH.startsWith(path));
    if (refusal) return refuse(403, refusal);
    const [file, name] = [bench.offered.get(path), path.slice(`${WORKBENCH_PATH}calls/`.length)];
    if (request.method === "POST" && Object.hasOwn(CALLS, name))
      return answerCall(bench, CALLS[name as keyof typeof CALLS], request, response);
    if (request.method !== "GET") return refuse(404, "The workbench has no such call.");
    if (file) {
      const bytes = file.bytes();
      // Chromium's viewer of PDFs does not start under a policy.
      response.removeHeader("content-security-policy");
      return void response.writeHead(200, { "content-type": lookup(file.name) }).end(bytes);
    }
    if (path.length < WORKBENCH_PATH.length) return void response.writeHead(302, { location: WORKBENCH_PATH }).end();
    const built = await (page ??= rendererFor("workbench"));
    if (path === WORKBENCH_PATH)
      return void response.writeHead(200, { "content-type": "text/html" }).end(readFileSync(join(built, "index.html")));
    request.url = path.slice(WORKBENCH_PATH.length - 1);
    sirv(built, { dev: true })(request, response, () => refuse(404, "The workbench has no such file."));
  };
}
