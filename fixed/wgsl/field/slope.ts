// SPEC.md, "Field slopes".
import { declareField, type Fields } from "./point.js";

export const SLOPE: string = /* wgsl */ `
// What SLOPE writes.
struct FixnoiseSlopes { value: i32, curve: i32, gradient: vec3i }
`;

/** Declares `(gains, x, y, z) -> FixnoiseSlopes`. */
export function slopePoint(fields: Fields): string {
  const { writer } = fields;
  const gain = (word: string): string => writer.word(`gain + FIXNOISE_GAIN_${word}`);
  return declareField(fields, {
    kernels: "slope",
    parameters: "gains: i32",
    returns: "FixnoiseSlopes",
    start: /* wgsl */ `
  let field = ${writer.word("gains + FIXNOISE_GAINS_FIELD")};
  var gradient = vec3i();
  var e = vec3i();`,
    octave: /* wgsl */ `
    let gain = gains + FIXNOISE_GAINS_OCTAVES + k * FIXNOISE_GAIN_WORDS;
    let gained = noise.slope * vec3i(
      ${gain("AXIS")}, ${gain("AXIS + 1")},
      ${gain("AXIS + 2")});
    if fractal == FIXNOISE_FRACTAL_RIDGED {
      e = fixnoise_ridge_slope(e, gained, noise.value, w, ${gain("LINK")});
      let is_open = fixnoise_next_ridge(shaped) < 65536;
      let share = select(${gain("SHARE")}, ${gain("OPEN_SHARE")}, is_open);
      gradient = clamp(gradient + e * share, vec3i(-0x4000000), vec3i(0x4000000));
    } else {
      gradient += select(gained, -gained, fixnoise_falls(fractal, noise.value, strength));
    }`,
    result: "FixnoiseSlopes(curved.x, curved.y, gradient)",
  });
}
