; Calls both fills as an assembly game would: from another bank, with its own direct page, data bank and widths.
; grids.inc, from fills.test.ts, has the permutation and the grids. Results go to $7E:2000 on.
.include "snes.inc"
.include "fixnoise_snes.inc"

.export _start
DIRECT_PAGE = $1234
DATA_BANK   = $7F

.bss
perm: .res 256

.segment "STARTUP"
.include "grids.inc"

_start:
  rep #$30
  ldx #.loword(permutation)
  ldy #perm
  lda #255
  mvn #FAST_BANK, #$7E
  lda #DIRECT_PAGE
  tcd
  pea DATA_BANK << 8 | DATA_BANK
  plb
  plb

  ldx #0
next_grid:
  .repeat .sizeof(FixnoiseGrid) / 2, n
    lda f:grids + 2 * n, x
    sta f:fixnoise_snes_grid + 2 * n
  .endrepeat
  lda #perm
  sta f:fixnoise_snes_grid + FixnoiseGrid::perm
  phx
  sep #$21
  jsl FILL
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
  pla
  clc
  adc #.sizeof(FixnoiseGrid)
  tax
  cpx #GRID_COUNT * .sizeof(FixnoiseGrid)
  beq :+
  jmp next_grid

: lda #'D' | 'O' << 8
  sta a:0
  lda #'N' | 'E' << 8
  sta a:2
  bra *
