; Between fill.s, which walks the grid, and the two files that compute its samples.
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

; Defines a fill: `name`, its _far twin, and a run, unrolled from the last sample to the first.
; `blend` is a macro for sample k. It gets A = difference and Y = left, keeps X and Y, and leaves the Q14 sum in A.
.macro define_fill name, blend
  export_to_c name

.ident(.concat(.string(name), "_far")):
  jsr name
  rtl

name:
  php
  rep #$30
  lda #.loword(entries - 2)
  jmp fixnoise_snes_fill

entries: ; by the length of the run, from 1
  .repeat RUN_SAMPLES, k
    .addr .loword(.ident(.sprintf("sample%d", k)))
  .endrepeat

  .repeat RUN_SAMPLES, n
    .ident(.sprintf("sample%d", RUN_SAMPLES - 1 - n)):
    blend {(RUN_SAMPLES - 1 - n)}

    ; Q14 to Q8. The sum lies within +-1, so its bit 14 is the sign.
    asl
    asl
    xba
    and #$00FF
    bcc :+
    adc #$FF00 - 1 ; which also clears the carry
  : sta f:$7E0000 + 2 * (RUN_SAMPLES - 1 - n), x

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
  jmp fixnoise_snes_next_line
.endmacro
