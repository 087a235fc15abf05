; Blocks on their way from shade.s to the NMI, which may write VRAM. Each side changes only its own index.
QUEUE_LENGTH = 4
.struct Block
  address .word ; in the map
  shades  .res 64
.endstruct
QUEUE_BYTES = QUEUE_LENGTH * .sizeof(Block)

.global queue, queue_head, queue_tail

; A = the offset of the block after the one at offset A.
.macro next_block
  clc
  adc #.sizeof(Block)
  cmp #QUEUE_BYTES
  bcc :+
  lda #0
:
.endmacro
