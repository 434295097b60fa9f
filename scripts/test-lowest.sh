#!/bin/sh
# Run the tests in a new environment that has the lowest allowed version of each dependency.
set -eu
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

"$1" -m venv "$scratch/env"
python=$scratch/env/bin/python
sed -n '/^dependencies/,/^]/s/^  "\(.*\)>=\([0-9.]*\).*/\1==\2/p' pyproject.toml >"$scratch/lowest.txt"
"$python" -m pip install --quiet --disable-pip-version-check -c "$scratch/lowest.txt" -e . \
  hypothesis jsonschema playwright pdfplumber pytest pytest-xdist
# Each version of pydantic words the JSON Schema a little differently.
"$python" -m pytest -n auto -m "not exhaustive" -k "not schema_is_current"
