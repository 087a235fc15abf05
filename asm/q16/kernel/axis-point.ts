// SPEC.md, "Axes", for one sample. A place is an int64: the wrapped cell above a 16-bit fraction.
import { splat, splatWord, word } from "../lanes";
import {
  AXIS_HIGH,
  AXIS_LOW,
  AXIS_MULTIPLIER,
  AXIS_OFFSET,
  AXIS_PERIOD,
  AXIS_REACH,
  AXIS_SEED,
} from "../layout.generated";
import { key, wrap, wrapOnce } from "./axis";

@inline
function locatePoint(axis: usize, coordinate: i32, displacement: i32): i64 {
  const low = (<i64>coordinate * <i64>load<u32>(axis, AXIS_LOW * 4)) >> 32;
  const shift = (<i64>(displacement >> 1) * <i64>word(axis, AXIS_REACH)) >> 15;
  return <i64>coordinate * <i64>word(axis, AXIS_HIGH) + <i64>word(axis, AXIS_OFFSET) + low + shift;
}

/** `worldPeriod` is the field's `wrap` along this axis. */
@inline
export function placeOf(axis: usize, worldPeriod: i32, coordinate: i32, displacement: i32): i64 {
  if (worldPeriod == 0) return locatePoint(axis, coordinate, displacement);
  const place = locatePoint(axis, wrap(coordinate, worldPeriod), displacement);
  const period = word(axis, AXIS_PERIOD);
  return period == 0 ? place : (<i64>wrap(<i32>(place >> 16), period) << 16) | (place & 0xffff);
}

/** The keys of the cells that lie −1, 0 or 1 steps on. */
@inline
export function keysAt(axis: usize, place: i64, steps: v128): v128 {
  let cells = i32x4.add(splat(<i32>(place >> 16)), steps);
  if (word(axis, AXIS_PERIOD) != 0) cells = wrapOnce(cells, splatWord(axis, AXIS_PERIOD));
  return key(cells, splatWord(axis, AXIS_MULTIPLIER), splatWord(axis, AXIS_SEED));
}
