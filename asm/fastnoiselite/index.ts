export { addMean, addOctave, startFractal } from "./fractal";
export {
  BLOCK, BLOCK_HEIGHT, BLOCK_WIDTH, CHANNEL, COLUMN_X, collect, placeColumns, placeRows, ROW_Y, ROW_Z,
} from "./grid";
export { noise, warp } from "./kernels";
export { applyCurve, blendLayer, startStack } from "./layers";
export {
  AXIS, BATCH_SIZE, CURVE, DIRECTIONS_2D, DIRECTIONS_3D, GRADIENTS_2D, GRADIENTS_3D, LATTICE, MASK, OCTAVE,
  POSITIONS, RESULT, TURNED, VALUE, WARPED,
} from "./memory";
export { sampleFractal, samplePlain } from "./point";
export { transform } from "./transform";
