// Every choice, misspelt and then in another letter case.
import { createNoise, createStack, createWorld } from "fixnoise";
import { createFastNoise, createFastNoiseStack } from "fixnoise/fastnoiselite";

// @ts-expect-error
createNoise({ type: "perln" });
// @ts-expect-error: the same again, which the compiler must not answer from its cache
export const again = createNoise({ type: "perln" });
// @ts-expect-error
createNoise({ fractal: "ridge", wavelength: [10, 20] });
// @ts-expect-error
createNoise({ distance: "manhatan" });
// @ts-expect-error
createNoise({ result: Math.random() < 0.5 ? "cell" : "cel" });
// @ts-expect-error
createNoise({ octavs: 3 });
createNoise({ seed: "perln", type: "Perlin", fractal: "fBm", distance: "SQUARED", result: "Cell" }).sample(
  1,
  2,
);

// @ts-expect-error
createStack({ layers: [{ name: "a", noise: { type: "perln" } }] });
// @ts-expect-error
createStack({ layers: [{ name: "a", noise: {}, mask: { fractal: "fmb" } }] });
// @ts-expect-error
createStack({ layers: [{ name: "a", noise: {}, blend: "mul" }] });
createStack({ layers: [{ name: "a", noise: { wavelength: [9, 8] }, mask: null, blend: "MAX" }] }).sample(
  1,
  2,
);

// @ts-expect-error
createWorld({ fields: { land: { type: "perln" }, height: "land * 2" } });
// @ts-expect-error
createWorld({ fields: { land: { layers: [{ name: "a", noise: {}, blend: "mul" }] } } });
createWorld({ fields: { land: { type: "PERLIN" }, type: "land", distance: "hypot(x, y)", blend: 1 } }).field(
  "type",
);

// @ts-expect-error
createFastNoise({ noiseType: "OpenSimplex" });
// @ts-expect-error
createFastNoise({ fractalType: "FMb" });
// @ts-expect-error
createFastNoise({ rotationType3D: "ImproveXY" });
// @ts-expect-error
createFastNoise({ cellularDistanceFunction: "Squared" });
// @ts-expect-error
createFastNoise({ cellularReturnType: "Distance3" });
// @ts-expect-error
createFastNoise({ warp: { domainWarpType: "Grid" } });
// @ts-expect-error
createFastNoiseStack({ layers: [{ name: "a", noise: { noiseType: "Perln" } }] });
createFastNoise({ noiseType: "opensimplex2s", warp: { fractalType: "domainwarpPROGRESSIVE" } }).sample(1, 2);
