#!/bin/sh
# Installs the programs that the tests start, where they are missing: Chromium, PostgreSQL and nginx.
set -eu
PATH="$PATH:/usr/sbin:$(echo /usr/lib/postgresql/*/bin | tr ' ' :)"
has() { command -v "$1" >/dev/null; }

missing=""
has initdb || missing="$missing postgresql"
has nginx || missing="$missing nginx"
# Ubuntu's chromium is only a pointer to a snap; there Playwright brings its own.
if ! has chromium && grep -qs '^ID=debian' /etc/os-release; then missing="$missing chromium fonts-noto-color-emoji"; fi

# shellcheck disable=SC2086
if [ -z "$missing" ]; then :
elif has apt-get; then
  if [ "$(id -u)" = 0 ]; then as_root=env; else as_root="sudo env"; fi
  $as_root apt-get update -qq
  $as_root DEBIAN_FRONTEND=noninteractive apt-get install -y -qq $missing
elif has brew; then
  brew install $missing
else
  echo "The tests need these programs; please install them:$missing" >&2
  exit 1
fi
has chromium || playwright install --with-deps chromium
