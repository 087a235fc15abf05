// Master cycles a sample for each routine, measured on the emulated console by main.c.
import type { PlayOptions } from "../host/console.js";
import { runForResults } from "../host/results.js";
import { type FillVariant, fillSources, retroFiles, twinSources } from "../sources.js";
import { buildRom } from "../toolchains.js";

const POSITIONS = 8;
const LINES_PER_FRAME = 262;
const CYCLES_PER_LINE = 1364;
const CYCLES_PER_DOT = 4;
/** The stopwatch's count of frames goes up at the start of this line. */
const NMI_LINE = 225;

/** Something to time. `prepare` and `call` are C, which may use main.c's variables. */
export interface Routine {
  name: string;
  prepare?: string;
  call: string;
  samples: number;
  /** The most master cycles that a sample should take. */
  target?: number;
}

/** An aligned grid starts on a cell's left edge. An unaligned one has one more run a line, of the dearest kind. */
function fills(variant: FillVariant, target: number): Routine[] {
  const shapes = [
    [64, 1],
    [8, 56],
    [32, 28],
    [8, 8],
  ];
  return shapes.flatMap(([width, height]) =>
    [true, false].map((isAligned) => ({
      name: `fill_${variant}, ${width}×${height}, ${isAligned ? "aligned" : "unaligned"}`,
      prepare: Object.entries({ x: isAligned ? "x & 0xFF00" : "(x & 0xFF00) | 17", y: "y", width, height })
        .map(([field, value]) => `fixnoise_snes_grid.${field} = ${value};`)
        .join(" "),
      call: `fixnoise_snes_fill_${variant}();`,
      samples: width * height,
      // The targets are for rows and for strips; a lone block has too few samples to share its set-up.
      target: width + height > 16 ? target : undefined,
    })),
  );
}

/** At 8 samples a cell. */
export const FILLS: Routine[] = [...fills("ppu", 1000), ...fills("cpu", 1400)];

export const POINT_FUNCTIONS: Routine[] = ["perlin2", "perlin3", "simplex2", "classic"].map((name) => ({
  name: `${name} in C`,
  call: `sample = fixnoise_q8_${name}(perm, x, y${name === "perlin3" ? ", x + y" : ""});`,
  samples: 1,
}));

function routinesHeader(routines: Routine[]): string {
  const functions = routines.map(
    ({ prepare = "", call }, i) =>
      `static void prepare${i}(void) { ${prepare} }\nstatic void call${i}(void) { ${call} }\n`,
  );
  const table = routines.map((_, i) => `{prepare${i}, call${i}}`).join(", ");
  const type = "struct { void (*prepare)(void); void (*call)(void); }";
  return `#define POSITIONS ${POSITIONS}\n${functions.join("")}static const ${type} routines[] = {${table}};\n`;
}

/** A reading of stopwatch.s. The counters have 9 bits. */
function time([frames, line, dot]: Uint16Array): number {
  const lines = frames * LINES_PER_FRAME + (((line & 511) + LINES_PER_FRAME - NMI_LINE) % LINES_PER_FRAME);
  return lines * CYCLES_PER_LINE + (dot & 511) * CYCLES_PER_DOT;
}

export interface MeasureOptions extends PlayOptions {
  /** Leaves the C twin's products to the compiler, as they are without kernels/scale.s. */
  softwareMultiply?: boolean;
}

/** Each routine's mean master cycles a sample, less the time that measuring takes; and the core's name. */
export async function measureCycles(
  routines: Routine[],
  options: MeasureOptions = {},
): Promise<{ core: string; cycles: number[] }> {
  const all = [{ name: "nothing", call: "", samples: 1 }, ...routines];
  const scale = options.softwareMultiply ? "../fixed/c/q8_scale.c" : "kernels/scale.s";
  const rom = await buildRom({
    sources: [...retroFiles("bench/main.c", "bench/stopwatch.s", scale), ...fillSources("ppu", "cpu")],
    library: twinSources("q8"),
    include: retroFiles("host"),
    generated: { "routines.h": routinesHeader(all) },
  });
  const { core, bytes } = await runForResults(rom, 12 * POSITIONS * all.length + 4, 2000, options);

  const words = new Uint16Array(bytes.buffer);
  const [overhead, ...totals] = all.map((_, routine) => {
    let total = 0;
    for (let at = 6 * POSITIONS * routine; at < 6 * POSITIONS * (routine + 1); at += 6) {
      total += time(words.subarray(at + 3)) - time(words.subarray(at));
    }
    return total;
  });
  return { core, cycles: totals.map((total, i) => (total - overhead) / POSITIONS / routines[i].samples) };
}
