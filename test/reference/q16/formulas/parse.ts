// From a formula's text to its tree, by recursive descent.

/** A number, or a name or an operator's symbol with its operands. A list's items are operands of its function. */
export type Tree = number | { name: string; operands: Tree[] };

const SPELLINGS: Record<string, string> = {
  "×": "*",
  "·": "*",
  "⋅": "*",
  "÷": "/",
  "−": "-",
  "–": "-",
  "≤": "<=",
  "≥": ">=",
  "≠": "!=",
};
const TOKEN = /(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?|[a-z]\w*|\|\||&&|[=!<>]=|[^\s\u200b"']/g;
/** From the loosest to the tightest. */
const LEVELS = [["||"], ["&&"], ["==", "!="], ["<", "<=", ">", ">="], ["+", "-"], ["*", "/", "%"]];

export function parse(text: string): Tree {
  const spelt = Array.from(text.toLowerCase(), (character) => SPELLINGS[character] ?? character);
  const tokens = [...(spelt.join("").match(TOKEN) ?? [])];
  const take = (...wanted: string[]) => (wanted.includes(tokens[0]) ? tokens.shift() : undefined);

  function followedBy<Part>(part: Part, wanted: string | undefined): Part {
    if (tokens.shift() !== wanted) throw new SyntaxError(`"${text}" lacks ${wanted ?? "its end"}`);
    return part;
  }

  function items(close: string): Tree[] {
    const first = take("[") ? items("]") : [choice()];
    return take(",") ? [...first, ...items(close)] : followedBy(first, close);
  }

  function operand(): Tree {
    if (take("+")) return operand();
    if (take("(")) return followedBy(choice(), ")");
    const token = tokens.shift() ?? "";
    if (token === "-" || token === "!") return { name: token, operands: [operand()] };
    if (/^\.?\d/.test(token)) return Number(token);
    if (/^[a-z]/.test(token)) return { name: token, operands: take("(") ? items(")") : [] };
    throw new SyntaxError(`"${text}" lacks an operand`);
  }

  function binary(level: number): Tree {
    if (level === LEVELS.length) return operand();
    let left = binary(level + 1);
    for (let name = take(...LEVELS[level]); name; name = take(...LEVELS[level])) {
      left = { name, operands: [left, binary(level + 1)] };
    }
    return left;
  }

  function choice(): Tree {
    const condition = binary(0);
    return take("?") ? { name: "?", operands: [condition, followedBy(choice(), ":"), choice()] } : condition;
  }

  return followedBy(choice(), undefined);
}
