/* The Mode 7 map is a torus of 128 x 128 samples, painted in blocks of 8 x 8. A position's texel is also its
 * 8.8 coordinate in the first octave, so the two wrap together. */
#include "field.h"

#include "fixnoise_snes.h"
#include "layout.h"
#include "video.h"

#define BLOCK 64
/* Texels kept painted beyond the screen: 28 frames of travel, in which a row and a column can both be painted.
 * With any more, the screen and its margins would not fit the map. */
#define MARGIN 84

enum { X, Y };
enum { BACK, FRONT };

/* By axis and side: the screen's edges, from the camera, and the edges of what is painted. */
static const int16_t view[2][2] = {{VIEW_LEFT, VIEW_RIGHT}, {VIEW_TOP, VIEW_BOTTOM}};
static uint16_t painted[2][2];
static void (*block_done)(void);

static void fill_octave(int16_t *out, uint16_t x, uint16_t y, uint8_t step) {
  fixnoise_snes_grid.out = out;
  fixnoise_snes_grid.x = x;
  fixnoise_snes_grid.y = y;
  fixnoise_snes_grid.step = step;
  fixnoise_snes_fill_cpu(); /* Mode 7 is being drawn, so the PPU's multiplier is taken */
}

static void paint_block(uint16_t x, uint16_t y) {
  fill_octave(octaves[0], x, y, 8);
  fill_octave(octaves[1], x * 2 + OCTAVE1_X, y * 2 + OCTAVE1_Y, 16);
  fill_octave(octaves[2], x * 4 + OCTAVE2_X, y * 4 + OCTAVE2_Y, 32);
  block_address = (y & 1023) << 4 | (x & 1023) >> 3;
  shade_block();
  block_done();
}

/* The blocks at one position on an axis, across all that is painted on the other. */
static void paint_strip(uint8_t axis, uint16_t position) {
  const uint16_t *span = painted[axis ^ 1];
  uint16_t across;
  for (across = span[BACK]; across != span[FRONT]; across += BLOCK) {
    if (axis == X) paint_block(position, across);
    else paint_block(across, position);
  }
}

/* The camera stops at what is painted, rather than show what is not. */
static void limit_camera(void) {
  camera_limits[X][BACK] = painted[X][BACK] - VIEW_LEFT;
  camera_limits[X][FRONT] = painted[X][FRONT] - VIEW_RIGHT;
  camera_limits[Y][BACK] = painted[Y][BACK] - VIEW_TOP;
  camera_limits[Y][FRONT] = painted[Y][FRONT] - VIEW_BOTTOM;
  video_exchange();
}

/* Painted texels beyond one side of the screen. */
static uint16_t margin(uint8_t axis, uint8_t side) {
  uint16_t beyond = painted[axis][side] - camera[axis] - (uint16_t)view[axis][side];
  return side == FRONT ? beyond : 0u - beyond;
}

static void move_edge(uint8_t axis, uint8_t side, int16_t outwards) {
  painted[axis][side] += (uint16_t)(side == FRONT ? outwards : -outwards);
  limit_camera();
}

uint8_t field_extend(void) {
  uint8_t axis, side, nearest_axis = X, nearest_side = BACK;
  uint16_t nearest = MARGIN;
  video_exchange();
  for (axis = X; axis <= Y; axis++) {
    for (side = BACK; side <= FRONT; side++) {
      uint16_t beyond = margin(axis, side);
      uint8_t is_behind = direction[axis] == (side == FRONT ? -1 : 1);
      if (beyond >= MARGIN + BLOCK) {
        move_edge(axis, side, -BLOCK);
      } else if (beyond < nearest && !is_behind) {
        nearest = beyond;
        nearest_axis = axis;
        nearest_side = side;
      }
    }
  }
  if (nearest == MARGIN) return 0;
  paint_strip(nearest_axis, painted[nearest_axis][nearest_side] - (nearest_side == BACK ? BLOCK : 0));
  move_edge(nearest_axis, nearest_side, BLOCK);
  return 1;
}

void field_repaint(void) {
  uint16_t y;
  for (y = painted[Y][BACK]; y != painted[Y][FRONT]; y += BLOCK) paint_strip(Y, y);
}

void field_start(const uint8_t *perm, void (*after_block)(void)) {
  block_done = after_block;
  fixnoise_snes_grid.perm = perm;
  fixnoise_snes_grid.width = 8;
  fixnoise_snes_grid.height = 8;
  /* The screen, whose corner starts at 0, 0, and one row more for the camera to set off into. */
  painted[X][FRONT] = ((VIEW_RIGHT - VIEW_LEFT) / BLOCK + 1) * BLOCK;
  painted[Y][FRONT] = ((VIEW_BOTTOM - VIEW_TOP) / BLOCK + 2) * BLOCK;
  field_repaint();
  limit_camera();
}
