import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { onTestFinished } from "vitest";
import { silent } from "../../src/base/report.ts";
import { makePuzzles } from "../../src/project/revise/make.ts";
import { workbenchOf } from "../../src/workbench/server.ts";
import { contents, tempFolder } from "./folders.ts";

export const RECIPE = `# Our club's book.
title: Club   # as on the cover
sizes: [4x3]
grades: [easy]
themes: [cats]
count: 4
book:
  hints: false  # too easy
`;

export async function clubFolder(files: Record<string, string> = {}): Promise<string> {
  const folder = tempFolder({ "content/collections/club.yaml": RECIPE, ...files });
  await makePuzzles(folder, { collection: "club" }, silent);
  return folder;
}

/** The user's files, without the work folder. */
export const userFiles = (folder: string) =>
  Object.fromEntries(Object.entries(contents(folder)).filter(([path]) => !path.startsWith(".zebrapress")));

/** A workbench on a port that the system picks, until the test ends. */
export async function benchOn(folder: string) {
  const server = createServer(workbenchOf(folder)).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => server.close().closeAllConnections());
  const { port } = server.address() as AddressInfo;
  const url = `http://127.0.0.1:${port}/workbench/`;
  const post = (name: string, input: object, signal?: AbortSignal) =>
    fetch(`${url}calls/${name}`, {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify(input),
      signal,
    });
  const lastLine = async (name: string, input = {}) =>
    JSON.parse((await (await post(name, input)).text()).trim().split("\n").at(-1)!);
  return {
    ...{ port, url, post },
    async ask(name: string, input = {}) {
      const { trouble, result } = await lastLine(name, input);
      if (trouble) throw new Error(`${trouble.problem} ${trouble.remedy}`);
      return result;
    },
    trouble: async (name: string, input = {}) => (await lastLine(name, input)).trouble,
  };
}
