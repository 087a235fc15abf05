/* Endless terrain: the map is a window on it that follows the camera, a strip at a time. The map wraps, so a new
 * strip takes the place of the one that is furthest behind. */
#include "demo.h"

#define STRIP 8
#define BLOCK_WIDTH 32
#define BLOCK_HEIGHT 16
#define BLOCKS_ACROSS (MAP_SIDE / BLOCK_WIDTH)
#define BLOCKS (BLOCKS_ACROSS * (MAP_SIDE / BLOCK_HEIGHT))
#define TEXELS_PER_CELL 8

static const int16_t thresholds[] = {TERRAIN_THRESHOLDS};
static uint8_t perm[256];
static uint8_t blocks_done;
/* The window's first cell, on each axis. */
static uint16_t origin[2];

void terrain_reset(void) {
  fixnoise_snes_shuffle.perm = perm;
  fixnoise_snes_shuffle.seed = report.seed;
  fixnoise_snes_permutation();
  blocks_done = 0;
  origin[0] = origin[1] = 0;
  report.x = report.y = MAP_SIDE / 2 * TEXELS_PER_CELL;
}

uint8_t terrain_is_ready(void) { return blocks_done == BLOCKS; }

/* The rectangle lies within the map's edges. */
static void paint(uint16_t x, uint16_t y, uint16_t width, uint16_t height) {
  if (width == 0 || height == 0) return;
  fixnoise_snes_fbm.perm = perm;
  fixnoise_snes_fbm.work = FBM_WORK;
  fixnoise_snes_fbm.out = BANK_7F + TERRAIN_HEIGHTS + (uint16_t)(y % MAP_SIDE * MAP_SIDE + x % MAP_SIDE);
  fixnoise_snes_fbm.stride = MAP_SIDE;
  fixnoise_snes_fbm.x = x * TERRAIN_STEP;
  fixnoise_snes_fbm.y = y * TERRAIN_STEP;
  fixnoise_snes_fbm.step = TERRAIN_STEP;
  fixnoise_snes_fbm.width = width;
  fixnoise_snes_fbm.height = height;
  fixnoise_snes_fbm.octaves = TERRAIN_OCTAVES;
  fixnoise_snes_fbm.wrap_x = fixnoise_snes_fbm.wrap_y = 0;
  fixnoise_snes_fbm.thresholds = thresholds;
  fixnoise_snes_fbm.threshold_count = sizeof thresholds / sizeof *thresholds;
  fixnoise_snes_fbm_cpu();

  /* These heights are corners of the cells to their left and above too. */
  area.x = x - 1;
  area.y = y - 1;
  area.width = width + 1;
  area.height = height + 1;
  trace_terrain();
}

/* Moves the window along one axis, if the camera is over half a strip from its middle. */
static uint8_t follow(uint8_t axis) {
  uint16_t start, other = origin[axis ^ 1], first_part = MAP_SIDE - other % MAP_SIDE;
  int16_t texels;
  look_at_camera();
  texels = (int16_t)(camera[axis] - (origin[axis] + MAP_SIDE / 2) * TEXELS_PER_CELL);
  if (texels > STRIP / 2 * TEXELS_PER_CELL) {
    start = origin[axis] + MAP_SIDE;
    origin[axis] += STRIP;
  } else if (texels < -STRIP / 2 * TEXELS_PER_CELL) {
    start = origin[axis] -= STRIP;
  } else {
    return 0;
  }
  if (axis == 0) {
    paint(start, other, STRIP, first_part);
    paint(start, other + first_part, STRIP, MAP_SIDE - first_part);
  } else {
    paint(other, start, first_part, STRIP);
    paint(other + first_part, start, MAP_SIDE - first_part, STRIP);
  }
  if (report.scene == FLIGHT) slices_left = ALL_SLICES;
  return 1;
}

uint8_t terrain_work(void) {
  /* The axes take turns, so that neither waits for long. */
  static uint8_t axis;
  if (terrain_is_ready()) return follow(axis ^= 1) || follow(axis ^= 1);
  paint(blocks_done % BLOCKS_ACROSS * BLOCK_WIDTH, blocks_done / BLOCKS_ACROSS * BLOCK_HEIGHT, BLOCK_WIDTH,
        BLOCK_HEIGHT);
  blocks_done++;
  return 1;
}
