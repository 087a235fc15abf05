; SPEC.md, "8.8 permutation". fixnoise_snes.inc says how to call it.
.include "common.inc"
.include "fixnoise_snes.inc"

STRIDE = $9E37

.bss
state:   .res 2
counter: .res 2
define_block fixnoise_snes_shuffle, FixnoiseShuffle

.code
; D points at the permutation, so that an index into it is an 8-bit register.
define_routine fixnoise_snes_permutation
  enter
  lda fixnoise_snes_shuffle + FixnoiseShuffle::perm
  tcd
  lda fixnoise_snes_shuffle + FixnoiseShuffle::seed
  sta state
  stz counter
  sep #$30
  ldx #0
: txa
  sta 0, x
  inx
  bne :-
  dex

@swap:
  rep #$21
  lda counter
  adc #STRIDE
  sta counter
  clc
  adc state
  sta state
  lsr ; with the carry and the next three, state << 7
  xba
  and #$FF00
  bcc :+
  ora #$0080
: eor state
  sta state
  xba
  and #$00FF
  lsr
  eor state
  sta state
  xba
  and #$FF00
  eor state
  sta state
  sta WRDIVL
  sep #$20

  ; Dividing by 0 leaves the dividend as the remainder, whose low byte is the remainder by 256.
  txa
  inc
  sta WRDIVB
  lda 0, x
  pha
  phx
  nop
  nop
  ldx RDMPYL
  ldy 0, x
  lda 2, s
  sta 0, x
  plx
  sty 0, x
  pla
  dex
  bne @swap
  leave
