// SPEC.md, "Kernel slopes": where a kernel puts its value and slopes. It adds them, each times a factor, to a plane
// each, whose rows lie end to end. For fbm those are the field's own sums, which saves a pass.
import { term } from "../field/fractal";
import { addTo, splatWord } from "../lanes";

export namespace sink {
  export let values: usize = 0;
  /** The plane for x. Those for y and z follow, `step` bytes apart. */
  export let slopes: usize = 0;
  export let step: usize = 0;
  /** The addresses of the value's weight, and of the three axes' gains. */
  export let weight: usize = 0;
  export let gains: usize = 0;
}

@inline
export function sinkValue(i: usize, noise: v128): void {
  addTo(sink.values + i, term(noise, v128.load32_splat(sink.weight)));
}

@inline
export function sinkSlope(i: usize, axis: i32, slope: v128): void {
  addTo(sink.slopes + <usize>axis * sink.step + i, i32x4.mul(slope, splatWord(sink.gains, axis)));
}
