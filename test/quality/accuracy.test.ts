// How closely the integers follow the real-valued formulas. Errors are in steps of 1/65536.
import { expect, test } from "vitest";
import { createNoise } from "../../src/index.js";
import { realSamples } from "./formulas.js";
import {
  differences,
  expectDocumented,
  fixed,
  inBothDimensions,
  ONE,
  randomPositions,
  SMOOTH_TYPES,
  sampleAt,
  summarise,
} from "./support.js";

const LIMITS = { perlin: 16, simplex: 64, value: 16 };

function errorsOf(type: string, dimensions: number) {
  // Not a power of two, so that rounding a position to the lattice counts as error too.
  const settings = { type, seed: 5, wavelength: 100_003.7 };
  const cells = randomPositions(400, dimensions, 200_000 - 2 ** 31, 2 ** 32 - 400_000);
  const real = [...cells[0].keys()].flatMap((i) =>
    realSamples(
      settings,
      cells.map((axis) => axis[i]),
      100,
    ),
  );
  const positions = cells.map((_, axis) => Int32Array.from(real.map(({ position }) => position[axis])));
  const samples = sampleAt(createNoise(settings), positions);
  return summarise(
    real.map(({ value }, i) => samples[i] - value),
    1,
  );
}

/** The largest change between neighbours 1/65536 of a cell apart, on lines that cross every fraction. */
function largestStep(type: string, dimensions: number): number {
  const noise = createNoise({ type, wavelength: ONE });
  const starts = randomPositions(6, dimensions, -(2 ** 30), 2 ** 31);
  const steps = [...starts[0].keys()].map((line) => {
    const positions = starts.map((axis) => new Int32Array(2 * ONE).fill(axis[line]));
    const along = positions[line % dimensions];
    for (let i = 0; i < along.length; i++) along[i] += i;
    return summarise(differences(sampleAt(noise, positions)), 1).largest;
  });
  return Math.max(...steps);
}

test.each(inBothDimensions(SMOOTH_TYPES))(
  "%s %dD follows its formula, without bias or jumps",
  (type, dimensions) => {
    const { largest, mean, deviation } = errorsOf(type, dimensions);
    const step = largestStep(type, dimensions);
    expectDocumented(
      `${type} ${dimensions}D`,
      LIMITS[type],
      fixed(largest, 1),
      fixed(deviation, 1),
      fixed(mean, 2),
      step,
    );
    expect(largest).toBeLessThanOrEqual(LIMITS[type]);
    expect(Math.abs(mean)).toBeLessThan(0.5);
    // No slope is above 10, and a jump would add to it. Other libraries' simplex noise jumps by 130 and more.
    expect(step).toBeLessThanOrEqual(10 + LIMITS[type]);
  },
);
