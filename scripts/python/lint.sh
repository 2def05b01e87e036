#!/usr/bin/env bash
# Checks the format, the lint rules and the types of the Python package and its tests.
set -euo pipefail
cd "$(dirname "$0")/../../python"
python=../.programs/python-3.12/bin/python

"$python" -m ruff format --check --config pyproject.toml . ../test/adapters/stories/python ../bench ../e2e
"$python" -m ruff check --config pyproject.toml . ../test/adapters/stories/python ../bench ../e2e
"$python" -m mypy
