// Simplex noise: a sum of ramps that fade with distance, around the corners and the centres of the cells.
// The ports pick the four points that can matter; this tries every point nearby.
import { type Kernel, type Place, pointsAround } from "./axes.js";
import { GRADIENTS_2D, GRADIENTS_SIMPLEX_3D, gradientOf } from "./gradients.js";
import { GOLDEN } from "./hashes.js";
import { int32, round, roundWide, sum, within } from "./operators.js";

const FLAT = { gradients: GRADIENTS_2D, scales: [18919n, 32768n], rounding: 7936n };
const SOLID = { gradients: GRADIENTS_SIMPLEX_3D, scales: [23170n, 23170n, 23170n], rounding: 6144n };

/** The contributions of the lattice whose points lie `inset` into their cells along each axis. */
function contributions(places: Place[], inset: bigint, salt: bigint): bigint[] {
  const { gradients, scales } = places.length === 2 ? FLAT : SOLID;
  const inRadii = (fraction: bigint, shift: bigint, axis: number) =>
    roundWide((fraction - inset - 65536n * shift) * scales[axis], 15n);

  const found = [];
  for (const { key, offsets } of pointsAround(places, 1n, inRadii)) {
    const t = offsets.reduce((left, u) => left - ((u * u) >> 15n), 32767n);
    if (t <= 0n) continue;
    const g = round(sum(gradientOf(gradients, key ^ salt).map((slope, axis) => slope * offsets[axis])), 15n);
    found.push((int32(t * t) >> 16n) * (int32(t * g) >> 16n));
  }
  within(BigInt(found.filter((term) => term !== 0n).length), 0n, 2n);
  return found;
}

export const simplex: Kernel = (places) => {
  const corners = contributions(places, 0n, 0n);
  const centres = contributions(places, 32768n, GOLDEN);
  return sum([...corners, ...centres, (places.length === 2 ? FLAT : SOLID).rounding]) >> 10n;
};
