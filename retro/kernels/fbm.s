; Fills a rectangle with fBm (SPEC.md, "8.8 fBm fills") for fbm_cpu.s and fbm_ppu.s, a block at a time.
;
; fill.s walks each octave of a block, from the finest, and its runs average their samples into a sum for each
; position. That leaves SPEC.md's sum << (7 - octaves). fbm_output.inc divides those, and writes words or tiles.
.include "fill.inc"

.export fixnoise_snes_all_blocks, fixnoise_snes_next_piece

MAX_OCTAVES = 7
SHIFT_X = $3B49
SHIFT_Y = $71A7
; Every block pays again for the cells on its edges, and this shape pays least.
BLOCK_WIDTH  = 32
BLOCK_HEIGHT = 16
.assert 2 * BLOCK_WIDTH * BLOCK_HEIGHT = FIXNOISE_WORK_BYTES, error
CLEARED_AT_ONCE = 8

.bss
entries:     .res 2
most_width:  .res 2 ; of a block
most_height: .res 2
octave:      .res 2
define_block fixnoise_snes_fbm, FixnoiseFbm
fbm  = fixnoise_snes_fbm
grid = fixnoise_snes_grid

; Nothing here lasts across a fill.
product      = spare ; 32 bits
multiplicand = spare + 16 ; 32 bits

.code
.a16
.i16
assert_same_bank fixnoise_snes_all_blocks, fixnoise_snes_fill

; In, for both: A = a variant's entry points; 16-bit registers; the caller's P on the stack.
fixnoise_snes_all_blocks:
  enter
  sta entries
  stz fbm + FixnoiseFbm::next_x
  stz fbm + FixnoiseFbm::next_y
  lda #BLOCK_WIDTH
  sta most_width
  lda #BLOCK_HEIGHT
  sta most_height
: jsr next_block
  lda fbm + FixnoiseFbm::next_y
  cmp fbm + FixnoiseFbm::height
  bcc :-
  leave

fixnoise_snes_next_piece:
  enter
  sta entries
  lda fbm + FixnoiseFbm::piece
  dec
  cmp #BLOCK_HEIGHT
  bcc :+
  lda #BLOCK_HEIGHT - 1
: inc
  sta most_width
  sta most_height
  jsr next_block
  leave

; Out: A = the lesser of `most` and what is left of `size` after `next`. Goes to `none` if nothing is.
.macro measure_block size, next, most, none
  lda fbm + FixnoiseFbm::size
  sec
  sbc fbm + FixnoiseFbm::next
  beq none
  bcc none
  cmp most
  bcc :+
  lda most
:
.endmacro

nothing_left:
  lda fbm + FixnoiseFbm::height
  sta fbm + FixnoiseFbm::next_y
  rts

; Fills the block at next_x and next_y, and moves those on. It borrows the caller's fixnoise_snes_grid.
next_block:
  lda fbm + FixnoiseFbm::octaves
  dec
  cmp #MAX_OCTAVES
  bcs nothing_left
  measure_block width, next_x, most_width, nothing_left
  tax
  measure_block height, next_y, most_height, nothing_left
  tay
  .repeat .sizeof(FixnoiseGrid) / 2, n
    lda grid + 2 * n
    pha
  .endrepeat
  stx grid + FixnoiseGrid::width
  sty grid + FixnoiseGrid::height
  lda fbm + FixnoiseFbm::perm
  sta grid + FixnoiseGrid::perm
  lda fbm + FixnoiseFbm::work
  sta grid + FixnoiseGrid::out
  jsr clear_sums
  jsr sum_octaves
  jsr write_block

  lda fbm + FixnoiseFbm::next_x
  clc
  adc grid + FixnoiseGrid::width
  cmp fbm + FixnoiseFbm::width
  bcc :+
  lda fbm + FixnoiseFbm::next_y
  clc
  adc grid + FixnoiseGrid::height
  sta fbm + FixnoiseFbm::next_y
  lda #0
: sta fbm + FixnoiseFbm::next_x
  .repeat .sizeof(FixnoiseGrid) / 2, n
    pla
    sta grid + .sizeof(FixnoiseGrid) - 2 - 2 * n
  .endrepeat
  rts

; Out: product = A * X, of which A is the low word. The time grows with X's bits.
multiply:
  sta multiplicand
  stz multiplicand + 2
  stz product
  stz product + 2
  txa
@bit:
  lsr
  tax
  bcc :+
  lda product
  clc
  adc multiplicand
  sta product
  lda product + 2
  adc multiplicand + 2
  sta product + 2
: asl multiplicand
  rol multiplicand + 2
  txa
  bne @bit
  lda product
  rts

; By octaves, from 1: half the total weight, scaled so that the halvings leave it as the sum's rounding.
roundings:
  .repeat MAX_OCTAVES, n
    .word ((1 << n) - 1) << 7
  .endrepeat

clear_sums:
  lda grid + FixnoiseGrid::width
  ldx grid + FixnoiseGrid::height
  jsr multiply
  dec
  and #.loword(-CLEARED_AT_ONCE)
  asl
  tax
  lda fbm + FixnoiseFbm::octaves
  asl
  tay
  lda .loword(roundings - 2), y
  tay
  txa
  adc grid + FixnoiseGrid::out
: tax
  tya
  .repeat CLEARED_AT_ONCE, n
    sta f:$7E0000 + 2 * n, x
  .endrepeat
  cpx grid + FixnoiseGrid::out
  beq :+
  txa
  sbc #2 * CLEARED_AT_ONCE ; X was the greater, so the carry is set
  bra :-
: rts

; Out: A = the position of the block's first sample along one axis.
.macro locate_block origin, next
  lda fbm + FixnoiseFbm::step
  ldx fbm + FixnoiseFbm::next
  jsr multiply
  clc
  adc fbm + FixnoiseFbm::origin
.endmacro

; Stacks each octave's x, y, step and masks, and then takes them off again, the finest first.
sum_octaves:
  locate_block xpos, next_x
  pha
  locate_block ypos, next_y
  pha
  lda fbm + FixnoiseFbm::step
  pha
  sep #$20
  lda fbm + FixnoiseFbm::wrap_y
  dec
  pha
  lda fbm + FixnoiseFbm::wrap_x
  dec
  pha
  rep #$20
  ldx fbm + FixnoiseFbm::octaves
  stx octave
  bra @is_last
@double:
  lda 7, s
  asl
  clc
  adc #SHIFT_X
  pha
  lda 7, s
  asl
  clc
  adc #SHIFT_Y
  pha
  lda 7, s
  asl
  pha
  lda 7, s
  asl
  ora #$0101
  pha
@is_last:
  dex
  bne @double

: plx
  pla
  sta grid + FixnoiseGrid::step
  pla
  sta grid + FixnoiseGrid::ypos
  pla
  sta grid + FixnoiseGrid::xpos
  jsr @fill
  dec octave
  bne :-
  rts

@fill:
  php
  lda entries
  jmp fixnoise_snes_fill

.include "fbm_output.inc"
