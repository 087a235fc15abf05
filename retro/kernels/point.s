; 2D Perlin at one point (SPEC.md, "8.8 Perlin 2D"), from fill.s's tables. fixnoise_snes.inc says how to call it.
.include "fill.inc"
.include "side.inc"

.import fixnoise_snes_shifted_fade, fixnoise_snes_shares, fixnoise_snes_slope_pages
.import fixnoise_snes_near_pages, fixnoise_snes_far_pages, fixnoise_snes_fade_end, fixnoise_snes_share_bias
slope_pages       = fixnoise_snes_slope_pages
near_offset_pages = fixnoise_snes_near_pages
far_offset_pages  = fixnoise_snes_far_pages

.bss
define_block fixnoise_snes_point, FixnoisePoint
point = fixnoise_snes_point

near_corner   = spare
far_corner    = spare + 4
perm          = spare + 8
near          = spare + 10
far           = spare + 12
last_fraction = spare + 14
slope         = spare + 16 ; (slope + 128) * 256
left          = spare + 18
far_row       = spare + 20
row           = point + FixnoisePoint::ypos

.code
assert_same_bank fixnoise_snes_perlin2, fixnoise_snes_shares
define_routine fixnoise_snes_perlin2
  enter
  lda point + FixnoisePoint::perm
  sta perm
  lda #.loword(fixnoise_snes_shares)
  .repeat 2 * .sizeof(Corner) / 2, n
    sta near_corner + 2 * n
  .endrepeat
  lda point + FixnoisePoint::xpos
  and #$00FF
  sta last_fraction
  lda row + 1
  inc
  sta far_row
  lda row
  and #$00FF
  asl
  sta near
  bne :+
  lda #2 ; as in fill_line.inc
: eor #$01FF
  inc
  sta far

  lda point + FixnoisePoint::xpos + 1
  jsr side
  sta left
  lda point + FixnoisePoint::xpos + 1
  inc
  jsr side
  sec
  sbc slope ; the right side is measured from 256 further on; the slope's 128 takes $8000 too much
  sec
  sbc left
  eor #$8000
  sta temp

  ldx last_fraction
  cpx #fixnoise_snes_fade_end
  bcs @add_left
  ; The difference * fade / 256, as in fill_cpu.s. The multiplier keeps the fade for the second product.
  sep #$20
  lda .loword(fixnoise_snes_shifted_fade + 256 - fixnoise_snes_fade_end), x
  sta WRMPYA
  xba
  lda temp
  sta WRMPYB
  lda #0
  bit temp + 1
  bpl :+
  xba
  eor #$FF
  inc
: xba
  lda temp + 1
  pha
  lda RDMPYH
  tax
  pla
  sta WRMPYB
  rep #$21
  txa
  adc RDMPYL

@add_left:
  clc
  adc left
  sta left
  lda last_fraction
  xba
  lsr ; what the slope's 128 added to its product
  eor #$FFFF
  sec
  adc left
  clc
  adc #.loword(32 - 2 * fixnoise_snes_share_bias)
  q14_to_q8
  sta point + FixnoisePoint::value
  leave

; In: A = the side's lattice column. Out: A = its line at the point, with the tables' and the slope's biases.
side:
  sep #$30
  look_up_side near_corner, far_corner
  rep #$31
  ldy far
  collapse_side near_corner, far_corner, slope
  adc RDMPYL
  rts
