// One Astro build, in a process of its own: Astro reads the current folder, and its memory is freed when it ends.
// This is plain JavaScript so that Astro's thousand modules do not pass through the TypeScript loader.
import { build } from "astro";
import { mergeConfig } from "astro/config";
import shared from "../../../astro.config.mjs";

// The parent may have been killed while Astro was loading.
if (!process.connected) process.exit(1);
process.on("disconnect", () => process.exit(1));
try {
  await build(mergeConfig(shared, JSON.parse(process.argv[2])));
  process.exit(0);
} catch (error) {
  const { name, message, stack, code, problem, remedy } = error;
  process.send({ name, message, stack, code, problem, remedy }, () => process.exit(1));
}
