; cc65's C runtime. reset.s has already cleared RAM.
.export _start
.export __STARTUP__: absolute = 1
.import _main, copydata, __RAM_START__, __RAM_SIZE__
.importzp sp

.code
_start:
  lda #<(__RAM_START__ + __RAM_SIZE__)
  sta sp
  lda #>(__RAM_START__ + __RAM_SIZE__)
  sta sp + 1
  jsr copydata
  jsr _main
: jmp :-
