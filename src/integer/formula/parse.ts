// SPEC.md, "Formulas": from text to a list of instructions, operands first. A list needs no recursion to run,
// however long the sum that it holds.
import { MAX_CURVE_POINTS } from "../../../fixed/limits.js";
import { show, suggestion } from "../../settings/errors.js";
import { arityOf, BUILT_INS, builtIn, COORDINATES, slopeAxes, takesPoints } from "./built-ins.js";
import { failAt } from "./errors.js";
import { type Token, tokenize } from "./tokens.js";

export const MAX_NESTING = 64;

export interface Instruction {
  /**
   * A "name" is a coordinate or a field, and a "word" is what `random` takes. A "call" has `count` operands, and
   * its `name` may be an operator's symbol. "vary" comes before the operands of a slope.
   */
  kind: "number" | "name" | "word" | "call" | "vary";
  name: string;
  /** A number's value, or a call's count of operands. */
  count: number;
  column: number;
}

/** From the loosest to the tightest. */
const LEVELS = [["||"], ["&&"], ["==", "!="], ["<", "<=", ">", ">="], ["+", "-"], ["*", "/", "%"]];

const DECIMAL_COMMA =
  "a number has a comma in it; write 0.5 with a point, and put a space after any other comma";
const NO_POWER = "there is no power operator; write pow(a, b), or a * a";
const MISTAKES: Record<string, string> = {
  "^": NO_POWER,
  "²": NO_POWER,
  "=": '"=" does not compare; write "=="',
  "&": 'write "&&" for "and"',
  "|": 'write "||" for "or", and abs(v) for |v|',
};
/** What other languages call things. These are not reserved: a field may have such a name. */
const FOREIGN_WORDS = new Map([
  ["and", 'write "&&"'],
  ["or", 'write "||"'],
  ["not", 'write "!"'],
  ["if", "write test ? a : b"],
  ["math", 'leave out "Math."'],
  ["mix", "write lerp(a, b, t)"],
  ["round", "write floor(v + 0.5)"],
  ["pi", "angles are in turns, so half a circle is 0.5"],
]);

function foreignHint({ text }: Token): string {
  return FOREIGN_WORDS.has(text) ? `; ${FOREIGN_WORDS.get(text)}` : "";
}

function counted([fewest, most]: [number, number]): string {
  if (most === fewest) return `${fewest} argument${fewest === 1 ? "" : "s"}`;
  return most === Infinity ? `${fewest} or more arguments` : `${fewest} or ${most} arguments`;
}

class Parser {
  readonly instructions: Instruction[] = [];
  readonly #tokens: Token[];
  #at = 0;
  #depth = 0;

  /** `fields` has the name of each field, by that name in lower case. */
  constructor(
    readonly field: string,
    readonly formula: string,
    readonly fields: ReadonlyMap<string, string>,
  ) {
    this.#tokens = tokenize(formula);
    this.#expression();
    if (this.#next().kind !== "end") this.#refuseNext("an operator");
  }

  #next(): Token {
    return this.#tokens[this.#at];
  }

