// The choices that kernels branch on. asm/fastnoiselite imports this file too, so it holds enums only.

export enum NoiseType {
  OpenSimplex2,
  OpenSimplex2S,
  Cellular,
  Perlin,
  ValueCubic,
  Value,
}

export enum WarpType {
  OpenSimplex2,
  OpenSimplex2Reduced,
  BasicGrid,
}

export enum Distance {
  Euclidean,
  EuclideanSq,
  Manhattan,
  Hybrid,
}

export enum CellularResult {
  CellValue,
  Distance,
  Distance2,
  Distance2Add,
  Distance2Sub,
  Distance2Mul,
  Distance2Div,
}

export enum Fractal {
  None,
  FBm,
  Ridged,
  PingPong,
}

/** How a position is turned before it meets the lattice. */
export enum Transform {
  None,
  /** The 2D simplex skew. */
  Skew,
  /** The 3D simplex types' own rotation, used when no other is asked for. */
  Rotate,
  ImproveXYPlanes,
  ImproveXZPlanes,
}

/** `lerp` is `Replace` with a factor. */
export enum Blend {
  Add,
  Subtract,
  Multiply,
  Min,
  Max,
  Replace,
}
