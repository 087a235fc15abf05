; The cartridge header and power-on, for either toolchain. It leaves the console in a known state, whatever RAM
; and the registers held, and goes to the C runtime's _start: native mode, 8-bit registers, FastROM, screen off.
; The program supplies `nmi`. Assemble it with -D HIROM for cc65-hirom.cfg.
.include "snes.inc"

.import _start, nmi

.segment "HEADER" ; $FFC0
  .byte "FIXNOISE             "
.ifdef HIROM
  .byte $31, 0, 6   ; HiROM, FastROM; no extra chips; 2^6 KB of ROM
.else
  .byte $30, 0, 5   ; LoROM, FastROM; no extra chips; 2^5 KB of ROM
.endif
  .byte 0           ; no save RAM
  .byte 1           ; North America, so 60 Hz
  .byte 0, 0        ; no licensee; version 1.0
  .word $FFFF, 0    ; the checksum's complement and the checksum, written after linking
  .addr 0, 0, halt, halt, halt, nmi, 0, halt   ; native:    -, -, COP, BRK, ABORT, NMI, -, IRQ
  .addr 0, 0, halt, 0, halt, halt, reset, halt ; emulation: -, -, COP, -, ABORT, NMI, RESET, IRQ

.segment "STARTUP"
zero: .byte 0

; A crash stays a crash.
halt:
  bra halt

reset:
  sei
  cld
  clc
  xce
  jml FAST_BANK << 16 | fast
fast:
  phk
  plb
  rep #$30
  lda #$01FF
  tcs
  lda #0
  tcd
  sep #$20
  stz NMITIMEN
  stz HDMAEN
  lda #1
  sta MEMSEL
  lda #$FF
  sta WRIO
  lda #FORCED_BLANK
  sta INIDISP

  ; Twice each, since some take two bytes.
  ldx #SETINI - OBSEL
: stz OBSEL, x
  stz OBSEL, x
  dex
  bpl :-
  lda #$30 ; no colour maths
  sta CGWSEL
  lda #$E0 ; a black fixed colour
  sta COLDATA

  stz A1B0
  stz WMADDL
  stz WMADDL + 1
  stz WMADDH
  .repeat 2
    ldx #zero
    dma FROM_ONE_BYTE, WMDATA, 0
  .endrepeat

  lda #$80 ; the VRAM address advances after its high byte
  sta VMAIN
  ldx #zero
  dma FROM_ONE_BYTE | TO_TWO_REGISTERS, VMDATAL, 0
  ldx #zero
  dma FROM_ONE_BYTE, CGDATA, 512

  sep #$30
  jmp _start
