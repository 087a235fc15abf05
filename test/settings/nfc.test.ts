import { readFileSync } from "node:fs";
import fc from "fast-check";
import { afterEach, describe, expect, test, vi } from "vitest";
import { createNoise, createStack } from "../../src/index.js";
import { nfc } from "../../src/settings/nfc.js";
import { HAS_UNICODE_17, readUnicodeData } from "../../tools/unicode/data.js";
import { files } from "../../tools/unicode/nfc-tables.js";

const { normalize } = String.prototype;
afterEach(() => vi.restoreAllMocks());

/** Makes `normalize` that of an engine with another Unicode. */
function pretend(other: (text: string, form: string) => string) {
  vi.spyOn(String.prototype, "normalize").mockImplementation(function (form) {
    return other(String(this), form);
  });
}

const KNOWN = [
  ["a composite of Unicode 16", "\u{16d63}\u{16d67}", "\u{16d69}"],
  ["one that absorbs half of another", "\u{16d63}\u{16d68}", "\u{16d6a}"],
  ["a new letter with an old mark, past a lower one", "\u{105d2}\u0307\u0323", "\u{105c9}\u0323"],
  ["a mark of Unicode 17, which sorts, and lets an accent past", "a\u0301\u1add", "\u00e1\u1add"],
  ["the same the other way round", "a\u1add\u0301", "\u00e1\u1add"],
  ["a mark of Unicode 18, which is no mark yet", "a\u05c8\u0301\u1ade\u0323", "a\u05c8\u0301\u1ade\u0323"],
  ["Hangul, and characters that never compose", "\u1100\u1161\u11a8\u212b\u0958", "\uac01\u00c5\u0915\u093c"],
];

test.each(KNOWN)("%s", (_, text, expected) => {
  expect(nfc(text)).toBe(expected);
  // An engine that knows nothing above U+FFFF, nor the newest block of marks.
  pretend((given, form) => given.replace(/[\0-\u1aaf\u1b00-\uffff]+/gu, (run) => normalize.call(run, form)));
  expect(nfc(text)).toBe(expected);
});

test("what a later Unicode composes or decomposes stays as it is", () => {
  pretend((text, form) =>
    form === "NFD"
      ? normalize.call(text.replace("\u0378", "q\u0301").replace("\u0379", "a"), form)
      : normalize.call(text.replace("q\u0301", "\u0378").replace("\u0379", "a"), form),
  );
  for (const text of ["q\u0301", "\u0378", "\u0379", "\u0379\u0301"]) expect(nfc(text)).toBe(text);
});

test("seeds and layers' names are normalised, whatever the engine does", () => {
  pretend((text) => text);
  const text = "\u{16d63}\u{16d67}";
  expect(createNoise({ seed: text }).sample(10, 20)).toBe(-3971);
  expect(createStack({ layers: [{ name: text, noise: {} }] }).toJSON().layers[0].name).toBe("\u{16d69}");
});

test("the limit is on the normalised length, and far longer text is refused unread", () => {
  expect(createNoise({ seed: "\u03b1\u0313\u0300\u0345".repeat(1024) }).toJSON().seed).toHaveLength(1024);
  for (const seed of ["\u0958".repeat(513), "\u0301\u0323".repeat(1e6), "\ud804"])
    expect(() => createNoise({ seed })).toThrow(/seed must be well-formed text of 0 to 1024 characters/);
});

describe.runIf(HAS_UNICODE_17)("beside an engine that has Unicode 17", () => {
  test("the tables are fresh", () => {
    for (const [path, text] of Object.entries(files())) expect(readFileSync(path, "utf8")).toBe(text);
  });

  test("every character that takes part, and random runs of them, come out the same", () => {
    const { ranks, decompositions, composites } = readUnicodeData();
    const differs = (codes) =>
      nfc(String.fromCodePoint(...codes)) !== String.fromCodePoint(...codes).normalize();
    const marks = [...ranks.keys()];
    const samples = [...decompositions].flatMap(([code, parts]) => [[code], parts]);
    const sorted = marks.map((mark, i) => [0x61, mark, marks[(i * 7) % marks.length], 0x301]);
    expect([...samples, ...sorted, ...composites.values()].filter(differs)).toEqual([]);

    const pairs = [...composites].filter(([code]) => code < 0xac1d || code > 0xd7a3);
    const piece = fc.oneof(
      fc.constantFrom(...marks).map((mark) => [mark]),
      fc.constantFrom(...pairs).chain(([code, [a, b]]) => fc.subarray([code, a, b])),
    );
    fc.assert(
      fc.property(fc.array(piece), (pieces) => !differs(pieces.flat())),
      { seed: 17, numRuns: 3000 },
    );
  });
});
