import { readFileSync } from "node:fs";

/** The fenced blocks of a Markdown file. `info` is all that follows the opening fence: "ts browser". */
export function codeBlocks(file: string): { info: string; code: string; line: number }[] {
  const text = readFileSync(file, "utf8");
  return [...text.matchAll(/^```(.*)\n([\s\S]*?)^```$/gm)].map((match) => ({
    info: match[1].trim(),
    code: match[2],
    line: text.slice(0, match.index).split("\n").length,
  }));
}
