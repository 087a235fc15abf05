// Runs inside an engine that has WebGPU: computes cases on its adapter.
import { requestDevice, runOnDevice } from "../webgpu-local.js";
import { type PackedCases, type PackedOutputs, packOutputs, unpackCases } from "../wire.js";

export interface Reply {
  adapter: string;
  outputs: PackedOutputs;
}

export default async function run(cases: PackedCases): Promise<Reply> {
  const { device, adapter } = await requestDevice();
  return { adapter, outputs: packOutputs(await runOnDevice(device, unpackCases(cases))) };
}
