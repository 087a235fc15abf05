// A plan at one position.
import { hash } from "../../hash.js";
import { Coordinate, type Place } from "../field/place.js";
import { fieldPoint } from "../field/point.js";
import { slopePoint } from "../field/slope.js";
import * as L from "../layout.generated.js";
import { Decoder, layerAt } from "./decode.js";
import { mix } from "./mix.js";
import { VALUE_OPERATIONS } from "./operations.js";
import { runPosition } from "./position.js";

/** What the last `runPlaced` wrote. */
export const written: Int32Array = /* @__PURE__ */ new Int32Array(L.SLOPE_GRADIENT + 3);

/** Whether an operation takes coordinates or positions, and so is for `runPlaced`. */
export function isPlaced(code: number): boolean {
  return code <= L.OP_RANDOM || (code >= L.OP_POSITION && code <= L.OP_WIDE_SELECT);
}

/** Whether operand number 0, 1 or 2 of such an operation takes two words. */
export function isPosition(code: number, number: number, operand: number): boolean {
  if (operand === 0) return false;
  if (code <= L.OP_RANDOM) return operand < 0 || operand >= L.REGISTER_FIRST;
  return code >= L.OP_NARROW && (code !== L.OP_WIDE_SELECT || number > 0);
}

/** How many registers such an operation writes. */
export function widthOf({ code, c }: Decoder): number {
  if (code === L.OP_SLOPE) return L.SLOPE_GRADIENT + (c === 0 ? 2 : 3);
  return code <= L.OP_RANDOM || code === L.OP_NARROW ? 1 : 2;
}

/** Runs such an operation on operands that stand in `place`. */
export function runPlaced({ code, data, plan }: Decoder, place: Place): void {
  const { x, y, z } = place;
  if (code === L.OP_FIELD) written[0] = fieldPoint(plan, data, place);
  else if (code === L.OP_SLOPE) slopePoint(written, plan, data, place);
  else if (code === L.OP_RANDOM) written[0] = hash(data, x.whole(), y.whole(), z.whole()) >>> 16;
  else runPosition(written, code, x, y, z, data);
}

const decoder = /* @__PURE__ */ new Decoder();
const registers = /* @__PURE__ */ new Int32Array(L.MAX_REGISTERS);
const place: Place = {
  is3d: false,
  x: /* @__PURE__ */ new Coordinate(),
  y: /* @__PURE__ */ new Coordinate(),
  z: /* @__PURE__ */ new Coordinate(),
};

function read(operand: number, word: number = 0): number {
  return operand < 0 ? decoder.plan[word - operand] : registers[operand + word];
}

function load(coordinate: Coordinate, number: number, operand: number): void {
  if (isPosition(decoder.code, number, operand)) coordinate.set(read(operand), read(operand, 1));
  else coordinate.setWhole(read(operand));
}

/** What the operations of a plan of layers come to. Decoding them would cost as much as an octave. */
function layersPoint(plan: Int32Array): number {
  let result = 0;
  for (let k = 0; k < plan[L.PLAN_LAYER_COUNT]; k++) {
    const layer = layerAt(k);
    const value = fieldPoint(plan, plan[layer + L.LAYER_FIELD], place);
    const mask = plan[layer + L.LAYER_MASK];
    result = mix(result, value, mask && fieldPoint(plan, mask, place), layer, plan);
  }
  return result;
}

/** The plan's first output. z is 0 in 2D. */
export function runPoint(plan: Int32Array, is3d: boolean, x: number, y: number, z: number): number {
  if (plan[L.PLAN_VERSION] !== L.FORMAT_LAYERS) return programPoint(plan, is3d, x, y, z);
  place.is3d = is3d;
  place.x.setWhole(x);
  place.y.setWhole(y);
  place.z.setWhole(z);
  return layersPoint(plan);
}

function programPoint(plan: Int32Array, is3d: boolean, x: number, y: number, z: number): number {
  let sample = 0;
  registers[L.REGISTER_X] = x;
  registers[L.REGISTER_Y] = y;
  registers[L.REGISTER_Z] = z;
  for (let k = 0, { count } = decoder.open(plan, is3d); k < count; k++) {
    decoder.decode(k);
    const { code, out, a, b, c, data } = decoder;
    if (isPlaced(code)) {
      place.is3d = c !== 0;
      load(place.x, 0, a);
      load(place.y, 1, b);
      load(place.z, 2, c);
      runPlaced(decoder, place);
      for (let i = widthOf(decoder) - 1; i >= 0; i--) registers[out + i] = written[i];
    } else if (code === L.OP_OUTPUT) {
      if (data === 0) sample = read(a);
    } else if (code === L.OP_SKIP) {
      if (read(a) <= 0) continue;
      registers[out] = read(b);
      k += data;
    } else if (code <= L.OP_MOST) registers[out] = read(a);
    else registers[out] = VALUE_OPERATIONS[code](read(a), read(b), read(c), data, plan);
  }
  return sample;
}
