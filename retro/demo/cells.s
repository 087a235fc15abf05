; Turns samples into the cells of Mode 7's map, in bank $7F. model.ts does the same on the host.
; Each routine takes and leaves 8-bit registers, and clobbers A, X and Y.
.include "snes.inc"
.include "layout.inc"

.struct Area
  xpos   .word
  ypos   .word
  width  .word
  height .word
.endstruct

.bss
export_to_c area
export_to_c smoke_mask
export_to_c running_crc
area:        .tag Area
smoke_mask:  .res 2 ; the half of each cell to replace, twice
running_crc: .res 2

.zeropage
lines_left: .res 2
left:       .res 2 ; of the line
place:      .res 2
mask:       .res 2
pair:       .res 3 ; two cells, and a spare byte
top:        .res 2 ; lines of heights
bottom:     .res 2
corners:    .res 4
tile:       .res 1

.code
; Points DB at bank $7F, from which low RAM needs long addresses.
.macro begin
  rep #$30
  lda area + Area::height
  sta lines_left
  phb
  pea $7F7F
  plb
  plb
.endmacro

.macro finish
  plb
  sep #$30
  rts
.endmacro

; In: A = a sum of four samples. `dither` is from 0 to 3.
.macro find_level dither, half
  clc
  adc #SMOKE_CENTRE + dither * SMOKE_DITHER
  tax
  lda f:SMOKE_LEVEL_TABLE, x
  sta pair + half
.endmacro

.macro merge_pair row
  ldx place
  lda pair
  eor a:SMOKE_MAP + row * MAP_SIDE, x
  and mask
  eor a:SMOKE_MAP + row * MAP_SIDE, x
  sta a:SMOKE_MAP + row * MAP_SIDE, x
.endmacro

HERE  = SMOKE_FIELD
BELOW = SMOKE_FIELD + 2 * SMOKE_SAMPLES

; Each sample becomes 2 x 2 cells. `area` has the offset of the first sample, that of its cells, and the rows.
export_to_c enlarge_smoke
enlarge_smoke:
  begin
  lda f:smoke_mask
  sta mask
  lda f:area + Area::ypos
  sta place
  lda f:area + Area::xpos
  tay
next_sample:
  lda HERE, y
  asl
  asl
  find_level 0, 0
  lda HERE, y
  clc
  adc HERE + 2, y
  sta left
  asl
  find_level 2, 1
  merge_pair 0
  lda HERE, y
  clc
  adc BELOW, y
  asl
  find_level 3, 0
  lda BELOW, y
  clc
  adc BELOW + 2, y
  clc
  adc left
  find_level 1, 1
  merge_pair 1

  iny
  iny
  inx
  inx
  stx place
  txa
  and #MAP_SIDE - 1
  bne :+
  ; Past the row's last sample, which only closes it, and past its second row of cells.
  iny
  iny
  txa
  clc
  adc #MAP_SIDE
  sta place
  dec lines_left
  beq :++
: jmp next_sample
: finish

; Gives each cell of `area` the tile for the heights at its corners.
export_to_c trace_terrain
trace_terrain:
  begin
  lda f:area + Area::ypos
  and #MAP_SIDE - 1
  xba
  lsr
  ora #TERRAIN_HEIGHTS
  sta bottom
next_line:
  lda bottom
  sta top
  eor #TERRAIN_HEIGHTS ^ TERRAIN_MAP
  sta place
  lda top
  clc
  adc #MAP_SIDE
  and #MAP_SIDE * MAP_SIDE - 1
  ora #TERRAIN_HEIGHTS
  sta bottom
  sep #$30
  lda f:area + Area::width
  sta left
  lda f:area + Area::xpos
  and #MAP_SIDE - 1
  tay

next_cell:
  tyx
  lda (top), y
  sta corners
  lda (bottom), y
  sta corners + 2
  iny
  bpl :+
  ldy #0
: lda (top), y
  sta corners + 1
  lda (bottom), y
  sta corners + 3
  .repeat 3, n
    cmp corners + n
    bcc :+
    lda corners + n
  :
  .endrepeat
  sta tile
  .repeat 4, n
    cmp corners + n
    rol tile
  .endrepeat
  phy
  txy
  lda tile
  sta (place), y
  ply
  dec left
  bne next_cell
  rep #$30
  dec lines_left
  bne next_line
  finish

; Adds a rectangle of a map to running_crc, as CRC-16/XMODEM. `area` has the address of its first cell.
export_to_c add_to_crc
add_to_crc:
  rep #$30
  ldx area + Area::xpos
@line:
  phx
  ldy area + Area::width
@byte:
  lda f:$7F0000 - 1, x
  and #$FF00
  eor running_crc
  .repeat 8
    asl
    bcc :+
    eor #$1021
  :
  .endrepeat
  sta running_crc
  inx
  dey
  bne @byte
  pla
  clc
  adc #MAP_SIDE
  tax
  dec area + Area::height
  bne @line
  sep #$30
  rts
