// A world's fields as functions of a place.
import type { WorldSettings } from "../../../../src/integer/settings/world.js";
import { ONE } from "../arithmetic.js";
import { digest, hash, seedWords, textWords } from "../hashes.js";
import type { Layer } from "../layers.js";
import { INT32_MAX, INT32_MIN, present } from "../operators.js";
import { periodsOf, quantise } from "../settings.js";
import { derivative } from "./derivatives.js";
import { FUNCTIONS } from "./functions.js";
import { type Detail, layersAt } from "./noise.js";
import { parse, type Tree } from "./parse.js";
import { fixed, isConstant, type Node, node, type Place, placeOf, refuse, type Term } from "./terms.js";

export interface World {
  seed: bigint[];
  wrap: bigint[];
  /** By their names in lower case. Each has layers or a tree. */
  fields: Map<string, { layers?: Layer[]; tree?: Tree }>;
}

const AXES = ["x", "y", "z"];

export function worldOf(settings: WorldSettings): World {
  const seed = seedWords(settings.seed);
  const fields: World["fields"] = new Map();
  for (const [given, field] of Object.entries(settings.fields)) {
    const name = given.toLowerCase();
    if (typeof field !== "object") {
      fields.set(name, { tree: parse(String(field)) });
      continue;
    }
    const words = [...seed, ...textWords(name), "layers" in field ? 4n : 3n, ...seedWords(field.seed)];
    fields.set(name, { layers: quantise({ ...field, wrap: field.wrap ?? settings.wrap }, words).layers });
  }
  return { seed, wrap: periodsOf(settings.wrap), fields };
}

export function needsZ(world: World, tree: Tree | undefined): boolean {
  if (typeof tree !== "object") return false;
  const { name, operands } = tree;
  if (name === "z" || name === "dz") return true;
  if (operands.length === 0) return needsZ(world, world.fields.get(name)?.tree);
  return name !== "random" && operands.some((operand) => needsZ(world, operand));
}

/** The place of the sample itself. */
export function samplePlace(dimensions: number, wrap: bigint[] = []): Place {
  const positions = AXES.slice(0, dimensions).map((_, axis) => {
    const range: Node["range"] = [ONE * INT32_MIN, ONE * INT32_MAX];
    const own: Node = {
      code: "COORDINATE",
      operands: [],
      compute: (_, sample) => sample[axis],
      range,
      isPosition: true,
    };
    return wrap[axis] > 0n ? node("WIDE_MOD", own, fixed(wrap[axis])) : own;
  });
  return placeOf(positions);
}

function randomAt({ seed }: World, name: string, place: Place): Node {
  const [data] = digest([...seed, ...textWords(name), 5n]);
  const compute = ([a, b, c = 0n]: bigint[]) => hash(data, a >> 16n, b >> 16n, c >> 16n) >> 16n;
  return { code: "RANDOM", operands: place, compute, range: [0n, 65535n] };
}

/** A field's term at a place. `taken` holds those of the fields that have been taken there. */
export function fieldTerm(
  world: World,
  field: string,
  place: Place,
  detail?: Detail,
  taken = new Map<string, Term>(),
): Term {
  function termOf(tree: Tree): Term {
    if (typeof tree === "number") return tree;
    const { name, operands } = tree;
    if (name === "random") return randomAt(world, (operands[0] as typeof tree).name, place);
    if (AXES.includes(name)) return place[AXES.indexOf(name)];
    const terms = operands.map(termOf);
    if (Object.hasOwn(FUNCTIONS, name)) return FUNCTIONS[name](...terms);

    const [f, per = 1] = terms;
    const along = (axis: number) => derivative(f, place, axis, isConstant(per) ? per : refuse("per varies"));
    if (/^d[xyz]$/.test(name)) return along(AXES.indexOf(name[1]));
    if (name === "slope") return FUNCTIONS.hypot(...place.map((_, axis) => along(axis)));
    return terms.length > 0
      ? fieldTerm(world, name, placeOf(terms), detail)
      : fieldTerm(world, name, place, detail, taken);
  }

  const { layers, tree } = present(world.fields.get(field));
  if (place.length === 2 && needsZ(world, tree)) refuse(`${field} needs z`);
  if (!taken.has(field)) taken.set(field, layers ? layersAt(layers, place, detail) : termOf(present(tree)));
  return present(taken.get(field));
}
