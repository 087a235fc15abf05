// SPEC.md, "Formulas": a formula's words. This never throws, so an editor can colour half-typed text with it.

export interface Token {
  /** A "quoted" word is only for `random`. "unknown" is any character that a formula cannot hold. */
  kind: "number" | "name" | "quoted" | "symbol" | "unknown" | "end";
  /** A name is in lower case, and a symbol in ASCII. */
  text: string;
  /** Offsets in the formula. */
  start: number;
  end: number;
}

/** As web pages and word processors write them. */
const PASTED: Record<string, string> = {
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

const KINDS = ["number", "name", "quoted", "symbol", "unknown"] as const;
const TOKEN =
  /((?:\d+\.?\d*|\.\d+)(?:[eE][+-]?\d+)?)|([a-zA-Z]\w*)|('\w+'|"\w+")|([<>=!]=|&&|\|\||[-+*/%<>!?:,()[\]×·⋅÷−–≤≥≠])|([^\s\u200b])/gu;

/** The last token is always "end". */
export function tokenize(formula: string): Token[] {
  const tokens = Array.from(formula.matchAll(TOKEN), (match): Token => {
    const [spelling, ...groups] = match;
    const kind = KINDS[groups.findIndex((group) => group !== undefined)];
    const text = kind === "symbol" ? (PASTED[spelling] ?? spelling) : spelling.toLowerCase();
    return { kind, text, start: match.index, end: match.index + spelling.length };
  });
  return [...tokens, { kind: "end", text: "", start: formula.length, end: formula.length }];
}
