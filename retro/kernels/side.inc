; One side of a lattice cell, collapsed along y to a line in x through fill.s's tables of shares.
; The including file has the variables: perm, row, far_row, near, far and last_fraction.

.struct Corner ; the addresses of its tables of shares
  slope  .addr
  offset .addr
.endstruct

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

; In: A = the side's lattice column; 8-bit registers.
.macro look_up_side near_corner, far_corner
  tay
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
