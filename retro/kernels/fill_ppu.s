; The fill whose samples use the PPU's multiplier. fixnoise_snes.inc says how to call it.
.include "fill.inc"

; Two word stores make the three byte writes, without a change of register width. The spare byte lands in M7SEL.
; The multiplier takes a fade from 128 up as fade - 256, which gives the distance from the right side instead.
.macro blend_on_ppu k
  xba
  sta M7A - 1
  and #$00FF
  ora fades + 2 * k
  sta M7A
  bpl :+
  tya
  clc
  adc difference
  bra :++
: tya
: clc
  adc MPYM
.endmacro

.code
define_fill "ppu", blend_on_ppu
