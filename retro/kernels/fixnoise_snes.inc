; fixnoise for the Super Nintendo, from ca65. fixnoise_snes.h is the same for C, and docs/snes.md has the rules.
;
; Set fixnoise_snes_grid, then call a fill. Both fills write 8.8 Perlin noise, one signed word a sample:
;   out[i + width * j] = perlin2(perm, x + i * step, y + j * step)
;
; Call:     jsr from the same bank, or jsl to the _far name; native mode, binary, any register widths
; Keeps:    P, D, DB
; Clobbers: A, X, Y, and the CPU's multiplier and divider; the PPU variant also M7SEL, M7A and M7B

.struct FixnoiseGrid
  perm   .addr ; 256 bytes, in low RAM or in the fill's own bank
  out    .addr ; within bank $7E, whose first 8 KB are low RAM
  xpos   .word ; 8.8
  ypos   .word
  step   .word ; 32 is 8 samples a cell
  width  .word
  height .word
.endstruct

.global fixnoise_snes_grid
.global fixnoise_snes_fill_ppu, fixnoise_snes_fill_ppu_far ; the faster; not while Mode 7 is drawn
.global fixnoise_snes_fill_cpu, fixnoise_snes_fill_cpu_far ; safe in every mode
