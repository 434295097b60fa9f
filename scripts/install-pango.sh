#!/bin/sh
# Install the native libraries that WeasyPrint needs, or give the line that does.
python=${1:-python3}
debian="libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0"

has() { command -v "$1" >/dev/null 2>&1; }
loads() { "$python" -c 'import ctypes, sys; ctypes.CDLL(sys.argv[1])' "$1" 2>/dev/null; }
stop() { echo "PDFs need the Pango libraries. $1" >&2; exit 1; }

# Without them a Mac uses its browser.
[ "$(uname)" = Darwin ] && exit 0

loads libpangoft2-1.0.so.0 && loads libharfbuzz-subset.so.0 && exit 0

if has apt-get; then
  sudo=
  [ "$(id -u)" = 0 ] || sudo=sudo
  # sudo can ask for a password only in a terminal.
  if [ -z "$sudo" ] || { has sudo && { [ -t 0 ] || sudo -n true 2>/dev/null; }; }; then
    echo "Installing the Pango libraries with apt: $debian"
    $sudo apt-get update -qq
    $sudo apt-get install -y -qq $debian && exit 0
  fi
fi

# A browser can set the pages instead.
"$python" -c 'import playwright' 2>/dev/null && exit 0
# The subsetter only makes PDFs quicker to write.
loads libpangoft2-1.0.so.0 && exit 0
has apt-get && stop "Run: sudo apt install $debian"
has dnf && stop "Run: sudo dnf install pango"
has pacman && stop "Run: sudo pacman -S pango"
stop "Install the package pango with your system's package manager."
