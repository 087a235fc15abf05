import { createWorld } from "../../src/index.js";

export const ONE = 65536;

export const NOISES = {
  land: { wavelength: 90, octaves: 3 },
  wobble: { type: "perlin", wavelength: 40 },
};

/** The field `f`, in a world that has the noises above. */
export function formula(f: string | number, others = {}, settings = {}) {
  return createWorld({ seed: 7, ...settings, fields: { ...NOISES, ...others, f } }).field("f");
}

export const VOXELS = {
  seed: "banana",
  fields: {
    land: { wavelength: 400, octaves: 5 },
    detail: { wavelength: 48, octaves: 3 },
    tunnels: { wavelength: 32, octaves: 2 },
    height: "96 + 60 * land(x, y)",
    density: "min((height - z) / 24 + detail, 4 * (abs(tunnels) - 0.08))",
    block: "density > 0 ? 1 : z < 80 ? 2 : 0",
  },
};
