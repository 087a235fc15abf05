cp node_modules/fixnoise/retro/kernels/* node_modules/fixnoise/retro/platform/* node_modules/fixnoise/fixed/c/q8* .
cl65 -t none -O -C cc65.cfg -o game.sfc main.c q8_permutation.c fill.s fill_ppu.s reset.s cc65.s no_nmi.s
