; The fBm routines on the CPU's multiplier: fill_cpu.s again, with runs that add to fbm.s's sums.
FBM = 1
.include "fill_cpu.s"
