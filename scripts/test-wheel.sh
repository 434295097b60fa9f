#!/bin/sh
# Build a wheel, install it in a new environment, and print from outside the checkout.
set -eu
python=$1
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

"$python" -m build --outdir "$scratch/dist" . >"$scratch/build.log" 2>&1 ||
  { cat "$scratch/build.log"; exit 1; }
cd "$scratch"
"$python" -m venv env
env/bin/python -m pip install --quiet --disable-pip-version-check dist/*.whl
env/bin/sheets print -o stack.pdf
env/bin/python -c 'import pypdf; assert len(pypdf.PdfReader("stack.pdf").pages) == 4'
env/bin/sheets list >/dev/null
env/bin/sheets new zine.md
env/bin/sheets zine --text zine.md
env/bin/python - <<'PYTHON'
import json, subprocess, urllib.request

command = ["env/bin/sheets", "web", "--port", "0", "--no-browser"]
with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
    try:
        link = server.stdout.readline().strip()
        fetch = urllib.request.build_opener(urllib.request.ProxyHandler({})).open
        for path in ("", "own", "static/make.js", "static/choices/layout-4up.svg"):
            fetch(link + path)
        assert len(json.loads(fetch(link + "preview", b"").readlines()[-1])["pages"]) == 4
    finally:
        server.terminate()
PYTHON
echo "The wheel prints, and serves its page."
