// SPEC.md, "The plan": writes either format.
import * as L from "../../../fixed/q16/layout.generated.js";
import { layerAt } from "../../../fixed/q16/run/decode.js";
import { fail } from "../../settings/errors.js";
import type { Draw, Gains, Node } from "../graph/node.js";
import type { Operation, Program } from "../graph/program.js";
import type { Range } from "./range.js";
import type { CurvePoint, Field, Layer, Octave } from "./records.js";

/** Words by their place in a record. A list takes that place and the next ones. */
type Words = Record<number, number | readonly number[]>;

function record(words: Words): number[] {
  const laidOut: number[] = [];
  for (const at in words) {
    const value = words[at];
    if (typeof value === "number") laidOut[at] = value;
    else for (let i = 0; i < value.length; i++) laidOut[Number(at) + i] = value[i];
  }
  return laidOut;
}

export function curveWords(curve: readonly CurvePoint[]): number[] {
  return curve.flatMap(({ input, output, slope }) =>
    record({ [L.POINT_INPUT]: input, [L.POINT_OUTPUT]: output, [L.POINT_SLOPE]: slope }),
  );
}

function octaveWords({ weight, carry, axes }: Octave): number[] {
  const words = record({ [L.OCTAVE_WEIGHT]: weight, [L.OCTAVE_CARRY]: carry });
  for (const [number, axis] of axes.entries()) {
    const at = L.OCTAVE_X + number * L.AXIS_WORDS;
    words[at + L.AXIS_HIGH] = axis.high;
    words[at + L.AXIS_LOW] = axis.low;
    words[at + L.AXIS_OFFSET] = axis.offset;
    words[at + L.AXIS_PERIOD] = axis.period;
    words[at + L.AXIS_MULTIPLIER] = axis.multiplier;
    words[at + L.AXIS_SEED] = axis.seed;
    words[at + L.AXIS_REACH] = axis.reach;
  }
  return words;
}

function checkLimit(what: string, count: number, limit: number): void {
  if (count > limit) fail(RangeError, "fields", `need ${count} ${what} in one plan; the limit is ${limit}`);
}

/** One entry of a format 2 plan. */
export interface Entry {
  ranges: readonly Readonly<Range>[];
  /** For 2D, unless it needs z, and for 3D. */
  programs: readonly [Program | undefined, Program];
}

export class PlanWriter {
  readonly words: number[];
  /** The index of each record that has been written. */
  readonly #indices = new Map<unknown, number>();

  /** Leaves room for a header of this many words. */
  constructor(header: number) {
    this.words = new Array<number>(header).fill(0);
  }

