import { vi } from "vitest";
import { runCommand } from "../../src/cli/program.js";

/** Runs a command line in this process, where "@" stands for `folder`. Returns what it printed, and its status. */
export async function runLine(
  line: string,
  folder: string,
): Promise<{ out: string; error: string; code: unknown }> {
  const printed = { out: "", error: "" };
  vi.spyOn(console, "log").mockImplementation((text) => {
    printed.out += `${text}\n`;
  });
  vi.spyOn(console, "error").mockImplementation((text) => {
    printed.error += `${text}\n`;
  });
  vi.spyOn(process.stdout, "write").mockImplementation((text) => {
    printed.out += text;
    return true;
  });
  await runCommand(line.split(" ").map((word) => word.replace("@", `${folder}/`)));
  vi.restoreAllMocks();
  const code = process.exitCode ?? 0;
  process.exitCode = undefined;
  return { ...printed, code };
}
