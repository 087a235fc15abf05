; The second half of fill.s: for each line of a column, the two sides of its cell, and then its run.
; Products here use the CPU's multiplier in both variants, with other work placed in its 8 cycles.

start_column:
  ldx grid + FixnoiseGrid::height
  stx lines_left
  dex
  bne first_cell
  ; In a single row, the last cell's right side is usually this one's left.
  sep #$30
  lda xpos + 1
  cmp right_column
  bne first_cell
  inc
  sta right_column
  and masks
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
  and masks + 1
  sta row + 1
  inc
  and masks + 1
  sta far_row
  lda xpos + 1
  and masks
  look_up_side near_left, far_left
  lda xpos + 1
  inc
  sta right_column
  and masks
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
  jmp (FIXNOISE_DIRECT_PAGE + entry)

; The whole run lies within SHIFT before its cell, so last_fraction was 256 too large. Taking the slope away
; raises `left` by the $8000 that left_bias omits here. Every fade is 0, so only the left side matters.
before_cell:
  tya
  sec
  sbc left_slope
  tay
  jmp (FIXNOISE_DIRECT_PAGE + run_entry)
