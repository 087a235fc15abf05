; Turns three octaves of a block into shades, and queues them. A shade is (4a + 2b + c) / 16, from mid-grey.
.include "common.inc"
.include "layout.inc"
.include "queue.inc"

OCTAVE_BYTES = 2 * 64

.bss
export_to_c octaves
export_to_c block_address
octaves:       .res 3 * OCTAVE_BYTES
block_address: .res 2
queue:         .res QUEUE_BYTES + 1 ; a shade is stored as a word, so the last one spills a byte
queue_head:    .res 2
queue_tail:    .res 2

.code
; 8-bit registers in and out; clobbers A, X and Y. Waits while the queue is full.
export_to_c shade_block
shade_block:
  rep #$30
  lda queue_head
  tay
  next_block
: cmp queue_tail
  beq :-
  pha
  lda block_address
  sta queue + Block::address, y

  ldx #0
@sample:
  lda octaves, x
  asl
  clc
  adc octaves + OCTAVE_BYTES, x
  asl
  clc
  adc octaves + 2 * OCTAVE_BYTES, x
  clc
  adc #16 * SHADES / 2
  bpl :+
  lda #0
: cmp #16 * SHADES
  bcc :+
  lda #16 * SHADES - 1
: lsr
  lsr
  lsr
  lsr
  sta queue + Block::shades, y ; what spills lands in a free block
  iny
  inx
  inx
  cpx #OCTAVE_BYTES
  bne @sample

  pla
  sta queue_head
  sep #$30
  rts
