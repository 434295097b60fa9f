#!/bin/sh
# Install Chromium for the web page's tests where that can be done. Without one they are skipped.
has() { command -v "$1" >/dev/null 2>&1; }
for browser in "${SHEETS_CHROMIUM:-chromium}" chromium-browser google-chrome; do
  has "$browser" && exit 0
done

sudo=
[ "$(id -u)" = 0 ] || sudo=sudo
if has apt-get && { [ -z "$sudo" ] || { has sudo && { [ -t 0 ] || sudo -n true 2>/dev/null; }; }; }; then
  echo "Installing Chromium with apt."
  $sudo apt-get update -qq
  $sudo apt-get install -y -qq chromium && exit 0
fi
echo "No Chromium was found, so the web page's tests are skipped. Name one in SHEETS_CHROMIUM." >&2
