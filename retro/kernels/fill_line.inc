; The second half of fill.s: for each line of a column, the two sides of its cell, and then its run.
; Products here use the CPU's multiplier in both variants, with other work placed in its 8 cycles.

; In: A = the side's hash XOR the corner's row; 8-bit registers.
.macro look_up_corner corner, offset_pages
  tay
  lda (perm), y
  and #7
  tay
  lda .loword(slope_pages), y
  sta corner + Corner::slope + 1
  lda .loword(offset_pages), y
  sta corner + Corner::offset + 1
.endmacro

; In: Y = the side's lattice column; 8-bit registers.
.macro look_up_side near_corner, far_corner
  lda (perm), y
  tax
  eor row + 1
  look_up_corner near_corner, near_offset_pages
  txa
  eor far_row
  look_up_corner far_corner, far_offset_pages
.endmacro

; Stores a side's slope, and starts its product with last_fraction. In: Y = far, carry clear.
; Out: A = the side's offset, Y = far, carry clear.
.macro collapse_side near_corner, far_corner, slope_out
  lda (far_corner + Corner::slope), y
  ldy near
  adc (near_corner + Corner::slope), y
  and #$FF00
  sta slope_out
  ora last_fraction
  sta WRMPYA
  lda (near_corner + Corner::offset), y
  ldy far
  clc
  adc (far_corner + Corner::offset), y
.endmacro

start_column:
  ldx grid + FixnoiseGrid::height
  stx lines_left
  dex
  bne first_cell
  ; In a single row, the last cell's right side is usually this one's left.
  sep #$30
  ldy xpos + 1
  cpy right_column
  bne first_cell
  iny
  sty right_column
  look_up_side near_right, far_right
  rep #$31
  lda right_slope
  sta left_slope
  ora last_fraction
  sta WRMPYA
  ldx out
  ldy far
  lda right_offset
  jmp finish_left_side

first_cell:
  rep #$30
  ldx out
  lda grid + FixnoiseGrid::ypos

; In: A = y, X = where the run goes.
start_cell:
  sta row
  phx
  and #$00FF
  asl
  sta near
  sep #$30
  stz row
  lda row + 1
  inc
  sta far_row
  ldy xpos + 1
  look_up_side near_left, far_left
  ldy xpos + 1
  iny
  sty right_column
  look_up_side near_right, far_right
  rep #$31
  plx
  lda near
  bne start_line
  lda #2 ; distance 256 is not in the tables, but its shares are 0, as those of 255 are
  bra start_line

next_cell:
  lda near
  lsr
  ora row
  adc grid + FixnoiseGrid::step
  jmp start_cell

column_done:
  jmp next_column

; In: carry clear.
fixnoise_snes_next_line:
  dec lines_left
  beq column_done
  txa
  adc line_bytes
  tax
  lda near
  adc near_step
  cmp near_limit
  bcs next_cell
  sta near

; In: A = near, X = where the run goes, carry clear.
start_line:
  eor #$01FF
  inc
  sta far
  tay
  collapse_side near_left, far_left, left_slope
finish_left_side:
  adc RDMPYL
  sta temp
  clc
  collapse_side near_right, far_right, right_slope
  sta right_offset
  adc RDMPYL
  tay

  lda left_slope
  ora step_low
  sta WRMPYA
  tya
  sec
  sbc right_slope ; the right side is measured from 256 further on; the slope's 128 takes $8000 too much
  sec
  sbc temp
  eor #$8000
  sta difference

  ; The run goes from right to left, so the deltas are -slope * step.
  ldy RDMPYL
  lda step_bias
  sec
  sbc RDMPYL
  sta left_delta
  lda right_slope + 1
  sta WRMPYB
  tya
  ldy temp
  sbc RDMPYL ; with the borrow from left_delta, as the high half of a 32-bit number
  sta difference_delta

  tya
  clc
  adc left_bias
  tay
  lda difference
  jmp (entry)

; The whole run lies within SHIFT before its cell, so last_fraction was 256 too large. Taking the slope away
; raises `left` by the $8000 that left_bias omits here. Every fade is 0, so only the left side matters.
before_cell:
  tya
  sec
  sbc left_slope
  tay
  jmp (run_entry)
