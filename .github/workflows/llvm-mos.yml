# Builds the Super Nintendo ROMs with a stock llvm-mos-sdk, and runs their gate on bsnes-mercury.
name: llvm-mos

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  gate:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    container: node:20-bookworm
    env:
      # With CI set too, a row of this toolchain that cannot run fails the gate.
      TOOLCHAIN: llvm-mos
      SDK_RELEASE: v22.4.0
    steps:
      - uses: actions/checkout@v7
      # llvm-mos links the assembly's objects through cc65's od65 and ld65.
      - name: Install cc65 and the emulator
        run: |
          apt-get -qq update
          apt-get -qq install --no-install-recommends cc65 retroarch-dev libretro-bsnes-mercury-performance
      - name: Install llvm-mos-sdk
        run: |
          curl -fsSLO --output-dir /opt https://github.com/llvm-mos/llvm-mos-sdk/releases/download/$SDK_RELEASE/llvm-mos-linux.tar.xz
          tar -xf /opt/llvm-mos-linux.tar.xz -C /opt
          echo /opt/llvm-mos/bin >> "$GITHUB_PATH"
      - run: make rom
      - run: npm run build
      - run: npx --no -- tsx tools/gate.ts --targets snes
