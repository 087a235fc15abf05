// Writes the 16.16 constants as WGSL, and the tables as words that a shader unpacks.
import { wrappedLines } from "./lines.js";
import { CONSTANTS, type ConstantGroup, LAYOUT, TABLES, type Table } from "./q16-data.js";

const NOTICE = "// Generated from fixed/generator/ by `npm run generate`. Do not edit.\n";

/** Bit patterns are u32. Small numbers stay abstract, to suit either integer type. */
function literal(value: number): string {
  return value > 0xffff ? `0x${value.toString(16).padStart(8, "0")}u` : `${value}`;
}

function constants({ about, values }: ConstantGroup): string {
  const lines = Object.entries(values).map(
    ([name, value]) => `const FIXNOISE_${name} = ${literal(value)};\n`,
  );
  return `\n// ${about}\n${lines.join("")}`;
}

/** WGSL has no 16-bit integers, so two entries share a word, the first in its low half. */
function table({ name, about, rows }: Table): string {
  const entries = rows.flat();
  const words = entries.flatMap((low, i) => (i % 2 === 0 ? [(low & 0xffff) | (entries[i + 1] << 16)] : []));
  return `  // ${about}\n  ${name.toLowerCase()}: [\n${wrappedLines(words, "    ")}  ],\n`;
}

export function files(): Record<string, string> {
  const declarations = [...CONSTANTS, ...LAYOUT].map(constants).join("");
  return {
    "fixed/wgsl/constants.generated.ts": `${NOTICE}\nexport const CONSTANTS: string = /* wgsl */ \`${declarations}\`;\n`,
    "fixed/wgsl/tables.generated.ts": `${NOTICE}\nexport const TABLES: Record<string, number[]> = {\n${TABLES.map(table).join("")}};\n`,
  };
}
