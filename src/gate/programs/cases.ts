// Runs inside each JS engine: computes cases on one back end.
import { type Backend, evaluate } from "../evaluate.js";
import { type PackedCases, type PackedOutputs, packOutputs, unpackCases } from "../wire.js";

export default function run(input: { backend: Backend; cases: PackedCases }): PackedOutputs {
  return packOutputs(unpackCases(input.cases).map((item) => evaluate(item, input.backend)));
}
