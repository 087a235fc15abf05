// SPEC.md, "Fields as functions": runs each formula's instructions on terms, with every call written out.
import { ONE } from "../../../fixed/q16/arithmetic.js";
import * as L from "../../../fixed/q16/layout.generated.js";
import { INT32_MAX } from "../../regions/region.js";
import { show } from "../../settings/errors.js";
import { FRACTAL_ERODED, type Layer } from "../compile/records.js";
import { digest, seedWords, textWords } from "../compile/seeds.js";
import { SLOPED } from "../graph/codes.js";
import { layersAt } from "../graph/layers.js";
import { type Draw, makeNode, type Node } from "../graph/node.js";
import { asVariables, slopeOf } from "../graph/slope.js";
import { isConstant, ownPlace, rounded, type Term } from "../graph/values.js";
import { COORDINATES, slopeAxes } from "./built-ins.js";
import { failAt, Problem } from "./errors.js";
import { type Fields, type NamedField, RANDOM_ROLE } from "./fields.js";
import { definitions } from "./functions.js";
import type { Instruction } from "./parse.js";
import { formulaRules } from "./slopes.js";
import { mod, onValues, toPosition, toValue } from "./terms.js";

/** In one dimension of a whole world. */
export const MAX_EXPANDED = 16384;
/** About what an octave of eroded noise takes. */
const ERODED_OPERATIONS = 12;

/** Gives the layers to use for a noise or a stack at a place. Level of detail gives coarser ones. */
export type LayersFor = (field: NamedField, place: readonly Node[]) => readonly Layer[];

/** A formula part of the way through. A slope adds a place, against which it is taken. */
interface Frame {
  field: NamedField;
  key: string;
  at: number;
  terms: Term[];
  places: (readonly Node[])[];
}

function operationsOf(layers: readonly Layer[]): number {
  const fields = layers.flatMap(({ field, mask }) => (mask ? [field, mask] : [field]));
  const each = fields.map(({ fractal, octaves }) =>
    fractal === FRACTAL_ERODED ? ERODED_OPERATIONS * octaves.length : 1,
  );
  return each.reduce((total, count) => total + count, 0);
}

/** The terms of a world's fields in one dimension. What a field is at a place is worked out once. */
export class Expansion {
  readonly #definitions = definitions();
  readonly #rules = formulaRules();
  readonly #known = new Map<string, Term>();
  readonly #variables = new Map<readonly Node[], Node[]>();
  readonly #draws = new Map<string, Draw>();
  readonly #place: Node[];
  #operations = 0;

  constructor(
    readonly fields: Fields,
    dimensions: number,
    readonly layersFor: LayersFor = ({ layers }) => layers,
  ) {
    const { wrap } = fields;
    this.#place = ownPlace(dimensions).map((position, along) =>
      wrap[along] ? (mod(position, wrap[along]) as Node) : position,
    );
  }

  /** A field at the sample's own place. A constant that others use may be one that no value can hold. */
  nodeOf(field: NamedField): Node {
    const term = this.#expand(field, this.#place);
    return this.#within(field, 1, () =>
      field.isUsed && typeof term === "number" ? rounded(term) : toValue(term),
    );
  }

  /** What `derivative` gives. */
  slopeOf(field: NamedField, along: number, per: number): Node {
    const term = this.#expand(field, this.#varied(this.#place));
    return this.#within(field, 1, () => rounded(this.#slope(term, along, per)));
  }

  #within<T>(field: NamedField, column: number, compute: () => T): T {
    try {
      return compute();
    } catch (error) {
      if (error instanceof Problem) failAt(field.name, column, error.message);
      throw error;
    }
  }

  #spend(operations: number): void {
    this.#operations += operations;
    if (this.#operations <= MAX_EXPANDED) return;
    throw new Problem(
      `the world passes the limit of ${MAX_EXPANDED} operations, once each call is written out`,
    );
  }

  #varied(place: readonly Node[]): Node[] {
    if (!this.#variables.has(place)) this.#variables.set(place, asVariables(place));
    return this.#variables.get(place) as Node[];
  }

  #slope(term: Term, along: number, per: number): Term {
    if (typeof term === "number") return 0;
    const slope = slopeOf(term, along, per, this.#rules, ({ code }) => {
      if (code === SLOPED)
        throw new Problem("this is the slope of a slope, which cannot be taken; subtract two samples of it");
      this.#spend(1);
    });
    return isConstant(slope) ? slope.min / ONE : slope;
  }

  #slopes(axes: number[], dimensions: number, [term, per = 1]: Term[]): Term {
    if (typeof per !== "number" || !(per > 0 && per <= INT32_MAX + 1)) {
      const given = typeof per === "number" ? show(per) : "a formula";
      throw new Problem(`per must be a constant above 0, at most 2^31; got ${given}`);
    }
    const slopes = axes.slice(0, dimensions).map((along) => this.#slope(term, along, per));
    return slopes.length === 1 ? slopes[0] : onValues(L.OP_HYPOT, slopes);
  }

  #random(name: string, place: readonly Node[]): Node {
    const [seed] = digest([...seedWords(this.fields.seed), ...textWords(name), RANDOM_ROLE]);
    if (!this.#draws.has(name)) this.#draws.set(name, { name, seed });
    return makeNode(L.OP_RANDOM, place, this.#draws.get(name));
  }

  /** A field's term if it needs no formula run, and otherwise a frame to run it in. */
  #enter(field: NamedField, place: readonly Node[]): Term | Frame {
    const key = `${field.name} ${place.map(({ id }) => id)}`;
    if (field.layers.length > 0 && !this.#known.has(key)) {
      this.#spend(operationsOf(field.layers));
      this.#known.set(key, layersAt(this.layersFor(field, place), place));
    }
    return this.#known.get(key) ?? { field, key, at: 0, terms: [], places: [place] };
  }

  #run({ kind, name, count }: Instruction, { terms, places }: Frame): Term | Frame | undefined {
    const place = places[places.length - 1];
    if (kind === "number") return count;
    if (kind === "word") return this.#random(name, place);
    if (kind === "vary") return void places.push(this.#varied(place));
    const field = this.fields.byName.get(name);
    if (kind === "name") return field ? this.#enter(field, place) : place[COORDINATES.indexOf(name)];
    this.#spend(Math.max(count - 2, 1));
    const operands = terms.splice(terms.length - count);
    if (field) return this.#enter(field, operands.map(toPosition));
    const axes = slopeAxes(name);
    if (axes) return this.#slopes(axes, (places.pop() as Node[]).length, operands);
    return name === "random" ? operands[0] : this.#definitions[name](...operands);
  }

  #expand(field: NamedField, place: readonly Node[]): Term {
    const frames: Frame[] = [];
    let result: Term | Frame | undefined = this.#within(field, 1, () => this.#enter(field, place));
    for (;;) {
      if (typeof result === "object" && "field" in result) frames.push(result);
      else if (frames.length === 0) return result as Term;
      else if (result !== undefined) frames[frames.length - 1].terms.push(result);
      const frame = frames[frames.length - 1];
      const instruction = frame.field.instructions[frame.at++];
      if (instruction)
        result = this.#within(frame.field, instruction.column, () => this.#run(instruction, frame));
      else {
        result = frame.terms[0];
        this.#known.set(frame.key, result);
        frames.pop();
      }
    }
  }
}
