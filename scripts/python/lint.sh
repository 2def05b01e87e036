#!/usr/bin/env bash
# Checks the format, the lint rules and the types of the Python package and its tests.
set -euo pipefail
cd "$(dirname "$0")/../../python"
python=../.programs/python-3.12/bin/python

"$python" -m ruff format --check
"$python" -m ruff check
"$python" -m mypy
