; Once a frame, in the vertical blank: uploads what is queued, moves the camera and reads the joypad.
; It uploads three blocks at most, which leaves most of the blank unused. It leaves the CPU's multiplier alone.
.include "snes.inc"
.include "layout.inc"
.include "queue.inc"

.export nmi, live_limits, position, scroll, target_brightness
.import smoke_colours, terrain_colours, wave

; Far below anything the stack reaches, and the same under either toolchain. report.ts has the layout.
report   = $0100
position = report + 8
phase    = report + 12
export_to_c report

WAVE_CHANNEL = 1
WAVE_DMA = $10 * WAVE_CHANNEL

.bss
export_to_c direction
export_to_c is_terrain
export_to_c buttons
direction:         .res 2
is_terrain:        .res 1
buttons:           .res 1
live_limits:       .res 8
scroll:            .res 4 ; the camera in pixels
brightness:        .res 1
target_brightness: .res 1

.code
; Moves one pixel along axis 0 or 1, unless that would leave the limits. 16-bit registers.
.macro move_camera axis
  .local done
  lda direction + axis - 1
  and #$FF00
  beq done
  ldx #1
  asl
  lda #3
  bcc :+
  ldx #.loword(-1)
  lda #.loword(-3)
: clc
  adc position + 2 * axis
  tay
  cmp live_limits + 4 * axis
  bmi done
  dec
  cmp live_limits + 4 * axis + 2
  bpl done
  sty position + 2 * axis
  txa
  clc
  adc scroll + 2 * axis
  sta scroll + 2 * axis
done:
.endmacro

; The map repeats every 1024 pixels, and the register takes no more. 8-bit A.
.macro write_scroll register, axis
  lda scroll + 2 * axis
  sta register
  lda scroll + 2 * axis + 1
  and #3
  sta register
.endmacro

; The direct page and the data bank never change in this program.
nmi:
  jml FAST_BANK << 16 | @fast
@fast:
  rep #$30
  pha
  phx
  phy
  jsr upload_blocks

  ; Painting cannot keep up with a pixel a frame on both axes, so on a slant x moves every other frame.
  inc phase
  move_camera 1
  lda direction
  and #$FF00
  beq :+
  lda phase
  lsr
  bcc moved
: move_camera 0
moved:

  ; HDMA slides each line sideways by its entry of the wave, which starts one entry later each frame.
  lda phase
  and #WAVE_LINES - 1
  sta A1T0L + WAVE_DMA
  asl
  adc A1T0L + WAVE_DMA
  adc #wave
  sta A1T0L + WAVE_DMA
  lda #TWICE_TO_ONE_REGISTER | <M7X << 8
  sta DMAP0 + WAVE_DMA
  sep #$20
  stz A1B0 + WAVE_DMA

  write_scroll M7HOFS, 0
  write_scroll M7VOFS, 1
  lda target_brightness
  beq :+
  jsr show
: lda HVBJOY
  lsr
  bcs :- ; the console is still reading the joypad
  lda JOY1L
  and #$80
  ora JOY1L + 1
  sta buttons
  lda RDNMI

  rep #$30
  ply
  plx
  pla
  rti

; 16-bit registers.
upload_blocks:
  lda queue_tail
  cmp queue_head
  bne :+
  rts
: tax
  clc
  adc #queue + Block::shades
  sta A1T0L
  lda #TO_ONE_REGISTER | <VMDATAL << 8
  sta DMAP0
  lda queue + Block::address, x
  sep #$10
  ldy #1
  ldx #8
  .repeat 8
    sta VMADDL
    stx DAS0L ; its high byte is 0 after any transfer
    sty MDMAEN
    adc #128
  .endrepeat
  rep #$10
  lda queue_tail
  next_block
  sta queue_tail
  jmp upload_blocks

; The colours, the wave for smoke only, and the fade-in. 8-bit A, 16-bit X and Y.
.a8
show:
  stz M7X
  stz M7X
  stz HDMAEN
  ldx #terrain_colours
  lda is_terrain
  bne :+
  ldx #smoke_colours
  lda #1 << WAVE_CHANNEL
  sta HDMAEN
: stz CGADD
  dma TO_ONE_REGISTER, CGDATA, 2 * SHADES

  lda brightness
  cmp target_brightness
  bcs :+
  inc
  sta brightness
: sta INIDISP
  rts
