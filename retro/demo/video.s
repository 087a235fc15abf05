; Sets the picture up: Mode 7, where tile n is a solid square of colour n, so that a map entry is one sample.
; nmi.s does everything after that. Each routine takes and leaves 8-bit registers, and clobbers A, X and Y.
.include "snes.inc"
.include "layout.inc"

.import live_limits, position, scroll, target_brightness
.import font

FONT_ADDRESS   = $4000 ; in words, after Mode 7's 16K
CAPTION_LENGTH = 13
AUTO_JOYPAD    = $01

.bss
export_to_c caption
export_to_c camera_limits
export_to_c camera
caption:       .res CAPTION_LENGTH
camera_limits: .res 8
camera:        .res 4

.code
export_to_c video_start
video_start:
  rep #$30
  lda #.loword(-VIEW_LEFT)
  sta position
  lda #-VIEW_LEFT / 3
  sta scroll
  lda #.loword(-VIEW_TOP)
  sta position + 2
  lda #.loword(-VIEW_TOP / 3)
  sta scroll + 2
  sep #$20

  ; Mode 7 keeps tiles in VRAM's high bytes.
  ldx #0
  stx VMADDL
  lda #0
@tile:
  ldx #64 / 8
: .repeat 8
    sta VMDATAH
  .endrepeat
  dex
  bne :-
  inc
  cmp #SHADES
  bne @tile

  ldx #FONT_ADDRESS + 16 * ' ' ; so that a character's code is its tile's number
  stx VMADDL
  ldx #font
  dma TO_TWO_REGISTERS, VMDATAL, FONT_BYTES
  stz VMAIN ; from here on only the map, in the low bytes, is written

  lda #SHADES + 1 ; the sprites' first palette: a black ground and white letters
  sta CGADD
  stz CGDATA
  stz CGDATA
  lda #$FF
  sta CGDATA
  lda #$7F
  sta CGDATA

  ldx #0
  stx OAMADDL
@sprite:
  txa
  asl
  asl
  asl
  clc
  adc #CAPTION_X
  sta OAMDATA
  cpx #CAPTION_LENGTH
  bcs @unused
  lda #CAPTION_Y
  sta OAMDATA
  lda caption, x
  bra :+
@unused:
  lda #240 ; below the screen
  sta OAMDATA
: sta OAMDATA
  lda #$30 ; in front of everything
  sta OAMDATA
  inx
  cpx #128
  bne @sprite
  ldx #32 ; every sprite is 8 x 8, with x under 256
: stz OAMDATA
  dex
  bne :-

  lda #FONT_ADDRESS >> 13
  sta OBSEL
  lda #7
  sta BGMODE
  lda #$11 ; BG1 and sprites
  sta TM
  lda #3 ; texels a pixel, in 8.8
  stz M7A
  sta M7A
  stz M7D
  sta M7D

  lda RDNMI ; or, during a vertical blank, the NMI would come at once, with too little of the blank left
  lda #NMI_ENABLE | AUTO_JOYPAD
  sta NMITIMEN
  sep #$30
  rts

export_to_c video_show
video_show:
  lda #15
  sta target_brightness
  rts

export_to_c video_wait_frame
video_wait_frame:
  wai
  rts

; C moves a word as two bytes, between which the NMI could come.
export_to_c video_exchange
video_exchange:
  rep #$20
  .repeat 4, n
    lda camera_limits + 2 * n
    sta live_limits + 2 * n
  .endrepeat
  .repeat 2, n
    lda position + 2 * n
    sta camera + 2 * n
  .endrepeat
  sep #$20
  rts
