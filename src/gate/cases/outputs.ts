// Cases for the arrays that a fill can write, other than an Int32Array.
import { INT32_MAX, INT32_MIN } from "../../regions/region.js";
import type { FieldCase } from "../case.js";
import { inBothDimensions, WIDE } from "./shapes.js";

const SHAPE = { ...WIDE, width: 37, height: 3 };
const PLAIN = { type: "perlin", wavelength: 90, octaves: 2 };
/** Its values spread over int32, and have more bits than a float32. */
const HUGE = {
  layers: ["a", "b"].map((name) => ({ name, noise: { wavelength: 70 }, amplitude: 256, blend: "multiply" })),
};

type Output = NonNullable<FieldCase["output"]>;

function outputCases(name: string, why: string, settings: object, output: Output): FieldCase[] {
  const cases = inBothDimensions(`${output.array} output, ${name}`, why, settings, SHAPE);
  return cases.map((item) => ({ ...item, type: "output", output }));
}

export const OUTPUT_CASES: FieldCase[] = [
  ...(["uint8", "int16", "uint16"] as const).flatMap((array) => [
    ...outputCases("its own range", "Levels spread over the world's range, up to a SIMD tail.", PLAIN, {
      array,
    }),
    ...outputCases("a narrow range", "Samples outside it saturate, and its span is odd.", PLAIN, {
      array,
      range: [-9001, 4002],
    }),
    ...outputCases("all of int32", "The span needs 32 bits.", HUGE, { array, range: [INT32_MIN, INT32_MAX] }),
  ]),
  ...outputCases("small values", "Each is exact, up to a SIMD tail.", PLAIN, { array: "float32" }),
  ...outputCases("large values", "Each rounds to nearest.", HUGE, { array: "float32" }),
];
