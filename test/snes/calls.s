; Calls the routines as an assembly game would: from another bank, with its own direct page, data bank and widths.
; calls.inc, from calls.ts, has a table of calls. Each is a routine, a block, that block's size, and its contents.
.include "snes.inc"
.include "fixnoise_snes.inc"

.export _start
DIRECT_PAGE = $1234
DATA_BANK   = $7F
ROUTINE     = $1F00
MARK        = $1FFC

.segment "STARTUP"
.include "calls.inc"

_start:
  lda #1
  sta WMADDH
  rep #$30
  lda #DIRECT_PAGE
  tcd
  ldx #.loword(calls)
next_call:
  lda f:0, x
  sta f:ROUTINE
  lda f:2, x
  sta f:ROUTINE + 2
  lda f:3, x
  tay
  lda f:5, x
  pha
  txa
  clc
  adc #7
  tax
  pla
  dec
  mvn #0, #$7E
  phx
  pea DATA_BANK << 8 | DATA_BANK
  plb
  plb
  sep #$21
  jsl call_routine
  ; Anything not kept ends here, without the mark. With a 16-bit A the `lda` would swallow the `pha`.
  bcc *
  lda #DATA_BANK
  pha
  phb
  pla
  cmp 1, s
  bne *
  pla
  rep #$20
  tdc
  cmp #DIRECT_PAGE
  bne *
  plx
  cpx #.loword(calls_end)
  bne next_call

  lda #'D' | 'O' << 8
  sta f:MARK
  lda #'N' | 'E' << 8
  sta f:MARK + 2
  bra *

call_routine:
  jml [ROUTINE]

; For a call that only sets memory.
nothing:
  rtl

.a8
.macro all_pieces name, piece
name:
  jsl piece
  php
  rep #$20
  lda f:fixnoise_snes_fbm + FixnoiseFbm::next_y
  cmp f:fixnoise_snes_fbm + FixnoiseFbm::height
  beq :+
  plp
  bra name
: plp
  rtl
.endmacro
all_pieces all_pieces_ppu, fixnoise_snes_fbm_piece_ppu_far
all_pieces all_pieces_cpu, fixnoise_snes_fbm_piece_cpu_far

; Appends the value to a list at $7F:0000.
.a8
append_point:
  jsl fixnoise_snes_perlin2_far
  .repeat 2, n
    lda f:fixnoise_snes_point + FixnoisePoint::value + n
    sta f:WMDATA
  .endrepeat
  rtl
