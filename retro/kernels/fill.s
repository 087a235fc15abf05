; Walks a grid for fill_ppu.s and fill_cpu.s: column by column of runs (see fill.inc), each from top to bottom,
; so that a column's fades and a cell's gradients are looked up once. This file has the grid and its columns;
; fill_line.inc has a column's cells and lines.
;
; From fraction FADE_END on, the fade is 256, which no byte holds. There a sample equals the cell's right side,
; which is the next cell's left side at fade 0. So cells begin SHIFT early here, and a fade always fits a byte.
.include "fill.inc"
.include "side.inc"

.code
; shifted_fade  the fade, by fraction + SHIFT
; shares        tables of 256 words, by a corner's distance in y: what one component of its gradient adds to
;               its side's slope or offset, in Q14. Each is raised by SHARE_BIAS, so that an offset's sum never
;               carries, and the high byte of a slope's sum is the rounded Q6 slope + 128.
; *_pages       by gradient, the high byte of the address of its table of shares
.include "fill_tables.generated.inc"
assert_same_bank shifted_fade, done

; For point.s
.export fixnoise_snes_shifted_fade := shifted_fade, fixnoise_snes_shares := shares
.export fixnoise_snes_slope_pages := slope_pages
.export fixnoise_snes_near_pages := near_offset_pages, fixnoise_snes_far_pages := far_offset_pages
.export fixnoise_snes_fade_end: absolute = FADE_END, fixnoise_snes_share_bias = SHARE_BIAS

SHIFT = 256 - FADE_END
LEFT_BIAS = 32 - 2 * SHARE_BIAS ; 32 is a half, for rounding to Q8

.bss
run_span: .res 2 ; of a column, in x
define_block fixnoise_snes_grid, FixnoiseGrid
grid = fixnoise_snes_grid

.zeropage
fixnoise_snes_fades:      .res 2 * RUN_SAMPLES
fixnoise_snes_difference: .res 2
fixnoise_snes_deltas:     .res 4
fixnoise_snes_temp:       .res 2
; For the whole grid
entries:       .res 2 ; the variant's table of entry points
perm:          .res 2
masks:         .res 2 ; of lattice columns and of rows: each period, less 1
line_bytes:    .res 2
step_low:      .res 2 ; the step's low byte, which is all of it wherever a run has two samples
step_bias:     .res 2 ; what a slope's 128 adds to its product with step_low
near_step:     .res 2
near_limit:    .res 2 ; the `near` from which a line is in another cell
; For a column
xpos:          .res 2 ; of its first sample, plus SHIFT
out:           .res 2
bytes_left:    .res 2 ; of a line
planned_for:   .res 2 ; the low byte of the xpos for which run_span and the next five hold
run_bytes:     .res 2
last_fraction: .res 2
left_bias:     .res 2
run_entry:     .res 2
entry:         .res 2 ; run_entry, or a correction on the way to it
; For a cell
row:           .res 2 ; y without its fraction
far_row:       .res 1
right_column:  .res 1
near_left:     .tag Corner
far_left:      .tag Corner
near_right:    .tag Corner
far_right:     .tag Corner
; For a line
lines_left:    .res 2
near:          .res 2 ; indexes into the tables of shares
far:           .res 2
left_slope:    .res 2 ; (slope + 128) * 256
right_slope:   .res 2
right_offset:  .res 2

.code
.a16
.i16
; In: A = a variant's entry points, X = masks; 16-bit registers; the caller's P on the stack.
fixnoise_snes_fill:
  enter
  stx masks
  sta entries
  lda grid + FixnoiseGrid::height
  beq done
  lda grid + FixnoiseGrid::width
  beq done
  asl
  sta line_bytes
  sta bytes_left
  lda grid + FixnoiseGrid::perm
  sta perm
  lda grid + FixnoiseGrid::out
  sta out
  lda grid + FixnoiseGrid::xpos
  clc
  adc #SHIFT
  sta xpos
  eor #$FFFF
  sta right_column - 1 ; anything but the first column: no right side is known yet

  lda grid + FixnoiseGrid::step
  and #$00FF
  sta step_low
  asl
  sta near_step
  lda step_low
  xba
  lsr
  sta step_bias
  ; Only with a step from 1 to 255 is the next line found within the cell.
  ldx #512
  lda grid + FixnoiseGrid::step
  dec
  cmp #255
  bcc :+
  ldx #0
: stx near_limit

  ; Only the high bytes of these change.
  lda #.loword(shares)
  .repeat 4 * .sizeof(Corner) / 2, n
    sta near_left + 2 * n
  .endrepeat
  bra plan_column

done:
  leave

; In: carry clear.
next_column:
  lda out
  adc run_bytes
  sta out
  lda bytes_left
  sec
  sbc run_bytes
  beq done
  sta bytes_left
  tay
  lda xpos
  clc
  adc run_span
  sta xpos
  ; A step that divides the cell gives the same plan again.
  and #$00FF
  cmp planned_for
  bne plan_column
  cpy run_bytes
  bcs start_column

; Finds how many samples the column's runs have, and their fades.
plan_column:
  lda #2
  ldx near_limit
  beq :+
  lda bytes_left
  cmp #2 * RUN_SAMPLES
  bcc :+
  lda #2 * RUN_SAMPLES
: sta run_bytes
  lda xpos
  and #$00FF
  sta planned_for
  sep #$30
  tay
  ldx #0
  clc
: lda .loword(shifted_fade), y
  stz fades, x
  sta fades + 1, x
  inx
  inx
  tya
  adc step_low
  tay
  bcs :+
  cpx run_bytes
  bne :-
: stx run_bytes
  sbc step_low ; the carry is set on both ways here
  rep #$30     ; the high byte of A is still 0

  pha
  sec
  sbc planned_for
  clc
  adc grid + FixnoiseGrid::step
  sta run_span
  txy
  lda (entries), y
  sta run_entry
  tax
  ldy #.loword($8000 + LEFT_BIAS)
  pla
  sec
  sbc #SHIFT
  bcs :+
  and #$00FF
  ldx #.loword(before_cell)
  ldy #.loword(LEFT_BIAS)
: stx entry
  sta last_fraction
  xba
  lsr ; what a slope's 128 adds to its product with last_fraction
  sta temp
  tya
  sec
  sbc temp
  sta left_bias

.include "fill_line.inc"
