; The fill that uses only the CPU's multiplier, and so is safe in Mode 7. fixnoise_snes.inc says how to call it.
.include "fill.inc"

; difference * fade / 256 = high * fade + low * fade / 256, on its bytes. The multiplier keeps the fade for the
; second product. It takes a negative high byte as 256 too large, which adds fade * 256.
.macro blend_on_cpu k
  and #$00FF
  ora fades + 2 * k
  xba
  sta WRMPYA
  sty temp
  ldy difference + 1
  lda RDMPYH
  sty WRMPYB ; the spare byte lands in the dividend
  ldy temp
  and #$00FF
  clc
  adc temp ; `left` is too far from $FFFF for a carry
  adc RDMPYL
  bit difference
  bpl :+
  sec
  sbc fades + 2 * k
:
.endmacro

.code
define_fill "cpu", blend_on_cpu
