// Writes the tables of NFC, which version 1 freezes. Usage, on Node 20.20: npx tsx tools/unicode/generate.ts
import { writeFileSync } from "node:fs";
import { files } from "./nfc-tables.js";

for (const [path, text] of Object.entries(files())) writeFileSync(path, text);
