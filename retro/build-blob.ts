// `make blob`: rewrites retro/blob, which is committed so that installing the package needs no assembler.
import { writeFileAtomic } from "../src/host/atomic.js";
import { packagePath } from "../src/host/paths.js";
import { buildBlob, USUAL_RAM } from "./blob.js";

for (const [name, content] of Object.entries(await buildBlob(Number(process.env.BLOB_RAM || USUAL_RAM)))) {
  await writeFileAtomic(packagePath("retro/blob", name), content);
}
