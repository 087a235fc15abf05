// The tables, in two forms. Both declare `fixnoise_<table>(word)`, which gives that word's two int16.
import { TABLES } from "./tables.generated.js";

function reader(table: string, word: string): string {
  return /* wgsl */ `
fn fixnoise_${table}(word: u32) -> vec2i {
  let pair = ${word};
  return vec2i(extractBits(pair, 0, 16), pair >> 16);
}
`;
}

/**
 * In the shader's text, where they need no binding. They are variables because naga copies a `const` array
 * wherever it is indexed, and a shader with several kernels then takes minutes to compile on lavapipe.
 */
export function inlineTables(): string {
  const declarations = Object.entries(TABLES).map(([table, words]) => {
    const name = `FIXNOISE_${table.toUpperCase()}`;
    const numbers = words.join(", ").replace(/(.{1,100})( |$)/g, "  $1\n");
    return `\nvar<private> ${name} = array<i32, ${words.length}>(\n${numbers});\n${reader(table, `${name}[word]`)}`;
  });
  return declarations.join("");
}

/** The contents of the buffer that `boundTables` reads. */
export function tableWords(): Int32Array<ArrayBuffer> {
  return Int32Array.from(Object.values(TABLES).flat());
}

/** In the array `buffer`. A driver may copy an inline table for every invocation, but never a buffer. */
export function boundTables(buffer: string): string {
  let text = "";
  let start = 0;
  for (const [table, words] of Object.entries(TABLES)) {
    text += reader(table, `${buffer}[${start} + word]`);
    start += words.length;
  }
  return text;
}
