// SPEC.md, "Programs": the operations on 64-bit positions, whose low and high words are two registers.
import { limit } from "../arithmetic";
import { wholePart } from "../kernel/axis";
import { choose, highHalf, signs, splat, word } from "../lanes";
import {
  OP_NARROW,
  OP_POSITION,
  OP_WIDE_FLOOR,
  OP_WIDE_MOD,
  OP_WIDE_SCALE,
  OP_WIDE_SUB,
  OP_WIDEN,
  OPERATION_A,
  OPERATION_B,
  OPERATION_CODE,
  OPERATION_DATA,
  OPERATION_OUT,
  REGISTER_FIRST,
} from "../layout.generated";
import { VECTOR } from "../memory";
import { mod, scalePosition } from "../wide";
import { addressOf, BY_SAMPLE, sampleAt, shapeOf } from "./handle";
import { bytesOf, claim, fitted, handleOf, inShape, spareAt } from "./registers";

/** One sample of a position, from the handles of its words. */
@inline
export function positionOf(low: usize, high: usize, i: usize): i64 {
  return (<i64>load<i32>(sampleAt(high, i)) << 32) | <i64>load<u32>(sampleAt(low, i));
}

/** Runs an operation from POSITION to WIDE_FLOOR. */
export function operateOnPositions(operation: usize): void {
  const code = word(operation, OPERATION_CODE);
  const a = word(operation, OPERATION_A);
  const b = word(operation, OPERATION_B);
  let lowA = handleOf(a, 0, 0);
  let highA = handleOf(code <= OP_WIDEN ? 0 : a, 1, 1);
  let lowB = handleOf(b, 0, 2);
  let highB = handleOf(b, 1, 3);
  const shape = shapeOf(lowA | highA | lowB | highB);
  if (shape == BY_SAMPLE) {
    lowA = fitted(lowA, shape, 0);
    highA = fitted(highA, shape, 1);
    lowB = fitted(lowB, shape, 2);
    highB = fitted(highB, shape, 3);
  }
  const bytes = bytesOf(shape);
  const register = word(operation, OPERATION_OUT);
  const lows = claim(register, shape);
  const highs = code == OP_NARROW ? spareAt(4) : claim(register + 1, shape);
  if (code == OP_WIDE_SCALE || code == OP_WIDE_MOD) {
    const period = <i64>word(operation, OPERATION_DATA) << 16;
    for (let i: usize = 0; i < bytes; i += 4) {
      const position = positionOf(lowA, highA, i);
      const result = code == OP_WIDE_MOD ? mod(position, period) : scalePosition(position, positionOf(lowB, highB, i));
      store<i32>(lows + i, <i32>result);
      store<i32>(highs + i, <i32>(result >> 32));
    }
    return;
  }
  let i: usize = 0;
  do {
    let low = v128.load(sampleAt(lowA, i));
    let high = v128.load(sampleAt(highA, i));
    if (code == OP_POSITION) {
      high = i32x4.shr_s(low, 16);
      low = i32x4.shl(low, 16);
    } else if (code == OP_WIDEN) {
      high = signs(low);
    } else if (code == OP_NARROW) {
      low = choose(i32x4.eq(high, signs(low)), low, limit(high));
    } else if (code == OP_WIDE_FLOOR) {
      low = highHalf(low);
    } else {
      // a − b is the complement of (the complement of a) + b.
      const flip = splat(code == OP_WIDE_SUB ? -1 : 0);
      const addend = v128.load(sampleAt(lowB, i));
      const sum = i32x4.add(v128.xor(low, flip), addend);
      const carry = i32x4.lt_u(sum, addend);
      high = v128.xor(i32x4.sub(i32x4.add(v128.xor(high, flip), v128.load(sampleAt(highB, i))), carry), flip);
      low = v128.xor(sum, flip);
    }
    v128.store(lows + i, low);
    v128.store(highs + i, high);
  } while ((i += VECTOR) < bytes);
}

/** Whether an operand of FIELD, SLOPE or RANDOM is a coordinate, or absent, and so has one word. */
@inline
export function isCoordinate(operand: i32): bool {
  return <u32>operand < <u32>REGISTER_FIRST;
}

/** The handle of the whole parts of such an operand, for RANDOM. They may be in one of the last three spare planes. */
export function wholesOf(operand: i32, axis: i32): usize {
  if (isCoordinate(operand)) return handleOf(operand, 0, axis);
  const lowWords = handleOf(operand, 0, axis);
  const highWords = handleOf(operand, 1, axis + 3);
  const shape = shapeOf(lowWords | highWords);
  const lows = addressOf(inShape(lowWords, shape, axis));
  const highs = addressOf(inShape(highWords, shape, axis + 3));
  const to = spareAt(axis + 3);
  for (let i: usize = 0, bytes = bytesOf(shape); i < bytes; i += VECTOR) {
    v128.store(to + i, wholePart(v128.load(lows + i), v128.load(highs + i)));
  }
  return to | shape;
}
