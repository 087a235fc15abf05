// A field of categories as an indexed PNG, in which a pixel's index is the field's whole value.
import { encode } from "fast-png";
import { pieces } from "../parallel/split.js";
import { BAND_SAMPLES, PNG_OPTIONS, type Scene } from "./images.js";

/** Values beyond the palette take its nearer end. */
export async function categoryPng(
  { noise, region, filler }: Scene,
  palette: number[][],
): Promise<Uint8Array> {
  const { width, height } = region;
  const data = new Uint8Array(width * height);
  const values = new Int32Array(new SharedArrayBuffer(4 * Math.min(BAND_SAMPLES, data.length)));
  for (const { start, count, region: band } of pieces(noise, region, { samples: BAND_SAMPLES })) {
    await filler.fill(values, band);
    for (let i = 0; i < count; i++)
      data[start + i] = Math.max(0, Math.min(values[i] >> 16, palette.length - 1));
  }
  return encode({ width, height, data, channels: 1, palette }, PNG_OPTIONS);
}
