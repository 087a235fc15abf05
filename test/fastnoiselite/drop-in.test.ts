import Peer from "fastnoise-lite";
import { expect, test } from "vitest";
import FastNoiseLite, { createFastNoise, FastNoiseLite as Named } from "../../src/fastnoiselite/index.js";
import { NOISE_TYPES } from "../../src/fastnoiselite/settings.js";
import { anyNoise, check } from "./support.js";

const SETTERS = {
  seed: "SetSeed",
  frequency: "SetFrequency",
  noiseType: "SetNoiseType",
  rotationType3D: "SetRotationType3D",
  fractalType: "SetFractalType",
  octaves: "SetFractalOctaves",
  lacunarity: "SetFractalLacunarity",
  gain: "SetFractalGain",
  weightedStrength: "SetFractalWeightedStrength",
  pingPongStrength: "SetFractalPingPongStrength",
  cellularDistanceFunction: "SetCellularDistanceFunction",
  cellularReturnType: "SetCellularReturnType",
  cellularJitter: "SetCellularJitter",
  domainWarpType: "SetDomainWarpType",
  domainWarpAmp: "SetDomainWarpAmp",
};

function configure(noise, settings) {
  for (const [name, value] of Object.entries(settings)) noise[SETTERS[name]](value);
  return noise;
}

test("it has the npm package's enums and public methods", () => {
  expect(Named).toBe(FastNoiseLite);
  const enums = Object.keys(Peer).filter((name) => !name.startsWith("_"));
  expect(enums).toHaveLength(7);
  for (const name of enums) expect(FastNoiseLite[name]).toEqual(Peer[name]);
  const methods = Object.getOwnPropertyNames(Peer.prototype).filter((name) => !name.startsWith("_"));
  expect(Object.getOwnPropertyNames(FastNoiseLite.prototype)).toEqual(expect.arrayContaining(methods));
});

test("every setter takes effect, also after a sample", () => {
  const noise = new FastNoiseLite();
  check(200, anyNoise, ({ warp: _, ...settings }) => {
    configure(noise, settings);
    const expected = createFastNoise(settings);
    expect(createFastNoise(noise.toJSON()).fingerprint).toBe(expected.fingerprint);
    expect([noise.GetNoise(1.5, -70), noise.GetNoise(1.5, -70, 9)]).toEqual([
      expected.sample(1.5, -70),
      expected.sample(1.5, -70, 9),
    ]);
    const flat = { x: 1.5, y: -70 };
    const solid = { x: 1.5, y: -70, z: 0 };
    noise.DomainWarp(flat);
    noise.DomainWrap(solid);
    expect([Object.values(flat), Object.values(solid)]).toEqual([
      expected.warp(1.5, -70),
      expected.warp(1.5, -70, 0),
    ]);
  });
});

test.each(NOISE_TYPES)("%s stays close to the npm package near the origin", (noiseType) => {
  const [ours, peer] = [FastNoiseLite, Peer].map((Class) => configure(new Class(42), { noiseType }));
  for (let i = 0; i < 500; i++) {
    const position = [i * 3.875 - 970, 990 - i * 3.125, ((i * 37) % 1999) - 1000].slice(0, 2 + (i % 2));
    expect(Math.abs(ours.GetNoise(...position) - peer.GetNoise(...position))).toBeLessThan(2e-5);
  }
});

test.each([1234.75, -7.5, -5.5, "42", 1_700_000_000_000, 2 ** 32 - 1])(
  "the seed %j gives the npm package's terrain",
  (seed) => {
    const [ours, peer] = [FastNoiseLite, Peer].map((Class) =>
      configure(new Class(seed), { fractalType: "FBm", octaves: 2.5 }),
    );
    expect(ours.GetNoise(12, 34)).toBeCloseTo(peer.GetNoise(12, 34), 5);
  },
);

test("numbers may come as text, as from a slider", () => {
  check(50, anyNoise, ({ warp: _, ...settings }) => {
    const texts = Object.entries(settings).map(([name, value]) => [name, String(value)]);
    const noise = configure(new FastNoiseLite(), Object.fromEntries(texts));
    expect(noise.GetNoise("1.5", "-70", "9") + 0).toBe(createFastNoise(settings).sample(1.5, -70, 9) + 0);
  });
  for (const text of ["", " ", "0.02px"]) {
    expect(() => new FastNoiseLite().SetFrequency(text)).toThrow(`got ${JSON.stringify(text)}`);
  }
});

test("a negative fractional seed leaves the npm package's terrain where the docs say", () => {
  const differs = (settings, ...position) => {
    const [ours, peer] = [FastNoiseLite, Peer].map((Class) => configure(new Class(-5.5), settings));
    return Math.abs(ours.GetNoise(...position) - peer.GetNoise(...position)) > 1e-4;
  };
  expect([6, 7].map((octaves) => differs({ fractalType: "FBm", octaves }, 12, 34))).toEqual([false, true]);
  expect(NOISE_TYPES.filter((noiseType) => differs({ noiseType }, 12, 34, 56))).toEqual(["OpenSimplex2S"]);
});

test("what the npm package silently gets wrong works, or is an error that changes nothing", () => {
  const noise = configure(new FastNoiseLite(), { noiseType: "perlin" });
  expect(() => noise.SetNoiseType("OpenSimplex")).toThrow(/did you mean "OpenSimplex2"/);
  expect(() => noise.SetSeed("banana")).toThrow(TypeError);
  expect(() => new FastNoiseLite(Number.NaN)).toThrow(RangeError);
  expect(() => noise.SetFractalOctaves(Infinity)).toThrow(RangeError);
  expect(() => noise.DomainWarp(null)).toThrow(/^vector must be an object/);
  const vector = { x: 1, y: Number.NaN };
  expect(() => noise.DomainWarp(vector)).toThrow(RangeError);
  expect(vector.x).toBe(1);
  expect(noise.GetNoise(12, 34)).toBe(createFastNoise({ noiseType: "Perlin" }).sample(12, 34));
});
