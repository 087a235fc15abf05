// Cases for text seeds and names that engines' own NFC treats differently, each by its version of Unicode.
import type { FieldCase } from "../case.js";
import { inBothDimensions, NEAR } from "./shapes.js";

const SHAPE = { ...NEAR, width: 5, height: 2, depth: 1 };

const TEXTS: [name: string, why: string, text: string][] = [
  ["Unicode 16", "Kirat Rai and Todhri compose only since Unicode 16.", "\u{16d63}\u{16d67}\u{105d2}\u0307"],
  ["Unicode 17", "U+1ADD is a mark only since Unicode 17, so the accent passes it.", "a\u1add\u0301"],
  ["Unicode 18", "U+05C8 is a mark only after Unicode 17, so the accent must not pass it.", "a\u05c8\u0301"],
];

export const TEXT_CASES: FieldCase[] = TEXTS.flatMap(([name, why, text]) => [
  ...inBothDimensions(`a seed of ${name}`, why, { type: "value", wavelength: 3, seed: text }, SHAPE),
  ...inBothDimensions(
    `a layer's name of ${name}`,
    why,
    { layers: [{ name: text, noise: { type: "value", wavelength: 3 } }] },
    SHAPE,
  ),
]);
