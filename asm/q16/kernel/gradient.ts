// SPEC.md, "Gradients". Wasm has no gather. Two draws at a time go to a scalar register, whose units are idle
// here, and are turned into table offsets there.
import { GRADIENTS2 } from "../tables.generated";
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
