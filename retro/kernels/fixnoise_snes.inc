; fixnoise for the Super Nintendo, from ca65. fixnoise_snes.h is the same for C, and docs/snes.md has the rules.
; Each routine reads a block of parameters in low RAM. Positions and values are 8.8.
;
; Call:     jsr from the same bank, or jsl to the name with _far; native mode, binary, any register widths
; Keeps:    P, D, DB
; Clobbers: A, X, Y, and the CPU's multiplier and divider; the PPU variants also M7SEL, M7A and M7B
;
; A _ppu routine is the faster, but may not run while Mode 7 is drawn. A _cpu routine is safe in every mode.

; Writes the 256 bytes that seed everything else.
.struct FixnoiseShuffle
  perm .addr ; in low RAM
  seed .word
.endstruct

.global fixnoise_snes_shuffle
.global fixnoise_snes_permutation, fixnoise_snes_permutation_far

; A map: out[i + stride * j] = fbmPerlin2(perm, x + i * step, y + j * step, octaves), or that value's tile.
FIXNOISE_WORK_BYTES = 1024

.struct FixnoiseFbm
  perm            .addr  ; 256 bytes, in low RAM or in the routine's own bank
  work            .addr  ; FIXNOISE_WORK_BYTES within bank $7E, which are free again after each call
  out             .dword ; a 24-bit address, anywhere in WRAM
  stride          .word  ; samples from one line of `out` to the next; 0 for `width`
  xpos            .word
  ypos            .word
  step            .word  ; 256 / wavelength
  width           .word
  height          .word
  octaves         .word  ; 1 to 7; otherwise nothing is written
  wrap_x          .word  ; the period in cells, a power of two; 0 for 256
  wrap_y          .word
  thresholds      .addr  ; signed words that never fall, in low RAM or in the routine's own bank
  threshold_count .word  ; 0 for a signed word a sample; 1 to 255 for a byte, the count of thresholds at or below it
  piece           .word  ; the side of the square that a _piece routine fills, 1 to 16
  next_x          .word  ; where it does so. Start both at 0; the map is complete when next_y = height
  next_y          .word
.endstruct

.global fixnoise_snes_fbm
.global fixnoise_snes_fbm_ppu, fixnoise_snes_fbm_ppu_far
.global fixnoise_snes_fbm_cpu, fixnoise_snes_fbm_cpu_far
.global fixnoise_snes_fbm_piece_ppu, fixnoise_snes_fbm_piece_ppu_far
.global fixnoise_snes_fbm_piece_cpu, fixnoise_snes_fbm_piece_cpu_far

; One octave, a signed word a sample: out[i + width * j] = perlin2(perm, x + i * step, y + j * step)
.struct FixnoiseGrid
  perm   .addr
  out    .addr ; within bank $7E, whose first 8 KB are low RAM
  xpos   .word
  ypos   .word
  step   .word ; 32 is 8 samples a cell
  width  .word
  height .word
.endstruct

.global fixnoise_snes_grid
.global fixnoise_snes_fill_ppu, fixnoise_snes_fill_ppu_far
.global fixnoise_snes_fill_cpu, fixnoise_snes_fill_cpu_far

; One sample, on the CPU's multiplier: value = perlin2(perm, x, y)
.struct FixnoisePoint
  perm  .addr
  xpos  .word
  ypos  .word
  value .word
.endstruct

.global fixnoise_snes_point
.global fixnoise_snes_perlin2, fixnoise_snes_perlin2_far
