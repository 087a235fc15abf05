; The second half of fbm.s: divides a block's sums by the total weight, and writes them as words or as tiles.
; Values here are raised by 256.

line       = product ; the address of the line's first output
line_end   = spare + 4 ; of its sums
divisor    = spare + 6
thresholds = spare + 8
tile       = spare + 10 ; the last sample's, where the search for the next one's starts
low        = spare + 12 ; that tile's values are from `low` to below `high`
high       = spare + 14
stride     = spare + 16 ; in bytes, 32 bits
lines_left = spare + 20

; By octaves, from 1: the total weight << (7 - octaves).
divisors:
  .repeat MAX_OCTAVES, n
    .byte 128 - (64 >> n)
  .endrepeat

; Doubles a 32-bit count of samples, if they are words. Keeps A.
.macro to_bytes count
  ldx fbm + FixnoiseFbm::threshold_count
  bne :+
  asl count
  rol count + 2
:
.endmacro

.macro add_to_line addend
  lda line
  clc
  adc addend
  sta line
  lda line + 2
  adc addend + 2
  sta line + 2
.endmacro

write_block:
  lda fbm + FixnoiseFbm::stride
  bne :+
  lda fbm + FixnoiseFbm::width
: pha
  ldx fbm + FixnoiseFbm::next_y
  jsr multiply
  clc
  adc fbm + FixnoiseFbm::next_x
  sta line
  bcc :+
  inc line + 2
: to_bytes line
  add_to_line fbm + FixnoiseFbm::out
  pla
  sta stride
  stz stride + 2
  to_bytes stride

  ldx fbm + FixnoiseFbm::octaves
  lda .loword(divisors - 1), x
  sta divisor
  lda fbm + FixnoiseFbm::thresholds
  sta thresholds
  stz tile
  stz low
  jsr find_high
  lda grid + FixnoiseGrid::height
  sta lines_left
  ldx grid + FixnoiseGrid::out
  stx line_end

@line:
  lda grid + FixnoiseGrid::width
  asl
  adc line_end
  sta line_end
  lda fbm + FixnoiseFbm::threshold_count
  beq :+
  jsr write_tiles
  bra :++
: jsr write_words
: add_to_line stride
  dec lines_left
  bne @line
  rts

; Starts to divide the sum at X. Leaves an 8-bit A.
.macro start_division
  lda f:$7E0000, x
  sta WRDIVL
  sep #$20
  lda divisor
  sta WRDIVB
.endmacro

; Each of these writes one line. X is at its sums, and moves past them.
write_words:
  ldy #.loword(-2)
: start_division
  rep #$21
  inx
  inx
  iny
  iny
  nop
  lda RDDIVL
  sbc #256 - 1
  sta [line], y
  cpx line_end
  bne :-
  rts

; Each tile is stored while the next one's division runs.
write_tiles:
  ldy #0
  start_division
  nop
  nop
  bra @divided
@next:
  .a16
  start_division
  lda tile
  sta [line], y
  iny
@divided:
  rep #$20
  inx
  inx
  lda RDDIVL
@compare:
  cmp low
  bcc @lower
  cmp high
  bcs @higher
  cpx line_end
  bne @next
  sep #$20
  lda tile
  sta [line], y
  rep #$20
  rts

@lower:
  pha
  lda low
  sta high
  stz low
  dec tile
  beq :+
  lda tile
  dec
  jsr read_threshold
  sta low
: pla
  bra @compare

@higher:
  pha
  lda high
  sta low
  inc tile
  jsr find_high
  pla
  bra @compare

find_high:
  lda tile
  cmp fbm + FixnoiseFbm::threshold_count
  bcc :+
  lda #$FFFF
  bra :++
: jsr read_threshold
: sta high
  rts

; In: A = its index. Out: A = the threshold + 256, or 0 if that is negative. Keeps X and Y.
read_threshold:
  asl
  adc thresholds
  sta temp
  lda (temp)
  clc
  adc #256
  bpl :+
  bvs :+
  lda #0
: rts
