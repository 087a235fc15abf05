#include "fixnoise_snes.h"
#include "q8.h"

#define PPU(n) (*(volatile uint8_t *)(0x2100 + n))

static uint8_t perm[256];
static int16_t row[64];

int main(void) {
  uint16_t i, j;

  /* Mode 7, with 32 solid grey tiles of 4 x 4 pixels. The screen is still off. */
  for (i = 0; i < 32; i++) {
    PPU(0x22) = (uint8_t)(i * 0x0421);
    PPU(0x22) = (uint8_t)(i * 0x0421 >> 8);
    for (j = 0; j < 64; j++) PPU(0x19) = (uint8_t)i;
  }
  PPU(0x15) = 0;

  fixnoise_q8_permutation(perm, 1234);
  fixnoise_snes_grid.perm = perm;
  fixnoise_snes_grid.out = row;
  fixnoise_snes_grid.step = 32; /* 256 is one cell, so 8 samples a cell */
  fixnoise_snes_grid.width = 64;
  fixnoise_snes_grid.height = 1;
  for (j = 0; j <= 56; j++) {
    fixnoise_snes_grid.y = j * 32;
    fixnoise_snes_fill_ppu();
    PPU(0x16) = (uint8_t)(j << 7);
    PPU(0x17) = (uint8_t)(j >> 1);
    for (i = 0; i < 64; i++) PPU(0x18) = (uint8_t)((row[i] + 256) >> 4);
  }

  /* The PPU's multiplier is Mode 7's matrix, so set that after the last fill. */
  PPU(0x1A) = 0;
  PPU(0x1B) = 0, PPU(0x1B) = 2;
  PPU(0x1C) = 0, PPU(0x1C) = 0;
  PPU(0x1E) = 0, PPU(0x1E) = 2;
  PPU(0x05) = 7;
  PPU(0x2C) = 1;
  PPU(0x00) = 15;
  return 0;
}
