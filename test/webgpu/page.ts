// What the tests' page has as globals: the library, a device, and a few helpers.
import * as fastNoiseLite from "../../src/fastnoiselite/index.js";
import { readTexels, requestDevice } from "../../src/gate/webgpu-local.js";
import { sharedGpuNoise } from "../../src/gate/webgpu-shaders.js";
import * as fixnoise from "../../src/index.js";
import * as parallel from "../../src/parallel/index.js";
import * as webgpu from "../../src/webgpu/index.js";

// Every device in the page, the examples' own included, is watched for errors and submits.
const devices: GPUDevice[] = [];
const gpuErrors: string[] = [];
let submits = 0;
const { submit } = GPUQueue.prototype;
const { requestDevice: requestUnwatched } = GPUAdapter.prototype;
GPUQueue.prototype.submit = function (commands) {
  submits++;
  submit.call(this, commands);
};
GPUAdapter.prototype.requestDevice = async function () {
  const device = await requestUnwatched.call(this);
  device.addEventListener("uncapturederror", ({ error }) => gpuErrors.push(error.message));
  devices.push(device);
  return device;
};

const { device } = await requestDevice();

const ARRAYS = { rgba8unorm: Uint8Array, r32float: Float32Array, r32sint: Int32Array };

const helpers = {
  device,
  gpu: webgpu.createGpuNoise(device),
  requestDevice,

  /** The errors that WebGPU has raised outside any scope since the last call. */
  async takeGpuErrors() {
    await Promise.allSettled(devices.map(({ queue }) => queue.onSubmittedWorkDone()));
    return gpuErrors.splice(0);
  },

  /** Imports a module's text, and gives it two animation frames. */
  async runExample(module) {
    const frames = [];
    globalThis.requestAnimationFrame = (frame) => frames.push(frame);
    submits = 0;
    const { claims } = await import(URL.createObjectURL(new Blob([module], { type: "text/javascript" })));
    for (const milliseconds of [0, 16]) frames.shift()?.(milliseconds);
    return { claims, submits };
  },

  /** The samples of plans that no generator stands behind. With `share`, a dimension has one shader for all. */
  async fillPlans({ jobs: json, share }) {
    const jobs = JSON.parse(json).map(([words, region]) => ({
      plan: Int32Array.from(words),
      region,
      dimensions: region.z === undefined ? 2 : 3,
    }));
    const plansIn = (each) => jobs.filter(({ dimensions }) => dimensions === each).map(({ plan }) => plan);
    const gpus = [2, 3].map((each) =>
      share && plansIn(each).length > 0 ? sharedGpuNoise(device, plansIn(each), each) : helpers.gpu,
    );
    const fills = jobs.map(({ plan, region, dimensions }) => {
      const out = new Int32Array(region.width * region.height * (region.depth ?? 1));
      return gpus[dimensions - 2].fill({ toPlan: () => plan, range: [0, 1] }, out, region);
    });
    return (await Promise.all(fills)).map(String);
  },

  /** Runs a shader whose bindings are these arrays of int32 and then an output, and returns the output. */
  async compute(code, inputs, outputWords, workgroups) {
    const usage = GPUBufferUsage.STORAGE | GPUBufferUsage.COPY_SRC | GPUBufferUsage.COPY_DST;
    const buffers = [...inputs.map(({ length }) => length), outputWords].map((words) =>
      device.createBuffer({ size: 4 * words, usage }),
    );
    for (const [i, words] of inputs.entries())
      device.queue.writeBuffer(buffers[i], 0, Int32Array.from(words));
    const pipeline = device.createComputePipeline({
      layout: "auto",
      compute: { module: device.createShaderModule({ code }) },
    });
    const entries = buffers.map((buffer, binding) => ({ binding, resource: { buffer } }));
    const encoder = device.createCommandEncoder();
    const pass = encoder.beginComputePass();
    pass.setPipeline(pipeline);
    pass.setBindGroup(0, device.createBindGroup({ layout: pipeline.getBindGroupLayout(0), entries }));
    pass.dispatchWorkgroups(workgroups);
    pass.end();
    device.queue.submit([encoder.finish()]);
    return new Int32Array(Uint8Array.from(await helpers.bytesOf(buffers.at(-1))).buffer);
  },

  makeTexture(format, width = 21, height = 10, more = {}) {
    const usage = GPUTextureUsage.STORAGE_BINDING | GPUTextureUsage.COPY_SRC;
    return device.createTexture({ size: [width, height], format, usage, ...more });
  },

  texelsOf: async (texture) => [...(await readTexels(device, texture))],

  /** What `texelsOf` should give, computed on the CPU. */
  cpuTexels({ format, width, height }, noise, region, options = {}) {
    const out = noise.fill(new ARRAYS[format](width * height), { ...region, width, height }, options);
    if (format === "rgba8unorm") return Array.from(out, (grey) => (grey * 0x010101) | 0xff000000);
    return [...new Int32Array(out.buffer)];
  },

  cpuTexelsFor(texture, options) {
    const { settings, region } = webgpu.textureSettings(texture, options);
    return helpers.cpuTexels(texture, fixnoise.createNoise(settings), region);
  },

  async bytesOf(buffer) {
    const { size } = buffer;
    const copy = device.createBuffer({ size, usage: GPUBufferUsage.COPY_DST | GPUBufferUsage.MAP_READ });
    const encoder = device.createCommandEncoder();
    encoder.copyBufferToBuffer(buffer, 0, copy, 0, size);
    device.queue.submit([encoder.finish()]);
    await copy.mapAsync(GPUMapMode.READ);
    return [...new Uint8Array(copy.getMappedRange())];
  },

  /** The device, with a log of the methods called on it, and with any members replaced. */
  watch(replaced = {}) {
    const calls: { name: string; result: unknown }[] = [];
    function get(_, name) {
      const member = replaced[name] ?? device[name];
      if (typeof member !== "function") return member;
      return (...args) => {
        const result = member.apply(device, args);
        calls.push({ name, result });
        return result;
      };
    }
    return { watched: new Proxy({}, { get }), calls };
  },

  /** The device's limits, but for these. No real device has limits low enough to split a small fill. */
  limitsWith: (lower) => new Proxy({}, { get: (_, name) => lower[name] ?? device.limits[name] }),

  /** "RangeError: ...", from a function that throws or rejects. */
  errorOf: (action) => (async () => action())().then(() => "no error", String),
};

Object.assign(globalThis, fixnoise, fastNoiseLite, parallel, webgpu, helpers);
