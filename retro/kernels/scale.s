; fixnoise_q8_scale on the CPU's multiplier: link this in place of fixed/c/q8_scale.c, and every 8.8 kernel in C
; uses it. Assemble with -D LLVM_MOS for that compiler's calling convention.
;
; int16_t fixnoise_q8_scale(int16_t value, uint8_t weight);   value * weight / 256, rounded down
; Call:     jsr, with 8-bit registers and a data bank that sees the CPU's registers
; Clobbers: A, X, Y, and the CPU's multiplier and divider
.include "common.inc"

export_to_c fixnoise_q8_scale

.code
fixnoise_q8_scale:
.ifdef LLVM_MOS
  .importzp __rc2
  weight = __rc2
.else
  .import popax
  .importzp tmp1
  weight = tmp1
  sta weight
  jsr popax
.endif
  ; X:A = value. The result is high * weight + low * weight / 256.
  ldy weight
  sty WRMPYA
  sta WRMPYB
  ; The multiplier takes a negative high byte as 256 too large, so the result's high byte starts at -weight.
  lda #0
  cpx #$80
  bcc :+
  sbc weight
: xba
  lda RDMPYH
  stx WRMPYB
  rep #$21
  nop
  adc RDMPYL
  sep #$20
  xba
  tax
  xba
  rts
