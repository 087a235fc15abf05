// fixnoise/webgpu: the integer path in a compute shader, with the same bits as everywhere else.
export type { BufferFormat } from "../../fixed/wgsl/run/box.js";
export { createGpuNoise, type GpuFillOptions, type GpuNoise, type GpuNoiseOptions } from "./gpu-noise.js";
export type { TextureWorld, UpdateOptions } from "./texture.js";
export { type TextureOptions, type TextureSettings, textureSettings } from "./texture-settings.js";
export { noiseToWgsl, WGSL, type WgslOptions } from "./wgsl.js";
