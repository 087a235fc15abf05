// Runs the C harness, compiled to wasm, with the two functions that it needs as imports.

export default function run(input: { module: number[]; job: number[] }): number[] {
  const results: number[] = [];
  let next = 0;
  const env = { gate_read: () => input.job[next++], gate_write: (word: number) => results.push(word) };
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(Uint8Array.from(input.module)), {
    env,
  });
  (exports.gate_run as () => void)();
  return results;
}
