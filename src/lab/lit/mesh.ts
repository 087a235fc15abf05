import type { Vector } from "./camera.js";

/** Four-sided faces whose light is already in their corners' colours, so turning them costs only drawing. */
export class Mesh {
  /** x, y and z of each corner. */
  readonly positions: Float32Array;
  /** Red, green and blue of each corner. */
  readonly colors: Uint8ClampedArray;
  /** Four corners to a face, clockwise as seen from outside. */
  readonly faces: Uint32Array;
  readonly min: Vector = [Infinity, Infinity, Infinity];
  readonly max: Vector = [-Infinity, -Infinity, -Infinity];
  #corners = 0;
  #faces = 0;

  constructor(corners: number, faces: number) {
    this.positions = new Float32Array(3 * corners);
    this.colors = new Uint8ClampedArray(3 * corners);
    this.faces = new Uint32Array(4 * faces);
  }

  /** Returns the corner's number. They count up from 0. */
  addCorner(position: Vector, color: ArrayLike<number>, light: number = 1): number {
    for (let axis = 0; axis < 3; axis++) {
      this.positions[3 * this.#corners + axis] = position[axis];
      this.colors[3 * this.#corners + axis] = color[axis] * light;
      this.min[axis] = Math.min(this.min[axis], position[axis]);
      this.max[axis] = Math.max(this.max[axis], position[axis]);
    }
    return this.#corners++;
  }

  addFace(a: number, b: number, c: number, d: number): void {
    const at = 4 * this.#faces++;
    this.faces[at] = a;
    this.faces[at + 1] = b;
    this.faces[at + 2] = c;
    this.faces[at + 3] = d;
  }
}
