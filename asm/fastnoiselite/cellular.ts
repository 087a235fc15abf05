// Twin of src/fastnoiselite/kernels/cellular.ts. Feature points wait in CORNERS in the order of the
// search, x slowest: their x, y and z from their cell's centre, and their hash.
import { CellularResult, Distance } from "../../src/fastnoiselite/codes";
import { add, choose, mul, nearestCell, scale, splat, sub, toFloat } from "./arithmetic";
import { isNewCell2, isNewCell3, nearestLabel, rememberLabel, seeds } from "./cell";
import {
  fetchDirection2, fetchDirection3, hash, keyOf, moved, PRIME_X, PRIME_Y, PRIME_Z, primed, toUnit,
} from "./hash";
import { AXIS, CORNERS, LATTICE, OCTAVE } from "./memory";

const FAR: f32 = 1e10;
const POINT: i32 = 64;

/** Per axis, the centres of the three cells searched. */
const CENTRES: usize = memory.data(9 * 16, 16);

/** Remembers the cells around `x` on one axis, and returns the first of them, primed. */
@inline function enterCells(axis: i32, x: v128, prime: i32): v128 {
  const cell = nearestCell(x);
  rememberLabel(axis, nearestLabel(x));
  v128.store(CENTRES + 48 * axis, toFloat(moved(cell, -1, 1)));
  v128.store(CENTRES + 48 * axis, toFloat(cell), 16);
  v128.store(CENTRES + 48 * axis, toFloat(moved(cell, 1, 1)), 32);
  return primed(moved(cell, -1, 1), prime);
}

@inline function toCentre(axis: i32, cell: i32, x: v128): v128 {
  return sub(v128.load(CENTRES + 48 * axis + 16 * cell), x);
}

@inline function fetchPoint(dimensions: i32, slot: usize, key: v128, radius: f32): void {
  const bits = hash(key);
  if (dimensions == 2) fetchDirection2(slot, bits);
  else fetchDirection3(slot, bits);
  v128.store(slot, scale(v128.load(slot), radius));
  v128.store(slot, scale(v128.load(slot, 16), radius), 16);
  if (dimensions == 3) v128.store(slot, scale(v128.load(slot, 32), radius), 32);
  v128.store(slot, bits, 48);
}

function fetchPoints2(at: i32, radius: f32): void {
  const left = enterCells(0, v128.load(at, LATTICE), PRIME_X);
  const top = enterCells(1, v128.load(at, LATTICE + AXIS), PRIME_Y);
  for (let i = 0, slot = CORNERS; i < 3; i++, slot += 3 * POINT) {
    const column = v128.xor(seeds(), moved(left, i, PRIME_X));
    fetchPoint(2, slot, v128.xor(column, top), radius);
    fetchPoint(2, slot + POINT, v128.xor(column, moved(top, 1, PRIME_Y)), radius);
    fetchPoint(2, slot + 2 * POINT, v128.xor(column, moved(top, 2, PRIME_Y)), radius);
  }
}

function fetchPoints3(at: i32, radius: f32): void {
  const left = enterCells(0, v128.load(at, LATTICE), PRIME_X);
  const top = enterCells(1, v128.load(at, LATTICE + AXIS), PRIME_Y);
  const front = enterCells(2, v128.load(at, LATTICE + 2 * AXIS), PRIME_Z);
  for (let i = 0, slot = CORNERS; i < 3; i++) {
    for (let j = 0; j < 3; j++, slot += 3 * POINT) {
      const column = keyOf(seeds(), moved(left, i, PRIME_X), moved(top, j, PRIME_Y));
      fetchPoint(3, slot, v128.xor(column, front), radius);
      fetchPoint(3, slot + POINT, v128.xor(column, moved(front, 1, PRIME_Z)), radius);
      fetchPoint(3, slot + 2 * POINT, v128.xor(column, moved(front, 2, PRIME_Z)), radius);
    }
  }
}

/** Measures to the point in `slot`, given the way to its cell's centre. */
@inline function measure(dimensions: i32, distance: Distance, slot: usize, x: v128, y: v128, z: v128): v128 {
  const dx = add(x, v128.load(slot));
  const dy = add(y, v128.load(slot, 16));
  let squared = add(mul(dx, dx), mul(dy, dy));
  let manhattan = add(f32x4.abs(dx), f32x4.abs(dy));
  if (dimensions == 3) {
    const dz = add(z, v128.load(slot, 32));
    squared = add(squared, mul(dz, dz));
    manhattan = add(manhattan, f32x4.abs(dz));
  }
  if (distance == Distance.EuclideanSq) return squared;
  return distance == Distance.Manhattan ? manhattan : add(manhattan, squared);
}

