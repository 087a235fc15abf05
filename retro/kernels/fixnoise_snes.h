/* fixnoise for the Super Nintendo, from C (cc65 or llvm-mos). docs/snes.md has the rules.
 *
 * Set fixnoise_snes_grid, then call a fill. Both give what fixnoise_q8_fill_grid gives:
 *   out[i + width * j] = perlin2(perm, x + i * step, y + j * step)
 * They leave the grid as it was, and use the CPU's multiplier, so an interrupt handler must not. */
#ifndef FIXNOISE_SNES_H
#define FIXNOISE_SNES_H

#include <stdint.h>

extern struct fixnoise_snes_grid {
  const uint8_t *perm;
  int16_t *out; /* an address within bank $7E, as that of any variable in low RAM is */
  uint16_t x, y, step, width, height;
} fixnoise_snes_grid;

/* The faster. Wrong while Mode 7 is drawn, or if an interrupt or HDMA writes BG1's scroll meanwhile. */
void fixnoise_snes_fill_ppu(void);

/* Safe in every mode. */
void fixnoise_snes_fill_cpu(void);

#endif
