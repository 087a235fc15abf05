import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** Whether a program is on PATH, for `test.skipIf`. In CI a missing one is a failure, never a skip. */
export function hasTool(name: string): boolean {
  const found = (process.env.PATH ?? "").split(delimiter).some((folder) => existsSync(join(folder, name)));
  if (!found && process.env.CI) throw new Error(`${name} is not installed; \`make test\` installs it`);
  return found;
}
