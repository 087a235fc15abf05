; The fBm routines on the PPU's multiplier: fill_ppu.s again, with runs that add to fbm.s's sums.
FBM = 1
.include "fill_ppu.s"
