import { build } from "esbuild";

/**
 * The packages that our scripts import in a browser. The dev server must convert some of them first, and it does not
 * look for them itself when our source lies in node_modules.
 */
export async function browserPackages(web: string): Promise<string[]> {
  const { metafile } = await build({
    absWorkingDir: web,
    entryPoints: ["**/elements/*.ts", "**/*.worker.ts"],
    outdir: "unused",
    bundle: true,
    splitting: true,
    format: "esm",
    packages: "external",
    loader: { ".css": "empty" },
    tsconfigRaw: {},
    write: false,
    metafile: true,
  });
  const imports = Object.values(metafile.outputs).flatMap((output) => output.imports);
  return [...new Set(imports.flatMap(({ path, external }) => (external ? `zebrapress > ${path}` : [])))];
}
