// Writes the JSON Schemas from the settings' descriptions. A test fails when they are stale.
import { execSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { schemaFiles } from "../src/recipes/schema.js";

for (const [path, text] of Object.entries(schemaFiles())) writeFileSync(path, text);
execSync("npx biome format --write schema");
