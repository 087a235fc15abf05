// What NFC needs of Unicode 17, read from the Node that runs this. Tables for any port start from here.

export const UNICODE_VERSION = "17.0";
/** Node 20.20 has it. */
export const HAS_UNICODE_17 = process.versions.unicode === UNICODE_VERSION;

/** The facts, by code point. */
export interface UnicodeData {
  assigned: Set<number>;
  /** Each canonical combining class but 0, numbered from 1 in rising order: NFC only compares them. */
  ranks: Map<number, number>;
  /** Full canonical decompositions, with those of the Hangul syllables. */
  decompositions: Map<number, number[]>;
  /** The characters that NFC composes, each with the two that make it. */
  composites: Map<number, [number, number]>;
}

/** Marks of the highest class, 240, and of the lowest, 1. */
const [HIGHEST_MARK, LOWEST_MARK] = ["\u0345", "\u0334"];

const codesOf = (text: string): number[] => Array.from(text, (char) => char.codePointAt(0) as number);

/** Whether canonical ordering swaps two characters that do not decompose. */
function swaps(first: string, second: string): boolean {
  return (first + second).normalize("NFD") !== first + second;
}

function ranksOf(chars: string[]): Map<number, number> {
  const marks = chars
    .filter((char) => swaps(HIGHEST_MARK, char) || swaps(char, LOWEST_MARK))
    .sort((a, b) => Number(swaps(a, b)) - Number(swaps(b, a)));
  let rank = 0;
  return new Map(
    marks.map((mark, i) => [codesOf(mark)[0], i === 0 || swaps(mark, marks[i - 1]) ? ++rank : rank]),
  );
}

/** Throws on a Node with any other version of Unicode. */
export function readUnicodeData(): UnicodeData {
  if (!HAS_UNICODE_17) {
    throw new Error(`this needs a Node with Unicode ${UNICODE_VERSION}; got ${process.versions.unicode}`);
  }
  const data = { assigned: new Set<number>(), decompositions: new Map(), composites: new Map() };
  const plain: string[] = [];
  for (let code = 0; code <= 0x10ffff; code++) {
    const char = String.fromCodePoint(code);
    if (/\p{Unassigned}/u.test(char)) continue;
    data.assigned.add(code);
    const decomposed = char.normalize("NFD");
    if (decomposed === char) {
      plain.push(char);
      continue;
    }
    const parts = codesOf(decomposed);
    data.decompositions.set(code, parts);
    if (char.normalize("NFC") !== char) continue;
    const [first] = codesOf(String.fromCodePoint(...parts.slice(0, -1)).normalize("NFC"));
    data.composites.set(code, [first, parts[parts.length - 1]]);
  }
  return { ...data, ranks: ranksOf(plain) };
}
