import { dirname, join, relative } from "node:path";
import { build, type Message, type Plugin } from "esbuild";
import { InputError } from "../../base/errors.ts";
import { decodedPath, linkUnder } from "../../project/site/address.ts";
import { isPicture } from "./linked-files.ts";
import type { PageContext } from "./own-pages.ts";

/** The club's style sheets as one, for assets/, with all that they import. The files that they name are published. */
export async function ownCss({ disk, linked, base, reporter }: PageContext, files: readonly string[]): Promise<string> {
  const named = (path: string): string => relative(disk.folder, path).replaceAll("\\", "/");
  const throughDisk: Plugin = {
    name: "zebrapress",
    setup({ onResolve, onLoad }) {
      onResolve({ filter: /./ }, ({ path, importer, kind, resolveDir }) => {
        if (/^([a-z]+:|[/#])/i.test(path)) return { path: linkUnder(base, path), external: true };
        if (kind !== "url-token") return { path: join(resolveDir, path) };
        const [, typed, rest] = /^([^?#]*)(.*)$/s.exec(path)!;
        const [name, sheet] = [decodedPath(typed), named(importer)];
        const published = isPicture(name) ? linked.picture(name, sheet) : linked.file(name, sheet);
        return { path: `../${encodeURI(published)}${rest}`, external: true };
      });
      onLoad({ filter: /./ }, ({ path }) => ({ contents: disk.text(path), loader: "css", resolveDir: dirname(path) }));
    },
  };
  const placeOf = ({ location }: Message): string => `${location?.file}, line ${location?.line}`;
  const { outputFiles, warnings } = await build({
    absWorkingDir: disk.folder,
    stdin: {
      contents: files.map((file) => `@import ${JSON.stringify(`./${file}`)};`).join("\n"),
      resolveDir: disk.folder,
      loader: "css",
    },
    bundle: true,
    minifyWhitespace: true,
    write: false,
    logLevel: "silent",
    plugins: [throughDisk],
  }).catch(({ errors: [error] }: { errors: Message[] }) => {
    const known = error.detail instanceof InputError ? error.detail : undefined;
    throw new InputError(`${placeOf(error)}: ${known?.problem ?? error.text}`, known?.remedy ?? "Mend that line.");
  });
  // A browser passes over what it cannot read, so these stop nothing.
  for (const warning of warnings) reporter.note(`${placeOf(warning)}: ${warning.text}.`);
  return outputFiles[0].text;
}
