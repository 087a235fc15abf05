// Writes the 16.16 constants and tables as TypeScript and as AssemblyScript.
import { wrappedLines } from "./lines.js";
import { CONSTANTS, type ConstantGroup, LAYOUT, TABLES, type Table } from "./q16-data.js";

const NOTICE = "// Generated from fixed/generator/ by `npm run generate`. Do not edit.\n";

function constants(groups: ConstantGroup[], annotation: string): string {
  const blocks = groups.map(({ about, values }) => {
    const lines = Object.entries(values).map(([name, value]) => {
      const bits = value > 0xffff ? ` // 0x${value.toString(16).padStart(8, "0")}` : "";
      return `export const ${name}${annotation} = ${value | 0};${bits}\n`;
    });
    return `\n// ${about}\n${lines.join("")}`;
  });
  return NOTICE + blocks.join("");
}

function tables(declare: (name: string, numbers: string) => string): string {
  const table = ({ name, about, rows }: Table): string => {
    const numbers = wrappedLines(rows.flat(), "  ");
    return `\n// ${about}\nexport const ${declare(name, `[\n${numbers}]`)};\n`;
  };
  return NOTICE + TABLES.map(table).join("");
}

export function files(): Record<string, string> {
  return {
    "fixed/constants.generated.ts": constants(CONSTANTS, ""),
    "fixed/q16/layout.generated.ts": constants(LAYOUT, ""),
    "fixed/q16/tables.generated.ts": tables(
      (name, numbers) => `${name}: Int16Array = /* @__PURE__ */ new Int16Array(${numbers})`,
    ),
    "asm/q16/constants.generated.ts": constants(CONSTANTS, ": i32"),
    "asm/q16/layout.generated.ts": constants(LAYOUT, ": i32"),
    "asm/q16/tables.generated.ts": tables(
      (name, numbers) => `${name}: usize = memory.data<i16>(${numbers}, 16)`,
    ),
  };
}
