// A world's fields as plans.
import { addFunctions } from "../../../fixed/q16/run/functions.js";
import { type Detail, type LayerDetail, layerDetails } from "../../regions/lod.js";
import type { Lod } from "../../regions/options.js";
import { addWasmFunctions } from "../backends/wasm-functions.js";
import { coarsen, outlineOf } from "../compile/detail.js";
import { derivedFingerprint, fieldFingerprint } from "../compile/fingerprint.js";
import { type Entry, writeEntries } from "../compile/plan.js";
import type { Range } from "../compile/range.js";
import type { Layer } from "../compile/records.js";
import type { Node } from "../graph/node.js";
import type { ResolvedWorld } from "../settings/world.js";
import { type Derivative, rangeOver, type Source } from "../source.js";
import { Expansion, type LayersFor } from "./expand.js";
import { type Fields, fieldsOf, type NamedField, worldFingerprint } from "./fields.js";
import { formulaProgram } from "./lower.js";
import { paceAt } from "./pace.js";

/** One output of a plan: a field, or its derivative. */
export interface Wanted {
  field: NamedField;
  derivative?: Derivative;
}

function needsZ({ field, derivative }: Wanted): boolean {
  return field.needsZ || derivative?.[0] === 2;
}

/** Coarsens each noise once for each pace that it is called at, so that equal calls are still shared. */
function coarsened({ step, lod }: Detail): LayersFor {
  const known = new Map<string, Layer[]>();
  return ({ name, layers }, place) => {
    const pace = paceAt(place);
    const key = `${name} ${pace}`;
    if (!known.has(key)) known.set(key, coarsen(layers, step * pace, lod));
    return known.get(key) as Layer[];
  };
}

export class CompiledWorld {
  readonly fields: Fields;
  readonly fingerprint: string;
  /** In 2D and in 3D. */
  readonly #expansions: Expansion[];

  /** Throws a `FormulaError` for anything wrong in any field. */
  constructor(settings: ResolvedWorld) {
    addFunctions();
    addWasmFunctions();
    this.fields = fieldsOf(settings);
    this.#expansions = this.#expand();
    for (const field of this.fields.byName.values()) this.#nodesOf({ field }, this.#expansions);
    this.fingerprint = worldFingerprint(this.fields);
  }

  #expand(layersFor?: LayersFor): Expansion[] {
    return [2, 3].map((dimensions) => new Expansion(this.fields, dimensions, layersFor));
  }

  /** In 2D, unless it needs z, and in 3D. */
  #nodesOf(wanted: Wanted, expansions: Expansion[]): Node[] {
    const { field, derivative } = wanted;
    return expansions
      .slice(needsZ(wanted) ? 1 : 0)
      .map((expansion) => (derivative ? expansion.slopeOf(field, ...derivative) : expansion.nodeOf(field)));
  }

  /** A derivative has an expansion of its own, so that asking for many never adds up to the limit. */
  #expansionsFor(outputs: readonly Wanted[]): Expansion[] {
    return outputs.some(({ derivative }) => derivative) ? this.#expand() : this.#expansions;
  }

  rangeOf(wanted: Wanted): Range {
    return rangeOver(this.#nodesOf(wanted, this.#expansionsFor([wanted])));
  }

  /** A plan with an entry for each list of outputs. `isPlain` leaves out every optimisation. */
  plan(entries: readonly (readonly Wanted[])[], detail?: Detail, isPlain?: boolean): Int32Array {
    const expansions = detail ? this.#expand(coarsened(detail)) : this.#expansionsFor(entries.flat());
    const entryOf = (outputs: readonly Wanted[]): Entry => {
      const nodes = outputs.map((wanted) => this.#nodesOf(wanted, expansions));
      const solid = formulaProgram(
        nodes.map((each) => each[each.length - 1]),
        3,
        isPlain,
      );
      const flat = outputs.some(needsZ)
        ? undefined
        : formulaProgram(
            nodes.map(([node]) => node),
            2,
            isPlain,
          );
      const ranges = detail ? outputs.map((wanted) => this.rangeOf(wanted)) : nodes.map(rangeOver);
      return { ranges, programs: [flat, solid] };
    };
    return writeEntries(entries.map(entryOf));
  }

  /** Each noise that a field reaches, once for each pace that it is called at. */
  #layers(field: NamedField, step: number, lod: Lod | undefined): LayerDetail[] {
    const details = new Map<string, LayerDetail[]>();
    const noting: LayersFor = ({ name, layers }, place) => {
      const pace = paceAt(place);
      details.set(`${name} ${pace}`, layerDetails(layers.map(outlineOf), step * pace, lod));
      return layers;
    };
    new Expansion(this.fields, field.needsZ ? 3 : 2, noting).nodeOf(field);
    return [...details.values()].flat();
  }

  sourceOf(wanted: Wanted): Source {
    const { field, derivative } = wanted;
    return {
      fingerprint: derivedFingerprint(fieldFingerprint(this.fingerprint, field.name), derivative),
      range: this.rangeOf(wanted),
      wrap: this.fields.wrap,
      needsZ: needsZ(wanted) ? `${derivative ? "the derivative of " : ""}the field ${field.name}` : undefined,
      plan: (detail) => this.plan([[wanted]], detail),
      layers: (step, lod) => this.#layers(field, step, lod),
      derive: (slope) => this.sourceOf({ field, derivative: slope }),
    };
  }
}