  /** Appends the words of `key`, unless they are there, and returns their index. */
  #append(key: unknown, wordsOf: () => Iterable<number>): number {
    if (!this.#indices.has(key)) {
      const words = wordsOf();
      this.#indices.set(key, this.words.length);
      for (const word of words) this.words.push(word);
      checkLimit("words", this.words.length, L.MAX_PLAN_WORDS);
    }
    return this.#indices.get(key) as number;
  }

  /** The index of a field, which follows all that it refers to. */
  field(field: Field): number {
    const { curve, octaves } = field;
    return this.#append(field, () =>
      record({
        [L.FIELD_TYPE]: field.type,
        [L.FIELD_FRACTAL]: field.fractal,
        [L.FIELD_DISTANCE]: field.distance,
        [L.FIELD_RESULT]: field.result,
        [L.FIELD_JITTER]: field.jitter,
        [L.FIELD_STRENGTH]: field.strength,
        [L.FIELD_WRAP]: field.wrap,
        [L.FIELD_WARP]: field.warp.length > 0 ? field.warp.map((axis) => this.field(axis)) : [0, 0, 0],
        [L.FIELD_BIAS]: field.bias,
        [L.FIELD_MIN]: field.min,
        [L.FIELD_MAX]: field.max,
        [L.FIELD_CURVE]: curve.length > 0 ? this.#append(curve, () => curveWords(curve)) : 0,
        [L.FIELD_CURVE_POINTS]: curve.length,
        [L.FIELD_OCTAVE_COUNT]: octaves.length,
      }).concat(...octaves.map(octaveWords)),
    );
  }

  #operand(operand: number | Node): number {
    if (typeof operand === "number") return operand;
    const { data } = operand;
    const halves = (wide: bigint): number[] => [BigInt.asIntN(32, wide), wide >> 32n].map(Number);
    return -this.#append(data, () => (typeof data === "bigint" ? halves(data) : [data as number]));
  }

  #data({ code, data }: Operation): number {
    if (code === L.OP_FIELD) return this.field(data as Field);
    if (code === L.OP_CURVE) return this.#append(`${data}`, () => data as Int32Array);
    if (code === L.OP_RANDOM) return (data as Draw).seed;
    if (code !== L.OP_SLOPE) return data as number;
    const { field, words } = data as Gains;
    return this.#append(data, () => record({ [L.GAINS_FIELD]: this.field(field), [L.GAINS_OCTAVES]: words }));
  }

  #program(program: Program): number {
    const { registers, operations } = program;
    checkLimit("registers", registers, L.MAX_REGISTERS);
    checkLimit("operations", operations.length, L.MAX_OPERATIONS);
    return this.#append(program, () => {
      const words = record({
        [L.PROGRAM_REGISTERS]: registers,
        [L.PROGRAM_STACKING]: program.stacking,
        [L.PROGRAM_SETUP_COUNT]: program.setup,
        [L.PROGRAM_OPERATION_COUNT]: operations.length,
      });
      for (const operation of operations) {
        const at = words.length;
        words[at + L.OPERATION_CODE] = operation.code;
        words[at + L.OPERATION_OUT] = operation.out;
        for (let i = 0; i < 3; i++) words[at + L.OPERATION_A + i] = this.#operand(operation.operands[i] ?? 0);
        words[at + L.OPERATION_DATA] = this.#data(operation);
      }
      return words;
    });
  }

  entry({ ranges, programs }: Entry): number[] {
    return record({
      [L.ENTRY_OUTPUT_COUNT]: ranges.length,
      [L.ENTRY_RANGES]: this.#append(ranges, () => ranges.flat()),
      [L.ENTRY_PROGRAM]: programs.map((program) => (program ? this.#program(program) : 0)),
    });
  }

  /** `records` are the layers or the entries. */
  finish(format: number, [min, max]: Readonly<Range>, records: number[][]): Int32Array {
    const plan = Int32Array.from(this.words);
    const header = record({
      [L.PLAN_MAGIC]: L.MAGIC,
      [L.PLAN_VERSION]: format,
      [L.PLAN_LENGTH]: plan.length,
      [L.PLAN_MIN]: min,
      [L.PLAN_MAX]: max,
      [L.PLAN_LAYER_COUNT]: records.length,
      [L.PLAN_LAYERS]: records.flat(),
    });
    plan.set(header);
    return plan;
  }
}

export function writeLayers(layers: readonly Layer[], range: Readonly<Range>): Int32Array {
  const writer = new PlanWriter(layerAt(layers.length));
  const records = layers.map(({ field, mask, amplitude, offset, blend, factor }) =>
    record({
      [L.LAYER_FIELD]: writer.field(field),
      [L.LAYER_MASK]: mask ? writer.field(mask) : 0,
      [L.LAYER_AMPLITUDE]: amplitude,
      [L.LAYER_OFFSET]: offset,
      [L.LAYER_BLEND]: blend,
      [L.LAYER_FACTOR]: factor,
    }),
  );
  return writer.finish(L.FORMAT_LAYERS, range, records);
}

export function writeEntries(entries: readonly Entry[]): Int32Array {
  const writer = new PlanWriter(L.PLAN_ENTRIES + entries.length * L.ENTRY_WORDS);
  return writer.finish(
    L.FORMAT_PROGRAMS,
    entries[0].ranges[0],
    entries.map((entry) => writer.entry(entry)),
  );
}
