// Replaces the folder `target` in the current folder. Arguments: what goes wrong, and at which change to the disk.
import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import "../../bin/load.mjs";

const [fault, at] = process.argv.slice(2);
const { withWorkspace } = await import("../../src/project/workspace/workspace.ts");
const { interruptibly } = await import("../../src/project/workspace/interrupt.ts");
const { replaceFolder } = await import("../../src/project/workspace/replace.ts");

await withWorkspace(".", async (workspace) => {
  workspace.onExit(() => console.log("cleaned"));
  const staged = workspace.scratch("test");
  for (const name of ["a", "b"]) fs.writeFileSync(`${staged}/${name}`, "new");
  if (fault === "wait") {
    console.log("holding");
    await new Promise((resolve) => process.stdin.on("end", resolve).resume());
  }
  if (fault === "early") {
    process.kill(process.pid, "SIGINT");
    await interruptibly(() => {});
  }
  if (fault === "spin")
    await interruptibly(() => {
      fs.writeSync(1, "holding\n");
      for (;;);
    });
  let changes = 0;
  for (const name of ["renameSync", "writeFileSync"]) {
    const real = fs[name];
    fs[name] = (...args) => {
      if (++changes === Number(at) && fault === "full") throw Object.assign(new Error("full"), { code: "ENOSPC" });
      if (fault === "devices" && args[0] === staged) throw Object.assign(new Error("far"), { code: "EXDEV" });
      if (fault === "mount" && args[0].endsWith("target")) throw Object.assign(new Error("busy"), { code: "EBUSY" });
      real(...args);
      if (changes === Number(at) && ["kill", "mount"].includes(fault)) process.kill(process.pid, "SIGKILL");
    };
  }
  syncBuiltinESMExports();
  replaceFolder(workspace, staged, "target");
});
