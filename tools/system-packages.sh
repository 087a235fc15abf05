#!/bin/sh
# Installs what a make target needs and this machine lacks, and says what that is.
# On Debian 12 and 13 it uses apt; elsewhere it lists the packages, and what needs them reads "not run".
set -eu
cd "$(dirname "$0")/.."

TEST_PACKAGES="gcc g++ libc6-dev clang lld libclang-rt-dev gcc-avr avr-libc simavr chromium firefox-esr
  qemu-user cc65 retroarch-dev libretro-bsnes-mercury-performance libretro-bsnes-mercury-accuracy
  cmake make mono-mcs mono-runtime python3 rustc"
GATE_ALL_PACKAGES="$TEST_PACKAGES mesa-vulkan-drivers libvulkan1 libwebkit2gtk-4.1-0 xvfb"

case "${1:-}" in
  test) packages=$TEST_PACKAGES ;;
  gate-all) packages=$GATE_ALL_PACKAGES ;;
  *) echo "usage: $0 test | gate-all" >&2; exit 2 ;;
esac

is_debian() {
  grep -qx 'ID=debian' /etc/os-release 2>/dev/null
}

is_installed() {
  [ "$(dpkg-query --show --showformat='${db:Status-Status}' "$1" 2>/dev/null)" = installed ]
}

install_debian_packages() {
  lacking=
  for package in $packages; do
    is_installed "$package" || lacking="$lacking $package"
  done
  [ -n "$lacking" ] || return 0

  if [ "$(id -u)" = 0 ]; then
    as_root=
  elif command -v sudo >/dev/null; then
    as_root=sudo
  else
    echo "These Debian packages are lacking. As root: apt-get install$lacking"
    return 0
  fi
  echo "Installing Debian packages:$lacking"
  $as_root apt-get -qq update
  # shellcheck disable=SC2086 # a list of words
  $as_root env DEBIAN_FRONTEND=noninteractive apt-get -qq install --no-install-recommends $lacking >/dev/null
}

# Bun and Deno are about 240 MB together, so they have a package.json of their own.
install_engines() {
  if [ ! -e tools/engines/node_modules/.package-lock.json ] ||
    [ -n "$(find tools/engines/package-lock.json -newer tools/engines/node_modules/.package-lock.json)" ]; then
    echo "Installing npm packages in tools/engines: bun deno"
    npm ci --prefix tools/engines --no-audit --no-fund
  fi
}

if is_debian; then
  install_debian_packages
else
  echo "This is not Debian, so nothing is installed. \`make $1\` uses your system's equivalents of:"
  # shellcheck disable=SC2086 # a list of words
  echo " " $packages
fi
[ "$1" = test ] || install_engines
