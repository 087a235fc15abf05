; cc65's C runtime. reset.s has already cleared RAM.
.export _start
.export __STARTUP__: absolute = 1
.import _main, copydata, __RAM_START__, __RAM_SIZE__
.importzp sreg

; The C stack's pointer, which cc65 has renamed from sp to c_sp. Under either name it lies just before sreg.
c_stack = sreg - 2

.segment "STARTUP"
_start:
.ifdef LARGE_CODE ; see cc65-large.cfg
  .p816
  jml $C00000 | (* + 4)
.endif
  lda #<(__RAM_START__ + __RAM_SIZE__)
  sta c_stack
  lda #>(__RAM_START__ + __RAM_SIZE__)
  sta c_stack + 1
  jsr copydata
  jsr _main
: jmp :-
