// The C twin's fill, built with -O3 -march=native, as a multiple of the wasm fill's speed.
import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { findProgram, inScratchFolder } from "../src/gate/engines/process.js";
import { Unavailable } from "../src/gate/target.js";
import { createNoise, type NoiseSettings } from "../src/index.js";
import { NOISE_TYPES } from "../src/integer/settings/noise.js";
import { bestTimes, type Row, rate } from "./measure.js";

const FLAT = { width: 512, height: 512 };
const SOLID = { width: 64, height: 64, depth: 64 };
const SAMPLES = 512 * 512;
const WARP = { amplitude: 30 };

type Workload = [name: string, settings: NoiseSettings, region: typeof FLAT & { depth?: number }];

const WORKLOADS = NOISE_TYPES.flatMap((type): Workload[] => [
  [`${type} 2D`, { type }, FLAT],
  [`${type} 3D`, { type }, SOLID],
  [`${type} 2D, 5 octaves`, { type, octaves: 5 }, FLAT],
  [`${type} 2D, 5 octaves, warped`, { type, octaves: 5, warp: WARP }, FLAT],
]);

/** Builds c-fill.c with each compiler that is installed. */
function buildPrograms(folder: string): { compiler: string; program: string }[] {
  const twin = readdirSync("fixed/c").filter((file) => /^(?!q8).*\.c$/.test(file));
  const sources = ["bench/c-fill.c", ...twin.map((file) => join("fixed/c", file))];
  return ["gcc", "clang"].flatMap((compiler) => {
    const program = join(folder, compiler);
    try {
      execFileSync(findProgram(compiler), ["-O3", "-march=native", "-Ifixed/c", ...sources, "-o", program]);
      return [{ compiler, program }];
    } catch (error) {
      if (!(error instanceof Unavailable)) throw error;
      console.error(`C fills under ${compiler}: not run, as ${error.message}`);
      return [];
    }
  });
}

function measure([name, settings, region]: Workload, programs: ReturnType<typeof buildPrograms>): Row[] {
  const noise = createNoise(settings);
  const out = new Int32Array(SAMPLES);
  const { width, height, depth } = region;
  const input = Int32Array.of(depth ? 3 : 2, 0, 0, 0, width, height, depth ?? 1, 1, ...noise.toPlan());

  function timeC(program: string): number {
    const [time, crc] = execFileSync(program, { input }).toString().split(" ").map(Number);
    if (crc !== noise.checksum(region)) throw new Error(`the C fill of ${name} differs from this engine's`);
    return time;
  }

  // C runs on both sides of wasm, so that a busy spell cannot favour either.
  const before = programs.map(({ program }) => timeC(program));
  const [wasmTime] = bestTimes([() => noise.fill(out, region, { backend: "wasm" })[SAMPLES - 1]]);
  return programs.map(({ compiler, program }, i) => {
    const time = Math.min(before[i], timeC(program));
    return {
      name: `C (${compiler}) against wasm: ${name}`,
      detail: `${rate(SAMPLES, time)} against ${rate(SAMPLES, wasmTime)}`,
      value: wasmTime / time,
      unit: "×",
      target: { atLeast: 1 },
    };
  });
}

export async function run(): Promise<Row[]> {
  return inScratchFolder(async (folder) => {
    const programs = buildPrograms(folder);
    return programs.length === 0 ? [] : WORKLOADS.flatMap((workload) => measure(workload, programs));
  });
}
