// Uses of release 1's types. Each compiled then, and has the type that it had.
import {
  createNoise,
  createStack,
  type LayerSettings,
  type Noise,
  type NoiseSettings,
  type ResolvedNoise,
  type ResolvedStack,
  type StackSettings,
} from "fixnoise";
import {
  createFastNoise,
  createFastNoiseStack,
  type FastNoise,
  type FastNoiseSettings,
} from "fixnoise/fastnoiselite";
import continents from "./continents.json";

type Same<A, B> = (<T>() => T extends A ? 1 : 2) extends <T>() => T extends B ? 1 : 2 ? true : false;
declare function same<A, B>(proof: Same<A, B>): void;

same<ReturnType<typeof createNoise>, Noise<ResolvedNoise>>(true);
same<ReturnType<typeof createStack>, Noise<ResolvedStack>>(true);
same<ReturnType<typeof createFastNoise>, FastNoise>(true);
same<Parameters<typeof createNoise>, [settings?: NoiseSettings]>(true);
same<Parameters<typeof createStack>, [settings: StackSettings]>(true);
same<Parameters<typeof createFastNoise>, [given?: FastNoiseSettings]>(true);

declare const text: string;
declare const unknown: unknown;
declare const maybe: NoiseSettings | undefined;
declare const branded: string & { brand: true };
declare const pattern: `per${string}`;
enum Kind {
  Perlin = "Perlin",
}
const typed: NoiseSettings = { type: text, fractal: "FBM" };
const plain = { type: "perlin", octaves: 3 };

const noises = [
  createNoise(),
  createNoise(maybe),
  createNoise(typed),
  createNoise(plain),
  createNoise({ ...typed, seed: 1 }),
  createNoise({ type: text, fractal: undefined }),
  createNoise({ type: branded }),
  createNoise({ type: pattern }),
  createNoise({ type: Kind.Perlin }),
  createNoise({ type: "Value", wrap: [64, null] } as const),
  createNoise({ type: JSON.parse(text) }),
  createNoise(JSON.parse(text)),
  createNoise(unknown as never),
  createNoise(createNoise().toJSON()),
  ...[typed, plain].map(createNoise),
];
same<typeof noises, Noise<ResolvedNoise>[]>(true);

const layers: LayerSettings[] = [{ name: text, noise: typed, blend: text }];
const stacks = [
  createStack(continents),
  createStack({ layers }),
  createStack(createStack({ layers }).toJSON()),
];
same<typeof stacks, Noise<ResolvedStack>[]>(true);

export function generic<Settings extends NoiseSettings, Type extends string>(
  settings: Settings,
  type: Type,
): Noise[] {
  return [
    createNoise(settings),
    createNoise({ type }),
    createStack({ layers: [{ name: "a", noise: settings }] }),
  ];
}

export const make: (settings?: NoiseSettings) => Noise = createNoise;
export const later: Promise<Noise<ResolvedNoise>> = Promise.resolve(typed).then(createNoise);
export const called: Noise<ResolvedNoise> = createNoise.call(undefined, plain);
export const wavelength: number | undefined = createNoise({ wavelength: 9 }).toJSON().wavelength;
export const floats: FastNoise[] = [createFastNoise({ noiseType: text }), createFastNoise(JSON.parse(text))];
createFastNoiseStack({ layers: [{ name: "a", noise: floats[0].toJSON(), blend: text }] }).sample(1, 2);
