// Writes the tables and constants that every port shares. A test fails when they are stale.
import { readdirSync, writeFileSync } from "node:fs";

for (const name of readdirSync("fixed/generator")) {
  const { files } = await import(`../fixed/generator/${name}`);
  for (const [path, text] of Object.entries<string>(files?.() ?? {})) writeFileSync(path, text);
}
