# The Super Nintendo. These variables apply to `make rom` and `make gate`; docs/snes.md explains them.
#   TOOLCHAIN       cc65 (the default) or llvm-mos
#   LLVM_MOS_FLAGS  more flags for llvm-mos's clang
#   SNES_CORE       the path of a libretro core
export TOOLCHAIN LLVM_MOS_FLAGS SNES_CORE

.PHONY: rom screenshot

rom: $(MODULES)
	$(TSX) retro/build-rom.ts

screenshot: $(MODULES)
	$(TSX) retro/demo/screenshot.ts
