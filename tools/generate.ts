// Writes the tables and constants that every port shares. A test fails when they are stale.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";

const readText = (path: string): string => readFileSync(path, "utf8");

for (const name of readdirSync("fixed/generator")) {
  const { files } = await import(`../fixed/generator/${name}`);
  for (const [path, text] of Object.entries<string>(files?.(readText) ?? {})) writeFileSync(path, text);
}
