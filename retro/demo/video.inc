; What nmi.s and scenes.s share.
.include "snes.inc"
.include "layout.inc"

; demo.h and report.ts have the same layout.
.struct Report
  mark        .res 4
  crc         .word
  drawing_crc .word
  seed        .word
  scene       .word
  frames      .word
  late_frames .word
  keys        .word
  morph       .word
  xpos        .word
  ypos        .word
  heading     .word
  brightness  .word
.endstruct

; Far below anything the stack reaches, and the same under either toolchain.
REPORT = $0100

; The offsets of the HDMA channels' registers. Channel 0 is for DMA.
WAVE_DMA   = $10
MATRIX_DMA = $10 ; and the next three
LIGHT_DMA  = $50 ; and the next
MODE_DMA   = $70

; `dma`, from a 24-bit address.
.macro dma_far mode, register, address, count
  lda #^(address)
  sta A1B0
  ldx #.loword(address)
  dma {mode}, register, count
.endmacro