/** `other` is the nearest point's hash for CellValue, and the second distance for the results that use it. */
@inline function track(result: CellularResult, other: v128, nearest: v128, measured: v128, slot: usize): v128 {
  if (result == CellularResult.Distance) return other;
  if (result == CellularResult.CellValue) return choose(f32x4.lt(measured, nearest), v128.load(slot, 48), other);
  return f32x4.pmax(f32x4.pmin(other, measured), nearest);
}

@inline function resultOf(result: CellularResult, root: bool, nearest: v128, second: v128): v128 {
  if (root) nearest = f32x4.sqrt(nearest);
  if (result == CellularResult.Distance) return sub(nearest, splat(1));
  if (root) second = f32x4.sqrt(second);
  let level = second;
  if (result == CellularResult.Distance2Add) level = scale(add(second, nearest), 0.5);
  else if (result == CellularResult.Distance2Sub) level = sub(second, nearest);
  else if (result == CellularResult.Distance2Mul) level = scale(mul(second, nearest), 0.5);
  else if (result == CellularResult.Distance2Div) {
    level = choose(f32x4.eq(second, splat(0)), splat(1), f32x4.div(nearest, second));
  }
  return sub(level, splat(1));
}

/** The first three arguments are constants at every call, so each call compiles to a loop without them. */
@inline function search(
  dimensions: i32, distance: Distance, tracked: CellularResult,
  count: i32, radius: f32, root: bool, result: CellularResult,
): void {
  let at = 0;
  do {
    const x = v128.load(at, LATTICE);
    const y = v128.load(at, LATTICE + AXIS);
    const z = v128.load(at, LATTICE + 2 * AXIS);
    if (dimensions == 2) {
      if (isNewCell2(nearestLabel(x), nearestLabel(y))) fetchPoints2(at, radius);
    } else if (isNewCell3(nearestLabel(x), nearestLabel(y), nearestLabel(z))) fetchPoints3(at, radius);

    // Points come three at a time, along the last axis.
    const last = dimensions == 2 ? y : z;
    const before = toCentre(dimensions - 1, 0, last);
    const middle = toCentre(dimensions - 1, 1, last);
    const after = toCentre(dimensions - 1, 2, last);
    let nearest = splat(FAR);
    let other = tracked == CellularResult.CellValue ? splat(0) : nearest;
    for (let i = 0, slot = CORNERS; i < 3; i++) {
      const centreX = toCentre(0, i, x);
      let j = 0;
      do {
        const centreY = toCentre(1, j, y);
        const a = measure(dimensions, distance, slot, centreX, dimensions == 2 ? before : centreY, before);
        const b = measure(dimensions, distance, slot + POINT, centreX, dimensions == 2 ? middle : centreY, middle);
        const c = measure(dimensions, distance, slot + 2 * POINT, centreX, dimensions == 2 ? after : centreY, after);
        other = track(tracked, other, nearest, a, slot);
        nearest = f32x4.pmin(nearest, a);
        other = track(tracked, other, nearest, b, slot + POINT);
        nearest = f32x4.pmin(nearest, b);
        other = track(tracked, other, nearest, c, slot + 2 * POINT);
        nearest = f32x4.pmin(nearest, c);
        slot += 3 * POINT;
      } while (dimensions == 3 && ++j < 3);
    }
    if (tracked == CellularResult.CellValue) v128.store(at, toUnit(other), OCTAVE);
    else v128.store(at, resultOf(tracked == CellularResult.Distance ? tracked : result, root, nearest, other), OCTAVE);
  } while ((at += 16) < 4 * count);
}

@inline function searchBy(
  dimensions: i32, distance: Distance,
  count: i32, radius: f32, root: bool, result: CellularResult,
): void {
  if (result == CellularResult.CellValue) {
    search(dimensions, distance, CellularResult.CellValue, count, radius, root, result);
  } else if (result == CellularResult.Distance) {
    search(dimensions, distance, CellularResult.Distance, count, radius, root, result);
  } else {
    search(dimensions, distance, CellularResult.Distance2, count, radius, root, result);
  }
}

@inline function cellular(dimensions: i32, count: i32, radius: f32, distance: Distance, result: CellularResult): void {
  if (distance == Distance.Manhattan) searchBy(dimensions, Distance.Manhattan, count, radius, false, result);
  else if (distance == Distance.Hybrid) searchBy(dimensions, Distance.Hybrid, count, radius, false, result);
  else searchBy(dimensions, Distance.EuclideanSq, count, radius, distance == Distance.Euclidean, result);
}

export function cellular2(count: i32, radius: f32, distance: Distance, result: CellularResult): void {
  cellular(2, count, radius, distance, result);
}

export function cellular3(count: i32, radius: f32, distance: Distance, result: CellularResult): void {
  cellular(3, count, radius, distance, result);
}
