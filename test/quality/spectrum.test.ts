// Simplex noise has no preferred direction. With independent gradients, its lattice leaves no trace in the
// power spectrum, so any direction or frequency that stands out is a fault of the keys or the tables.
import FFT from "fft.js";
import { expect, test } from "vitest";
import { createNoise } from "../../src/index.js";
import { expectDocumented, fixed, summarise } from "./support.js";

const SIZE = 128;
const PICTURES = 96;
const WAVELENGTH = 6;
/** The rings of the spectrum that are judged: 0.28 to 1.2 cycles a cell, where nearly all the power is. */
const [INNER_RING, OUTER_RING] = [6, 26];
const SECTORS = 12;

const fft = new FFT(SIZE);
const HANN = Array.from({ length: SIZE }, (_, i) => Math.sin((Math.PI * (i + 0.5)) / SIZE) ** 2);

function transform(complex: number[]): number[] {
  const out = fft.createComplexArray();
  fft.transform(out, complex);
  return out;
}

/** The power of half the plane of frequencies, summed over pictures; the other half mirrors it. */
function spectrumOf(settings: object, region: object) {
  const bins = [];
  for (let u = 0; u < OUTER_RING; u++) {
    for (let v = -OUTER_RING; v < OUTER_RING; v++) {
      const ring = Math.round(Math.hypot(u, v));
      const sector = Math.round((Math.atan2(v, u) / Math.PI + 1) * SECTORS) % SECTORS;
      if (ring >= INNER_RING && ring < OUTER_RING && (u > 0 || v > 0))
        bins.push({ u, v, ring, sector, power: 0 });
    }
  }
  for (let seed = 0; seed < PICTURES; seed++) {
    const picture = createNoise({ ...settings, seed, wavelength: WAVELENGTH }).create(region);
    const rows = HANN.map((down, j) =>
      transform(fft.toComplexArray(HANN.map((across, i) => across * down * picture[i + j * SIZE]))),
    );
    const columns = Array.from({ length: OUTER_RING }, (_, u) =>
      transform(fft.createComplexArray().map((_, n) => rows[n >> 1][2 * u + (n & 1)])),
    );
    for (const bin of bins) {
      const at = 2 * ((bin.v + SIZE) % SIZE);
      bin.power += columns[bin.u][at] ** 2 + columns[bin.u][at + 1] ** 2;
    }
  }
  return bins;
}

/** With each ring's mean power as 1: how far the worst sector of 15° is from that, and the strongest frequency. */
function unevennessOf(settings: object, region: object) {
  const bins = spectrumOf(settings, region);
  const meanPower = (some) =>
    summarise(
      some.map(({ power }) => power),
      1,
    ).mean;
  const rings = Array.from({ length: OUTER_RING }, (_, k) =>
    meanPower(bins.filter(({ ring }) => ring === k)),
  );
  for (const bin of bins) bin.power /= rings[bin.ring];
  const sectors = Array.from(
    { length: SECTORS },
    (_, k) => meanPower(bins.filter(({ sector }) => sector === k)) - 1,
  );
  return { direction: summarise(sectors, 1).largest, peak: Math.max(...bins.map(({ power }) => power)) };
}

const PLANES = {
  "2D": { width: SIZE, height: SIZE },
  "3D, xy slice": { width: SIZE, height: SIZE, depth: 1 },
  "3D, xz slice": { width: SIZE, height: 1, depth: SIZE },
  "3D, yz slice": { width: 1, height: SIZE, depth: SIZE },
};

test.each(Object.keys(PLANES))("simplex %s has no preferred direction or frequency", (plane) => {
  const { direction, peak } = unevennessOf({ type: "simplex" }, PLANES[plane]);
  expectDocumented(`simplex ${plane}`, `${fixed(100 * direction, 0)}%`);
  // Chance alone spreads a sector by 2%, and a frequency by 10%.
  expect(direction).toBeLessThan(0.07);
  expect(peak).toBeLessThan(1.5);
});

test("the same measure sees the square lattice of value noise", () => {
  const { direction } = unevennessOf({ type: "value" }, PLANES["2D"]);
  expectDocumented("value 2D", `${fixed(100 * direction, 0)}%`);
  expect(direction).toBeGreaterThan(0.2);
});

test.each(["perlin", "simplex", "value"])(
  "the contrast of a slice of %s 3D varies little with its place in a cell",
  (type) => {
    const noise = createNoise({ type, wavelength: 16.001 });
    const deviations = Array.from(
      { length: 16 },
      (_, z) => summarise(noise.create({ z, width: 128, height: 128, step: 37 })).deviation,
    );
    const { min, max } = summarise(deviations, 1);
    expectDocumented(type, `${fixed(min, 2)} to ${fixed(max, 2)}`);
    expect(max / min).toBeLessThan(1.5);
  },
);
