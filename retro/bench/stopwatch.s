; Reads the time from the PPU's beam position and a count of frames.
.include "snes.inc"

.bss
frames: .res 2
export_to_c stopwatch
stopwatch:
stopwatch_frames: .res 2
stopwatch_line:   .res 2
stopwatch_dot:    .res 2

.segment "STARTUP"
.export nmi
nmi:
  rep #$20
  inc frames
  rti

.code
; Each call takes 8-bit registers, and clobbers A.
.a8
export_to_c stopwatch_start
stopwatch_start:
  lda RDNMI
  lda #NMI_ENABLE
  sta NMITIMEN
  rts

export_to_c stopwatch_read
stopwatch_read:
  rep #$20
  lda frames
  sta stopwatch_frames
  sep #$20
  lda STAT78 ; so that each counter gives its low byte first
  lda SLHV
  .repeat 2, byte_number
    lda OPVCT
    sta stopwatch_line + byte_number
    lda OPHCT
    sta stopwatch_dot + byte_number
  .endrepeat
  lda frames
  cmp stopwatch_frames
  bne stopwatch_read ; a frame ended in between
  rts
