#!/usr/bin/env bash
# Makes the environments of Python's tests in .programs/, from conda-forge. One that is up to date is left alone.
set -euo pipefail
cd "$(dirname "$0")/../.."

environment() {
  local prefix=$PWD/.programs/python-$1 wanted="python=$*" conda
  [[ $(cat "$prefix/wanted" 2>/dev/null) != "$wanted" ]] || return 0
  conda=$(command -v micromamba || command -v mamba || command -v conda) || {
    echo "Python's tests need micromamba, mamba or conda." >&2
    return 1
  }
  rm -rf "$prefix"
  "$conda" create --quiet --yes --prefix "$prefix" --override-channels --channel conda-forge "python=$1" "${@:2}"
  echo "$wanted" >"$prefix/wanted"
}

# There are two, since conda-forge cannot solve LangGraph and OpenAI Agents together.
both=(httpx=0.28.1 pytest=9.1.1 pip)
environment 3.12 "${both[@]}" pydantic=2.14.1 langgraph=1.1.3 langgraph-checkpoint=4.0.1 langchain=1.2.13 \
  ruff=0.16.9 mypy=1.20.0 hatchling=1.32.4
environment 3.10 "${both[@]}" pydantic=2.13.3 openai-agents=0.10.5
