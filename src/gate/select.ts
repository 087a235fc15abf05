// Turns the names given to --targets and --require into targets.
import { fail, findName, show, suggestion } from "../settings/errors.js";
import type { Target } from "./target.js";

/** A target, or for a script an engine. */
type Choice = Pick<Target, "id" | "group" | "optional">;

/** The names of targets and groups, or "all". */
export interface Selection {
  targets?: string[];
  require?: string[];
}

export function isAll(name: string): boolean {
  return findName(String(name).trim(), ["all"]) !== undefined;
}

function matching<T extends Choice>(catalogue: T[], option: string, given: string): T[] {
  const names = [...new Set(["all", ...catalogue.flatMap(({ id, group }) => [group, id])])];
  const name =
    findName(String(given).trim(), names) ??
    fail(
      RangeError,
      option,
      `has no ${show(given)}${suggestion(String(given), names)}; there are ${names.join(", ")}`,
    );
  return catalogue.filter(({ id, group }) => name === "all" || name === id || name === group);
}

/**
 * Chooses from a catalogue, in its order. Requiring a target also chooses it; requiring "all" means all that
 * were chosen. A group, and "all", leave out those that the job does not suit, and require an optional one only
 * where a name stands for nothing else.
 */
export function select<T extends Choice>(
  catalogue: T[],
  { targets = ["all"], require = [] }: Selection,
  suits: (choice: T) => boolean = () => true,
): { chosen: T[]; required: string[] } {
  const expand = (option: string, name: string, keep: (choice: T) => boolean): T[] => {
    const members = matching(catalogue, option, name);
    const kept = members.filter(keep);
    // A name never vanishes: if none of its members is left, each gets a row that says why it did not run.
    return kept.length > 0 ? kept : members;
  };
  const needed = (choice: T): boolean => suits(choice) && !choice.optional;
  const wanted = targets.flatMap((name) => expand("targets", name, suits));
  const named = targets.filter((name) => !isAll(name)).flatMap((name) => expand("targets", name, needed));
  const required = require.flatMap((name) =>
    isAll(name) ? [...wanted.filter(needed), ...named.filter(suits)] : expand("require", name, needed),
  );
  return {
    chosen: catalogue.filter((choice) => wanted.includes(choice) || required.includes(choice)),
    required: [...new Set(required)].map((choice) => choice.id),
  };
}
