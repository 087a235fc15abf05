// Perlin and value noise. Both collapse a cell one axis at a time: x, then z, then y.
import { first, type Kernel, type Place } from "./axes.js";
import { GRADIENTS_2D, GRADIENTS_PERLIN_3D, gradientOf } from "./gradients.js";
import { int32, round, roundWide, sum, uint32, within } from "./operators.js";

/** 6t⁵ − 15t⁴ + 10t³, from Q16 to Q15. */
export function fade(f: bigint): bigint {
  const s = f - 32768n;
  const q = int32(s * s) >> 14n;
  const p = 40960n - ((3n * q) >> 4n);
  const r = 61440n - round(p * q, 16n);
  return within(16384n + round(s * r, 16n), 0n, 32768n);
}

/** One axis's weights, Q15, and the two ways to use them. */
function weigh({ fraction }: Place) {
  const v = fade(fraction);
  const m = roundWide(uint32(fraction * v), 16n);
  const rise = (fraction >> 1n) - m;
  const fall = m - v;
  return {
    blend: (a: bigint, b: bigint) => round(sum([a * (32768n - v), b * v]), 15n),
    join: (a: bigint, slopeA: bigint, b: bigint, slopeB: bigint) =>
      sum([a * (32768n - v), b * v, slopeA * rise, slopeB * fall]),
  };
}

/** What is left of two points that are neighbours along x, given their keys. */
type Edge = (
  x: ReturnType<typeof weigh>,
  left: bigint,
  right: bigint,
) => { height: bigint; slopeY: bigint; slopeZ: bigint };

function collapse(places: Place[], edgeOf: Edge): bigint {
  const [x, y, z] = places;
  const [alongX, alongY, alongZ] = places.map(weigh);
  const edge = (key: bigint) => edgeOf(alongX, x.key(0n) ^ key, x.key(1n) ^ key);

  function row(key: bigint) {
    if (!z) return edge(key);
    const e = edge(key ^ z.key(0n));
    const f = edge(key ^ z.key(1n));
    return {
      height: round(alongZ.join(e.height, e.slopeZ, f.height, f.slopeZ), 15n),
      slopeY: alongZ.blend(e.slopeY, f.slopeY),
    };
  }

  const a = row(y.key(0n));
  const b = row(y.key(1n));
  return round(alongY.join(a.height, a.slopeY, b.height, b.slopeY), 13n);
}

export const perlin: Kernel = (places) =>
  collapse(places, (x, left, right) => {
    const table = places.length === 2 ? GRADIENTS_2D : GRADIENTS_PERLIN_3D;
    const [gx, gy, gz = 0n] = gradientOf(table, left);
    const [hx, hy, hz = 0n] = gradientOf(table, right);
    return { height: round(x.join(0n, gx, 0n, hx), 15n), slopeY: x.blend(gy, hy), slopeZ: x.blend(gz, hz) };
  });

/** A lattice point's value, Q14. It is odd, so that the values are symmetric about 0. */
const pointValue = (key: bigint) => (first(key) >> 17n) | 1n;

export const value: Kernel = (places) =>
  collapse(places, (x, left, right) => ({
    height: x.blend(pointValue(left), pointValue(right)),
    slopeY: 0n,
    slopeZ: 0n,
  }));
