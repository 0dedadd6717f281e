#!/bin/sh
# Installs the programs that the tests start, where they are missing: Chromium, PostgreSQL and nginx.
# With the argument `wide`, also those of `make test-wide`, which needs Debian.
set -eu
PATH="$PATH:/usr/sbin:$(echo /usr/lib/postgresql/*/bin | tr ' ' :)"
has() { command -v "$1" >/dev/null; }

missing=""
has initdb || missing="$missing postgresql"
has nginx || missing="$missing nginx"
# Ubuntu's chromium is only a pointer to a snap; there Playwright brings its own.
if ! has chromium-headless-shell && grep -qs '^ID=debian' /etc/os-release; then
  missing="$missing chromium-headless-shell fonts-noto-color-emoji"
fi
if [ "${1-}" = wide ]; then
  for pair in ip:iproute2 caddy:caddy chromium:chromium firefox-esr:firefox-esr WebKitWebDriver:webkit2gtk-driver \
    Xvfb:xvfb qemu-x86_64:qemu-user wine:wine x86_64-w64-mingw32-ld:binutils-mingw-w64-x86-64; do
    has "${pair%:*}" || missing="$missing ${pair#*:}"
  done
  has wine || missing="$missing wine64"
  has micromamba || { echo "Windows' Python comes from conda-forge; please install micromamba." >&2 && exit 1; }
fi

# shellcheck disable=SC2086
if [ -z "$missing" ]; then :
elif has apt-get; then
  if [ "$(id -u)" = 0 ]; then as_root=env; else as_root="sudo env"; fi
  $as_root apt-get update -qq
  $as_root DEBIAN_FRONTEND=noninteractive apt-get install -y -qq ${1:+--no-install-recommends} $missing
elif has brew; then
  brew install $missing
else
  echo "The tests need these programs; please install them:$missing" >&2
  exit 1
fi
has chromium-headless-shell || has chromium || playwright install --with-deps chromium
