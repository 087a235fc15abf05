; The registers that the start-up, the demo and the stopwatch use.
.include "common.inc"

INIDISP  = $2100
OBSEL    = $2101
OAMADDL  = $2102
OAMDATA  = $2104
BGMODE   = $2105
BG1SC    = $2107
BG2SC    = $2108
BG12NBA  = $210B
M7HOFS   = $210D
M7VOFS   = $210E
BG2HOFS  = $210F
BG2VOFS  = $2110
VMAIN    = $2115
VMADDL   = $2116
VMDATAL  = $2118
VMDATAH  = $2119
M7C      = $211D
M7D      = $211E
M7X      = $211F
M7Y      = $2120
CGADD    = $2121
CGDATA   = $2122
TM       = $212C
CGWSEL   = $2130
CGADSUB  = $2131
COLDATA  = $2132
SETINI   = $2133
SLHV     = $2137
OPHCT    = $213C
OPVCT    = $213D
STAT78   = $213F
WMDATA   = $2180
WMADDL   = $2181
WMADDH   = $2183
NMITIMEN = $4200
WRIO     = $4201
MDMAEN   = $420B
HDMAEN   = $420C
MEMSEL   = $420D
RDNMI    = $4210
HVBJOY   = $4212
JOY1L    = $4218
JOY1H    = $4219
DMAP0    = $4300
A1T0L    = $4302
A1B0     = $4304
DAS0L    = $4305

FORCED_BLANK = $80
NMI_ENABLE   = $80
; The bank in which the whole program runs: the FastROM mirror of bank 0.
FAST_BANK    = $80

; DMA modes
TO_ONE_REGISTER       = $00
TO_TWO_REGISTERS      = $01
TWICE_TO_ONE_REGISTER = $02
FROM_ONE_BYTE         = $08

; Copies `count` bytes (0 is 65536) from address X to a PPU register, on channel 0. A is 8-bit, X and Y 16-bit.
.macro dma mode, register, count
  stx A1T0L
  ldx #mode | (<register << 8)
  stx DMAP0
  ldx #count
  stx DAS0L
  lda #1
  sta MDMAEN
.endmacro
