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
echo "The wheel prints."
