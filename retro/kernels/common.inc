; What every assembly file here shares.
.p816
.smart

M7A    = $211B ; written twice, low byte first: a signed 16-bit factor
M7B    = $211C ; a signed 8-bit factor
MPYM   = $2135 ; as a word, their product / 256, rounded down, at once
WRMPYA = $4202 ; an unsigned 8-bit factor; a word written here sets both
WRMPYB = $4203 ; the other; the product is ready 8 CPU cycles later, of which a read's own fetch is 3
RDMPYL = $4216
RDMPYH = $4217

; cc65 puts an underscore before a C name, and llvm-mos does not.
.macro export_to_c name
  .export name
  .export .ident(.concat("_", .string(name))) := name
.endmacro