  #spelling({ start, end }: Token): string {
    return show(this.formula.slice(start, end));
  }

  #fail({ start }: Token, problem: string): never {
    failAt(this.field, start + 1, problem);
  }

  #emit(kind: Instruction["kind"], token: Token, count: number = 0, name: string = token.text): void {
    this.instructions.push({ kind, name, count, column: token.start + 1 });
  }

  /** Whether token number `at` is a comma with a digit on each side. */
  #isTightComma(at: number): boolean {
    const { text, start } = this.#tokens[at];
    return (
      text === "," &&
      this.#tokens[at - 1]?.kind === "number" &&
      /^\d,\d$/.test(this.formula.slice(start - 1, start + 2))
    );
  }

  #refuseNext(expected: string): never {
    const token = this.#next();
    if (this.#isTightComma(this.#at)) this.#fail(token, DECIMAL_COMMA);
    if (token.text === "*" && this.formula[token.start - 1] === "*") this.#fail(token, NO_POWER);
    if (token.kind === "end") this.#fail(token, `the formula ends where ${expected} should be`);
    const mistake = token.kind === "unknown" && MISTAKES[token.text];
    this.#fail(token, mistake || `expected ${expected}; got ${this.#spelling(token)}${foreignHint(token)}`);
  }

  #accept(...symbols: string[]): Token | undefined {
    const { kind, text } = this.#next();
    return kind === "symbol" && symbols.includes(text) ? this.#tokens[this.#at++] : undefined;
  }

  #expect(symbol: string): void {
    if (!this.#accept(symbol)) this.#refuseNext(`"${symbol}"`);
  }

  /** Parses what follows a bracket or a "?". */
  #nested(parse: () => void): void {
    if (++this.#depth > MAX_NESTING) {
      this.#fail(this.#tokens[this.#at - 1], `nested deeper than the limit of ${MAX_NESTING}`);
    }
    parse();
    this.#depth--;
  }

  /** A chain of choices, a ? b : c ? d : e, is one level however long. */
  #expression(): void {
    const choices: Token[] = [];
    for (;;) {
      this.#binary(0);
      const choice = this.#accept("?");
      if (!choice) break;
      choices.push(choice);
      this.#nested(() => this.#expression());
      this.#expect(":");
    }
    for (const choice of choices.reverse()) this.#emit("call", choice, 3);
  }

  #binary(level: number): void {
    if (level === LEVELS.length) {
      this.#unary();
      return;
    }
    this.#binary(level + 1);
    for (let operator = this.#accept(...LEVELS[level]); operator; operator = this.#accept(...LEVELS[level])) {
      this.#binary(level + 1);
      this.#emit("call", operator, 2);
    }
  }

  #unary(): void {
    const signs: Token[] = [];
    for (let sign = this.#accept("+", "-", "!"); sign; sign = this.#accept("+", "-", "!")) signs.push(sign);
    this.#primary();
    for (const sign of signs.reverse()) if (sign.text !== "+") this.#emit("call", sign, 1);
  }

  #primary(): void {
    const token = this.#next();
    if (this.#accept("(")) {
      this.#nested(() => this.#expression());
      this.#expect(")");
    } else if (token.kind === "number") {
      if (Number(token.text) === Infinity) this.#fail(token, `${this.#spelling(token)} is too large`);
      this.#emit("number", this.#tokens[this.#at++], Number(token.text));
    } else if (token.kind === "name") this.#named(this.#tokens[this.#at++]);
    else this.#refuseNext("a number, a name or a bracket");
  }

  #named(token: Token): void {
    const name = token.text;
    const known = builtIn(name);
    const isCoordinate = COORDINATES.includes(name);
    if (!known && !isCoordinate && !this.fields.has(name)) {
      const names = [...this.fields.values(), ...BUILT_INS.map((each) => each.name)];
      const hint = foreignHint(token) || suggestion(name, names);
      this.#fail(token, `there is no field or function ${this.#spelling(token)}${hint}`);
    }
    if (this.#accept("(")) {
      if (isCoordinate)
        this.#fail(token, `${name} is a coordinate, and cannot be called; to multiply, write ${name} * (…)`);
      this.#nested(() => this.#call(token));
    } else if (known)
      this.#fail(token, `${known.name} is a function; write ${known.name}(${known.parameters})`);
    else this.#emit("name", token);
  }

  #call(token: Token): void {
    const name = token.text;
    const commas: number[] = [];
    let count = 0;
    let extra = 0;
    if (slopeAxes(name)) this.#emit("vary", token);
    if (this.#next().text !== ")") {
      do {
        if (count > 0) commas.push(this.#at - 1);
        if (name === "random") this.#word();
        else if (takesPoints(name) && count === 1 && !this.#isTightComma(this.#at - 1))
          extra = this.#points() - 1;
        else this.#expression();
        count++;
      } while (this.#accept(","));
    }
    this.#expect(")");
    this.#checkCount(token, count, commas);
    this.#emit("call", token, count + extra);
  }

  /** A tight comma is a decimal one if the count is wrong, or could be right without it where it looks like one. */
  #checkCount(token: Token, count: number, commas: number[]): void {
    const [fewest, most] = arityOf(token.text);
    const isSpaced = commas.some((at) => this.#tokens[at].end < this.#tokens[at + 1].start);
    const isIdleZero = (at: number): boolean =>
      this.#tokens[at - 1].text === "0" && /^[-+*/]$/.test(this.#tokens[at - 2].text);
    const isDoubtful = (at: number): boolean =>
      count > most || takesPoints(token.text) || isIdleZero(at) || (isSpaced && count > fewest);
    const comma = commas.find((at) => this.#isTightComma(at) && isDoubtful(at));
    if (comma) this.#fail(this.#tokens[comma], DECIMAL_COMMA);
    if (count >= fewest && count <= most) return;
    const { name, parameters } = builtIn(token.text) ?? {
      name: this.fields.get(token.text),
      parameters: "x, y, z?",
    };
    this.#fail(token, `${name}(${parameters}) takes ${counted([fewest, most])}; got ${count}`);
  }

  #word(): void {
    const token = this.#next();
    if (token.kind !== "name" && token.kind !== "quoted") this.#refuseNext("a name, as in random(trees)");
    this.#emit("word", this.#tokens[this.#at++], 0, token.text.replace(/['"]/g, ""));
  }

  /** Returns how many operands the points make. */
  #points(): number {
    const first = this.#next();
    if (!this.#accept("[")) this.#refuseNext("a list of points, as in [[-1, 0], [1, 1]]");
    let points = 0;
    do {
      if (points > 0 && this.#next().text === "]") break;
      this.#expect("[");
      this.#expression();
      const comma = this.#at;
      this.#expect(",");
      this.#expression();
      if (this.#next().text === "," && this.#isTightComma(comma))
        this.#fail(this.#tokens[comma], DECIMAL_COMMA);
      this.#expect("]");
      points++;
    } while (this.#accept(","));
    this.#expect("]");
    if (points < 2 || points > MAX_CURVE_POINTS)
      this.#fail(first, `a curve must have 2 to ${MAX_CURVE_POINTS} points; got ${points}`);
    return 2 * points;
  }
}

/** Throws a `FormulaError` for bad syntax, an unknown name or a wrong number of arguments. */
export function parse(field: string, formula: string, fields: ReadonlyMap<string, string>): Instruction[] {
  return new Parser(field, formula, fields).instructions;
}
