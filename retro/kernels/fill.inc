; Between fill.s, which walks the grid, and the files that compute its samples.
;
; A run is up to 8 samples of one line within one cell. Along it, both sides of the cell are straight lines
; (SPEC.md, "8.8 Perlin 2D"), so a sample is  (left + difference * fade / 256) / 64  and two additions.
.include "common.inc"
.include "fixnoise_snes.inc"

RUN_SAMPLES = 8

.global fixnoise_snes_fill, fixnoise_snes_next_line
.globalzp fixnoise_snes_fades, fixnoise_snes_difference, fixnoise_snes_deltas, fixnoise_snes_temp
fades            = fixnoise_snes_fades ; a word for each sample: its fade * 256
difference       = fixnoise_snes_difference
left_delta       = fixnoise_snes_deltas
difference_delta = fixnoise_snes_deltas + 2
temp             = fixnoise_snes_temp
spare            = fixnoise_snes_fades ; between fills, other routines may use the 22 bytes from here to temp

; The sum in A lies within +-1, so its bit 14 is the sign. Leaves the carry clear.
.macro q14_to_q8
  asl
  asl
  xba
  and #$00FF
  bcc :+
  adc #$FF00 - 1 ; which also clears the carry
:
.endmacro

; Stores sample k, from its Q14 sum in A. Leaves the carry clear.
.macro store_sample k
  q14_to_q8
  sta f:$7E0000 + 2 * k, x
.endmacro

; The same for fbm.s: the word there becomes the mean of itself and (sample + 256) * 128, which loses no bits.
.macro average_sample k
  and #$7FC0
  eor #$4000
  asl
  adc f:$7E0000 + 2 * k, x
  ror
  sta f:$7E0000 + 2 * k, x
.endmacro

; A run, unrolled from the last sample to the first, and its `entries`. `blend` is a macro for sample k. It gets
; A = difference and Y = left, keeps X and Y, and leaves the Q14 sum in A for `store`.
.macro define_run blend, store
entries: ; by the length of the run, from 1
  .repeat RUN_SAMPLES, k
    .addr .loword(.ident(.sprintf("sample%d", k)))
  .endrepeat

  .repeat RUN_SAMPLES, n
    .ident(.sprintf("sample%d", RUN_SAMPLES - 1 - n)):
    blend {(RUN_SAMPLES - 1 - n)}
    store {(RUN_SAMPLES - 1 - n)}

    .if n < RUN_SAMPLES - 1
      ; One 32-bit addition steps both. `left` is raised by $8000, so it never wraps into `difference`.
      tya
      adc left_delta
      tay
      lda difference
      adc difference_delta
      sta difference
    .endif
  .endrepeat
  assert_same_bank *, fixnoise_snes_next_line
  jmp fixnoise_snes_next_line
.endmacro

; Defines the fill for one multiplier, "cpu" or "ppu"; or, where FBM is defined, its two fBm routines.
.macro define_fill multiplier, blend
  .ifdef FBM
    .import fixnoise_snes_all_blocks, fixnoise_snes_next_piece
    define_routine .ident(.concat("fixnoise_snes_fbm_", multiplier))
    lda #.loword(entries - 2)
    jmp fixnoise_snes_all_blocks

    define_routine .ident(.concat("fixnoise_snes_fbm_piece_", multiplier))
    lda #.loword(entries - 2)
    jmp fixnoise_snes_next_piece

    define_run blend, average_sample
  .else
    define_routine .ident(.concat("fixnoise_snes_fill_", multiplier))
    lda #.loword(entries - 2)
    ldx #$FFFF
    jmp fixnoise_snes_fill

    define_run blend, store_sample
  .endif
.endmacro
