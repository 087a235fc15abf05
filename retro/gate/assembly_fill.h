/* Gives the harness an assembly fill, ASSEMBLY_FILL, in the shape of fixnoise_q8_fill_grid. */
#include "fixnoise_snes.h"

static void assembly_fill(const uint8_t *perm, int16_t *out, uint16_t x, uint16_t y, uint16_t step,
                          uint16_t width, uint16_t height) {
  fixnoise_snes_grid.perm = perm;
  fixnoise_snes_grid.out = out;
  fixnoise_snes_grid.x = x;
  fixnoise_snes_grid.y = y;
  fixnoise_snes_grid.step = step;
  fixnoise_snes_grid.width = width;
  fixnoise_snes_grid.height = height;
  ASSEMBLY_FILL();
}
