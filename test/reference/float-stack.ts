// Warped fills and stacks in float32, composed from single calls of FastNoiseLite's GetNoise and DomainWarp,
// which test/fastnoiselite/vectors.test.ts holds to the C++. Nothing here comes from the port's fills, layers
// or level of detail. It covers what the gate's cases use: default seeds, lacunarity 2 and gain 0.5.
import FastNoiseLite from "../../src/fastnoiselite/index.js";
import type { FieldCase } from "../../src/gate/case.js";
import type { Box } from "../../src/regions/box.js";

const f = Math.fround;
/** FastNoiseLite's prime for x, by which a stack's seed moves its noises' seeds. */
const PRIME_X = 501125321;
const MEAN_POINTS = 8192;
const DEFAULTS = { seed: 1337, frequency: 0.01, fractalType: "None", octaves: 3 };

type Settings = Record<string, string | number>;
type Noise = Settings & typeof DEFAULTS;
type Field = (position: number[]) => number;

interface Layer {
  noise: Settings;
  mask?: Settings;
  curve?: number[][];
  amplitude?: number;
  offset?: number;
  blend?: "multiply" | "lerp";
  factor?: number;
}

type Stack = { seed: number; layers: Layer[] };
type Warped = { warp: Settings };

function configured(settings: Settings): FastNoiseLite {
  const noise = new FastNoiseLite();
  for (const [key, value] of Object.entries(settings)) {
    const name = key.replace(/^./, (first) => first.toUpperCase());
    Reflect.get(noise, key === "octaves" ? "SetFractalOctaves" : `Set${name}`).call(noise, value);
  }
  return noise;
}

const getNoise = (settings: Settings, [x, y, z]: number[]) => configured(settings).GetNoise(x, y, z);
const lerp = (a: number, b: number, t: number) => f(a + f(t * f(b - a)));
const termOf = ({ fractalType }: Noise, value: number) =>
  fractalType === "Ridged" ? f(1 - f(2 * Math.abs(value))) : value;

/** One octave's mean, at points that are Value noise's lattice values along each axis. */
function meanOf(noise: Noise, dimensions: number): number {
  // Each value counts with both signs, unless it is a distance.
  if (noise.noiseType !== "Cellular" && noise.fractalType !== "Ridged") return 0;
  const lattice = configured({ noiseType: "Value", seed: 0, frequency: 1 });
  let sum = 0;
  for (let seed = 1; seed <= MEAN_POINTS; seed++) {
    const point = [lattice.GetNoise(seed, 0, 0), lattice.GetNoise(0, seed, 0), lattice.GetNoise(0, 0, seed)];
    const value = getNoise({ ...noise, fractalType: "None", frequency: 1, seed }, point.slice(0, dimensions));
    sum += termOf(noise, value);
  }
  return sum / MEAN_POINTS;
}

/** A noise with `{ fade: true, cullLayers: true }`: what the step cannot show gives way to its mean. */
function coarsened(noise: Noise, step: number, dimensions: number): Field {
  const count = noise.fractalType === "None" ? 1 : noise.octaves;
  const wavelengths = Array.from({ length: count }, (_, octave) => 1 / f(noise.frequency) / 2 ** octave);
  const kept = wavelengths[0] < step ? 0 : Math.max(1, wavelengths.filter((each) => each >= 2 * step).length);
  const last = wavelengths[kept - 1];
  const fade = kept > 1 ? Math.min(1, (last - 2 * step) / (last / 2)) : 1;
  const mean = meanOf(noise, dimensions);
  const meanOfOctaves = (octaves: number): number =>
    octaves > 0 ? mean + 0.5 * meanOfOctaves(octaves - 1) : 0;

  return (position) => {
    let [sum, amplitude] = [0, f(1 / (2 - 2 ** (1 - count)))];
    for (let octave = 0; octave < kept; octave++, amplitude /= 2) {
      if (octave === kept - 1) {
        sum = f(sum + f(amplitude * f((1 - fade) * meanOfOctaves(count - kept + 1))));
        amplitude = f(amplitude * f(fade));
      }
      const frequency = f(noise.frequency) * 2 ** octave;
      const value = getNoise(
        { ...noise, fractalType: "None", seed: (noise.seed + octave) | 0, frequency },
        position,
      );
      sum = f(sum + f(termOf(noise, value) * amplitude));
    }
    return f(sum + f(amplitude * f(meanOfOctaves(count - kept))));
  };
}

function alongCurve(points: number[][], value: number): number {
  const segment = points.slice(1, -1).filter(([input]) => f(input) <= value).length;
  const [from, to] = points.slice(segment);
  const slope = f((f(to[1]) - f(from[1])) / (f(to[0]) - f(from[0])));
  return f(f(from[1]) + f(f(value - f(from[0])) * slope));
}

function stackOf({ seed, layers }: Stack, { step, z }: Box, lod: boolean): Field {
  const noiseOf = (given: Settings): Field => {
    const noise = { ...DEFAULTS, ...given, seed: (DEFAULTS.seed + Math.imul(seed, PRIME_X)) | 0 };
    return lod ? coarsened(noise, step, z === undefined ? 2 : 3) : (position) => getNoise(noise, position);
  };
  const steps = layers.map(({ noise, mask, curve, amplitude = 1, offset = 0, blend, factor = 1 }) => {
    const [noiseAt, maskAt] = [noiseOf(noise), mask && noiseOf(mask)];
    return (result: number, position: number[]) => {
      const shaped = curve ? alongCurve(curve, noiseAt(position)) : noiseAt(position);
      const value = f(f(shaped * f(amplitude)) + f(offset));
      const blended = { add: f(result + value), multiply: f(result * value), lerp: value }[blend ?? "add"];
      const weight = maskAt ? f((f(maskAt(position) + 1) / 2) * f(factor)) : f(factor);
      return weight === 1 ? blended : lerp(result, blended, weight);
    };
  });
  return (position) => steps.reduce((result, layer) => layer(result, position), 0);
}

function warpedOf({ warp, ...noise }: Warped): Field {
  return ([x, y, z]) => {
    const moved = z === undefined ? { x, y } : { x, y, z };
    configured(warp).DomainWarp(moved);
    return getNoise(noise, Object.values(moved));
  };
}

/** The function of position that a stack's case, or a warped noise's, samples. */
export function composed({ settings, region, lod }: FieldCase): Field {
  return "layers" in settings
    ? stackOf(settings as Stack, region, Boolean(lod))
    : warpedOf(settings as Warped);
}
