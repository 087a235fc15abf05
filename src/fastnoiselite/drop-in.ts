// The interface of the npm package fastnoise-lite, over this folder's plans.
import { isRecord, refuse } from "../settings/errors.js";
import { resolve } from "../settings/resolve.js";
import { readPosition } from "./domain.js";
import { type Dimensions, type NoisePlan, planNoise, planWarp, type WarpPlan } from "./plan.js";
import { sampleAt } from "./sample.js";
import {
  DISTANCE_FUNCTIONS,
  FAST_NOISE,
  FRACTAL_TYPES,
  NOISE_TYPES,
  RETURN_TYPES,
  type ResolvedFastNoise,
  ROTATIONS,
  resolveFastNoise,
  WARP_TYPES,
} from "./settings.js";
import { warpPosition } from "./warp.js";

/** A position that `DomainWarp` moves in place. It is 3D when it has a `z`. */
export interface WarpVector {
  x: number;
  y: number;
  z?: number;
}

function enumOf<Name extends string>(names: readonly Name[]): { readonly [Key in Name]: Key } {
  return Object.freeze(Object.fromEntries(names.map((name) => [name, name]))) as { [Key in Name]: Key };
}

/** The npm package takes a number as text, as a slider gives it. Other text stays, for the error to show. */
function numeric(value: number): number {
  const given: unknown = value;
  return typeof given === "string" && given.trim() !== "" && !Number.isNaN(+given) ? +given : value;
}

/** A drop-in for the npm package `fastnoise-lite` that gives the values of FastNoiseLite's C++ header. */
export class FastNoiseLite {
  static readonly NoiseType = enumOf(NOISE_TYPES);
  static readonly RotationType3D = enumOf(ROTATIONS);
  static readonly FractalType = enumOf(FRACTAL_TYPES);
  static readonly CellularDistanceFunction = enumOf(DISTANCE_FUNCTIONS);
  static readonly CellularReturnType = enumOf(RETURN_TYPES);
  static readonly DomainWarpType = enumOf(WARP_TYPES);
  static readonly TransformType3D = enumOf([...ROTATIONS, "DefaultOpenSimplex2"]);

  private readonly settings = resolveFastNoise();
  /** By dimensions. Made when first needed, and dropped by every setter. */
  private noises: (NoisePlan | undefined)[] = [];
  private warps: (WarpPlan | undefined)[] = [];

  constructor(seed?: number) {
    if (seed !== undefined) this.SetSeed(seed);
  }

  /** Any finite number, truncated and wrapped to an int32 as the npm package does. Default 1337. */
  SetSeed(seed: number): void {
    this.set("seed", Number.isFinite(numeric(seed)) ? seed | 0 : seed);
  }

  /** Default 0.01. */
  SetFrequency(frequency: number): void {
    this.set("frequency", numeric(frequency));
  }

  /** Default `OpenSimplex2`. */
  SetNoiseType(noiseType: string): void {
    this.set("noiseType", noiseType);
  }

  /** Default `None`. */
  SetRotationType3D(rotationType3D: string): void {
    this.set("rotationType3D", rotationType3D);
  }

  /** Default `None`. */
  SetFractalType(fractalType: string): void {
    this.set("fractalType", fractalType);
  }

  /** 0 to 256. A fraction rounds up, as it does in the npm package's loops. Default 3. */
  SetFractalOctaves(octaves: number): void {
    this.set("octaves", Number.isFinite(numeric(octaves)) ? Math.ceil(octaves) : octaves);
  }

  /** Default 2. */
  SetFractalLacunarity(lacunarity: number): void {
    this.set("lacunarity", numeric(lacunarity));
  }

  /** Default 0.5. */
  SetFractalGain(gain: number): void {
    this.set("gain", numeric(gain));
  }

  /** Default 0. */
  SetFractalWeightedStrength(weightedStrength: number): void {
    this.set("weightedStrength", numeric(weightedStrength));
  }

  /** Default 2. */
  SetFractalPingPongStrength(pingPongStrength: number): void {
    this.set("pingPongStrength", numeric(pingPongStrength));
  }

  /** Default `EuclideanSq`. */
  SetCellularDistanceFunction(cellularDistanceFunction: string): void {
    this.set("cellularDistanceFunction", cellularDistanceFunction);
  }

  /** Default `Distance`. */
  SetCellularReturnType(cellularReturnType: string): void {
    this.set("cellularReturnType", cellularReturnType);
  }

  /** Default 1. */
  SetCellularJitter(cellularJitter: number): void {
    this.set("cellularJitter", numeric(cellularJitter));
  }

  /** Default `OpenSimplex2`. */
  SetDomainWarpType(domainWarpType: string): void {
    this.set("domainWarpType", domainWarpType);
  }

  /** Default 1. */
  SetDomainWarpAmp(domainWarpAmp: number): void {
    this.set("domainWarpAmp", numeric(domainWarpAmp));
  }

  /** The noise at a 2D or 3D position. */
  GetNoise(x: number, y: number, z?: number): number {
    const dimensions: Dimensions = z === undefined ? 2 : 3;
    this.noises[dimensions] ??= planNoise(this.settings, dimensions);
    return sampleAt(this.noises[dimensions], numeric(x), numeric(y), z === undefined ? z : numeric(z));
  }

  /** Moves any `{ x, y }` or `{ x, y, z }` in place. */
  DomainWarp(vector: WarpVector): void {
    if (!isRecord(vector)) refuse("vector", "an object with x, y and perhaps z", vector);
    const dimensions: Dimensions = vector.z === undefined ? 2 : 3;
    this.warps[dimensions] ??= planWarp(this.settings, dimensions);
    const warped = warpPosition(this.warps[dimensions], readPosition(vector.x, vector.y, vector.z));
    vector.x = warped[0];
    vector.y = warped[1];
    if (dimensions === 3) vector.z = warped[2];
  }

  /** The npm package's spelling of `DomainWarp`. */
  DomainWrap(vector: WarpVector): void {
    this.DomainWarp(vector);
  }

  /** The settings, to give to `createFastNoise` for its fills. */
  toJSON(): ResolvedFastNoise {
    return { ...this.settings };
  }

  private set(name: keyof ResolvedFastNoise, value: unknown): void {
    Object.assign(this.settings, { [name]: resolve(FAST_NOISE.members[name], value, name) });
    this.noises = [];
    this.warps = [];
  }
}
