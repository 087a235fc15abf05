// What the generators share as they write the functions that depend on a plan.

/** Collects the WGSL of the sampler `name`, which reads its plan through `<name>_plan`. */
export class Writer {
  readonly #name: string;
  readonly #declarations = new Map<string, string>();

  constructor(name: string) {
    this.#name = name;
  }

  /** An expression for a word of the plan. */
  word(index: string): string {
    return `${this.#name}_plan(${index})`;
  }

  /** The same for a word that has one of these values. A lone value is a constant, which compilers fold. */
  wordAmong(values: number[], index: string): string {
    return values.length === 1 ? `${values[0]}` : this.word(index);
  }

  /** Adds a declaration, once, and returns its name: one that neither the user nor another sampler has. */
  declare(role: string, text: string, keyword: string = "fn"): string {
    const name = `fixnoise_${role}_of_${this.#name}`;
    this.#declarations.set(name, `\n${keyword} ${name}${text}\n`);
    return name;
  }

  toString(): string {
    return [...this.#declarations.values()].join("");
  }
}

/** Runs the statement for the code that `selector` has. Without `otherwise`, that is one of `codes`. */
export function choose(
  selector: string,
  codes: number[],
  statement: (code: number) => string,
  otherwise?: string,
): string {
  if (codes.length === 1 && !otherwise) return statement(codes[0]);
  const cases = codes.map((code) => `\n      case ${code}: { ${statement(code)} }`);
  return `switch ${selector} {${cases.join("")}\n      default: {${otherwise ?? ""}}\n    }`;
}
