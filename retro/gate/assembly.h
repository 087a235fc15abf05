/* Puts the assembly routines in the place of the C twin's, for the harness. ON_MULTIPLIER picks the variant.
 * They are not static, so that a job may leave some unused. */
#include "fixnoise_snes.h"

#define fixnoise_q8_permutation assembly_permutation
#define fixnoise_q8_perlin2 assembly_perlin2
#define fixnoise_q8_fill_grid assembly_fill_grid
#define fixnoise_q8_fill_tiles assembly_fill_tiles
#define fixnoise_q8_fill_fbm(perm, out, grid) assembly_fill_tiles(perm, (uint8_t *)(out), grid, 0, 0)

void assembly_permutation(uint8_t *perm, uint16_t seed) {
  fixnoise_snes_shuffle.perm = perm;
  fixnoise_snes_shuffle.seed = seed;
  fixnoise_snes_permutation();
}

int16_t assembly_perlin2(const uint8_t *perm, uint16_t x, uint16_t y) {
  fixnoise_snes_point.perm = perm;
  fixnoise_snes_point.x = x;
  fixnoise_snes_point.y = y;
  fixnoise_snes_perlin2();
  return fixnoise_snes_point.value;
}

void assembly_fill_grid(const uint8_t *perm, int16_t *out, uint16_t x, uint16_t y, uint16_t step, uint16_t width,
                        uint16_t height) {
  fixnoise_snes_grid.perm = perm;
  fixnoise_snes_grid.out = out;
  fixnoise_snes_grid.x = x;
  fixnoise_snes_grid.y = y;
  fixnoise_snes_grid.step = step;
  fixnoise_snes_grid.width = width;
  fixnoise_snes_grid.height = height;
  ON_MULTIPLIER(fixnoise_snes_fill)();
}

void assembly_fill_tiles(const uint8_t *perm, uint8_t *out, const fixnoise_q8_fbm_grid *grid,
                         const int16_t *thresholds, uint8_t count) {
  fixnoise_snes_fbm.perm = perm;
  fixnoise_snes_fbm.work = (void *)0x2000;
  fixnoise_snes_fbm.out = (uint16_t)out;
  fixnoise_snes_fbm.x = grid->x;
  fixnoise_snes_fbm.y = grid->y;
  fixnoise_snes_fbm.step = grid->step;
  fixnoise_snes_fbm.width = grid->width;
  fixnoise_snes_fbm.height = grid->height;
  fixnoise_snes_fbm.octaves = grid->octaves;
  fixnoise_snes_fbm.wrap_x = grid->wrap_x;
  fixnoise_snes_fbm.wrap_y = grid->wrap_y;
  fixnoise_snes_fbm.thresholds = thresholds;
  fixnoise_snes_fbm.threshold_count = count;
  ON_MULTIPLIER(fixnoise_snes_fbm)();
}
