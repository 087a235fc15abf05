// SPEC.md, "Gradients". Wasm has no gather. Two draws at a time go to a scalar register, whose units are idle
// here, and are turned into table offsets there.
import { splat } from "../lanes";
import { GRADIENTS2, SIMPLEX3_GRADIENTS } from "../tables.generated";
import { drawFirst } from "./axis";

/** Four points' (x, y) pairs. */
@inline
export function gradients2(pointKeys: v128): v128 {
  const drawn = drawFirst(pointKeys);
  const lower = i64x2.extract_lane(drawn, 0);
  const upper = i64x2.extract_lane(drawn, 1);
  let pairs = v128.load32_zero((<u32>lower >>> 26) << 2, GRADIENTS2);
  pairs = v128.load32_lane(<u32>(lower >>> 58) << 2, pairs, 1, GRADIENTS2);
  pairs = v128.load32_lane((<u32>upper >>> 26) << 2, pairs, 2, GRADIENTS2);
  return v128.load32_lane(<u32>(upper >>> 58) << 2, pairs, 3, GRADIENTS2);
}

/** Two points' (x, y, z, 0) as int16: those whose first draws are in lanes 0 and 1, or 2 and 3. */
@inline
export function gradients3(table: usize, drawn: v128, isUpper: bool): v128 {
  const draws = isUpper ? i64x2.extract_lane(drawn, 1) : i64x2.extract_lane(drawn, 0);
  const first = v128.load64_zero(table + ((<u32>draws >>> 25) << 3));
  return v128.load64_lane(table + (<u32>(draws >>> 57) << 3), first, 1);
}

// A line of points leaves even more to the scalar units. One pass stores the picks, which are offsets in a table, and
// a later one loads them from there.

/** The pick is each lane's top byte. */
@inline
export function picks2(pointKeys: v128): v128 {
  return v128.and(drawFirst(pointKeys), splat(0xfc << 24));
}

/** As `gradients2`, from the picks at `picks`. */
@inline
export function picked2(picks: usize): v128 {
  let pairs = v128.load32_zero(load<u8>(picks, 3), GRADIENTS2);
  pairs = v128.load32_lane(load<u8>(picks, 7), pairs, 1, GRADIENTS2);
  pairs = v128.load32_lane(load<u8>(picks, 11), pairs, 2, GRADIENTS2);
  return v128.load32_lane(load<u8>(picks, 15), pairs, 3, GRADIENTS2);
}

@inline
export function picks3(pointKeys: v128): v128 {
  return i32x4.shl(i32x4.shr_u(drawFirst(pointKeys), 25), 3);
}

/** As `gradients3`, from the two picks at `at`. */
@inline
export function pickedSimplex3(at: usize): v128 {
  return v128.load64_lane(load<u32>(at, 4), v128.load64_zero(load<u32>(at), SIMPLEX3_GRADIENTS), 1, SIMPLEX3_GRADIENTS);
}
