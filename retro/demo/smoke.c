/* Key frames of smoke. Even ones go in the high half of each cell, and odd ones in the low half, always while that
 * half is fading out; art/smoke.ts says how the palette blends them. */
#include "demo.h"

static uint8_t perm[256];
static uint8_t next_row;

void smoke_reset(void) {
  next_row = 0;
  report.keys = 0;
  morph_target = 0;
  has_new_key = 0;
}

static void fill_band(void) {
  fixnoise_snes_fbm.perm = perm;
  fixnoise_snes_fbm.work = FBM_WORK;
  fixnoise_snes_fbm.out = BANK_7F + SMOKE_FIELD + (uint16_t)(next_row * (2 * SMOKE_SAMPLES));
  fixnoise_snes_fbm.stride = 0;
  fixnoise_snes_fbm.x = 0;
  fixnoise_snes_fbm.y = next_row * SMOKE_STEP;
  fixnoise_snes_fbm.step = SMOKE_STEP;
  fixnoise_snes_fbm.width = SMOKE_SAMPLES;
  fixnoise_snes_fbm.height = SMOKE_BAND;
  fixnoise_snes_fbm.octaves = SMOKE_OCTAVES;
  fixnoise_snes_fbm.wrap_x = fixnoise_snes_fbm.wrap_y = SMOKE_WRAP;
  fixnoise_snes_fbm.threshold_count = 0;
  fixnoise_snes_fbm_cpu();
}

uint8_t smoke_work(void) {
  uint8_t first_row = next_row == 0 ? 0 : next_row - 1;
  if (has_new_key) return 0;
  if (next_row == 0) {
    fixnoise_snes_shuffle.perm = perm;
    fixnoise_snes_shuffle.seed = (uint16_t)(report.seed + (report.keys + 1u) * SMOKE_SEED_STRIDE);
    fixnoise_snes_permutation();
  }
  fill_band();
  next_row += SMOKE_BAND;

  /* A row of cells needs the samples below it too, so this runs one row behind. */
  area.x = first_row * (2 * SMOKE_SAMPLES);
  area.y = first_row * (2 * MAP_SIDE);
  area.height = next_row - 1 - first_row;
  smoke_mask = report.keys & 1 ? 0x0F0F : 0xF0F0;
  enlarge_smoke();

  if (next_row == SMOKE_SAMPLES) {
    next_row = 0;
    has_new_key = report.keys != 0;
    report.keys = report.keys + 1;
  }
  return 1;
}
