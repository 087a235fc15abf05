// The numbers that the demo's C, its assembly and its tests share.

/** The wave slides a line left by up to twice this many texels. */
export const WAVE_HEIGHT = 12;

/** Each becomes a constant in layout.h and layout.inc. */
export const LAYOUT = {
  SHADES: 128,
  WAVE_LINES: 128,
  // The texels that the screen can show, from the camera: 3 a pixel, and the first line drawn is line 1.
  VIEW_LEFT: -2 * WAVE_HEIGHT,
  VIEW_RIGHT: 3 * 255 + 1,
  VIEW_TOP: 3,
  VIEW_BOTTOM: 3 * 224 + 1,
  // Where the finer octaves start. In x, no block of theirs straddles two cells, which would be slower.
  OCTAVE1_X: 0x3b80,
  OCTAVE1_Y: 0x71a7,
  OCTAVE2_X: 0x5200,
  OCTAVE2_Y: 0x1c4d,
  CAPTION_X: 16,
  CAPTION_Y: 200,
};
