; The fill that uses only the CPU's multiplier, and so is safe in Mode 7. fixnoise_snes.inc says how to call it.
.include "fill.inc"

; difference * fade / 256 = high * fade + low * fade / 256, on its bytes. The multiplier takes a negative
; high byte as 256 too large, which adds fade * 256.
.macro blend_on_cpu k
  and #$00FF
  ora fades + 2 * k
  sta WRMPYA
  tya
  bit difference
  bpl :+
  sec
  sbc fades + 2 * k
: sta temp
  lda RDMPYH
  and #$00FF
  clc
  adc temp
  sta temp
  lda difference + 1
  and #$00FF
  ora fades + 2 * k
  sta WRMPYA
  lda temp
  clc
  adc RDMPYL
.endmacro

.code
define_fill fixnoise_snes_fill_cpu, blend_on_cpu
