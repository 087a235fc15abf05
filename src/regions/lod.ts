// Level of detail: which layers and octaves a fill evaluates at a given step. Whatever is left out
// or faded is replaced by its mean, which is each generator's job. Only + − × ÷ touch the floats.
import { type FillOptions, type Lod, readLod } from "./options.js";
import { checkPositive } from "./region.js";

/** What level of detail needs to know of a layer. Wavelengths are per octave, coarsest first. */
export interface LayerOutline {
  name: string;
  /** By default the first wavelength. */
  featureSize?: number;
  wavelengths: readonly number[];
  maskWavelengths?: readonly number[];
}

/** A level of detail, and the step that it is for. */
export interface Detail {
  step: number;
  lod: Lod;
}

/** How much of one noise is evaluated. */
export interface OctaveDetail {
  /** How many octaves are evaluated, counting from the first. */
  octaves: number;
  /** How much of the last of them is kept, from 0 to 1. The rest of it is its mean. */
  fade: number;
}

/** How much of one layer is evaluated. A lone noise counts as one layer, named "noise". */
export interface LayerDetail extends OctaveDetail {
  name: string;
  /** The layer's noise is replaced by its mean, and `octaves` is 0. Its mask still applies. */
  skipped: boolean;
  /** The wavelength of each octave that is evaluated. */
  wavelengths: number[];
  /** Present if the layer has a mask. */
  mask?: OctaveDetail;
}

/** What `describe` returns: the work of a fill at this step, layer by layer. */
export interface Description {
  step: number;
  layers: LayerDetail[];
}

/** 1 up to `from`, falling in a straight line to 0 at `to`. */
function fadeOut(at: number, from: number, to: number): number {
  return at <= from ? 1 : (to - at) / (to - from);
}

/**
 * An octave can be represented while its wavelength is at least two steps, and the first always stays.
 * An octave fades over the last doubling of the step before it goes, or from when the next finer one
 * went if that is later, so only one is ever fading.
 */
export function octaveDetail(
  wavelengths: readonly number[],
  step: number,
  lod: Lod | undefined,
): OctaveDetail {
  if (!lod) return { octaves: wavelengths.length, fade: 1 };
  const shortest = 2 * step;
  let octaves = wavelengths.length;
  while (octaves > 1 && wavelengths[octaves - 1] < shortest) octaves--;
  if (!lod.fade || octaves === 1) return { octaves, fade: 1 };
  const last = wavelengths[octaves - 1];
  return { octaves, fade: fadeOut(shortest, Math.max(last / 2, wavelengths[octaves] ?? 0), last) };
}

function noiseDetail(layer: LayerOutline, step: number, lod: Lod | undefined): OctaveDetail {
  const { wavelengths, featureSize = wavelengths[0] } = layer;
  const detail = octaveDetail(wavelengths, step, lod);
  if (!lod?.cullLayers) return detail;
  if (featureSize < step) return { octaves: 0, fade: 1 };
  if (!lod.fade || detail.octaves !== 1) return detail;
  // A layer on its way to being skipped fades like an octave, once its second octave has gone.
  return { octaves: 1, fade: fadeOut(step, Math.max(featureSize, wavelengths[1] ?? 0) / 2, featureSize) };
}

/** The detail of each layer, in order. Without `lod` that is all of it. */
export function layerDetails(
  layers: readonly LayerOutline[],
  step: number,
  lod: Lod | undefined,
): LayerDetail[] {
  return layers.map((layer) => {
    const { octaves, fade } = noiseDetail(layer, step, lod);
    const wavelengths = layer.wavelengths.slice(0, octaves);
    const detail: LayerDetail = { name: layer.name, skipped: octaves === 0, octaves, fade, wavelengths };
    if (layer.maskWavelengths) detail.mask = octaveDetail(layer.maskWavelengths, step, lod);
    return detail;
  });
}

/** A generator's `describe` method, with its arguments as the caller gave them. */
export function describe(
  layers: readonly LayerOutline[],
  step: number,
  lod: FillOptions["lod"] = true,
): Description {
  return { step: checkPositive("step", step), layers: layerDetails(layers, step, readLod(lod)) };
}
