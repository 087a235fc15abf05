export { cellular2, cellular3 } from "./cellular";
export { addMean, addOctave, startFractal } from "./fractal";
export { applyCurve, blendLayer, startStack } from "./layers";
export {
  AXIS, BATCH_SIZE, CURVE, DIRECTIONS_2D, DIRECTIONS_3D, GRADIENTS_2D, GRADIENTS_3D,
  LATTICE, MASK, OCTAVE, placeRow, POSITIONS, RESULT, TURNED, VALUE, WARPED,
} from "./memory";
export { openSimplex2, openSimplex3 } from "./open-simplex2";
export { smoothSimplex2, smoothSimplex3 } from "./open-simplex2s";
export { perlin2, perlin3 } from "./perlin";
export { transform2, transform3 } from "./transform";
export { value2, value3 } from "./value";
export { valueCubic2, valueCubic3 } from "./value-cubic";
export { gridWarp2, gridWarp3 } from "./warp-grid";
export { simplexWarp2, simplexWarp3 } from "./warp-simplex";
