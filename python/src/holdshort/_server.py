"""The real server in memory, as a child process."""

from __future__ import annotations

import os
import shlex
import shutil
import subprocess
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

_ARGUMENTS = ["serve", "--memory", "--port", "0", "--no-dashboard", "--end-with-input"]
_GREETING = "Holdshort is at "


@contextmanager
def serve_in_memory(command: Sequence[str] | None = None) -> Iterator[str]:
    """Gives its URL. It reads no setting from the environment, and ends with this process, however that ends."""
    environment = {name: value for name, value in os.environ.items() if not name.startswith("HOLDSHORT_")}
    arguments = [*(command or _find_command()), *_ARGUMENTS]
    with (
        tempfile.TemporaryFile("w+", errors="replace") as log,
        subprocess.Popen(
            arguments,
            env={**environment, "HOLDSHORT_LOG_LEVEL": "error"},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=log,
            text=True,
        ) as server,
    ):
        try:
            greeting = next((line for line in server.stdout or () if line.startswith(_GREETING)), None)
            if greeting is None:
                log.seek(0)
                raise RuntimeError(f"`{shlex.join(arguments)}` did not start Holdshort:\n{log.read()}")
            yield greeting.removeprefix(_GREETING).strip()
        finally:
            server.terminate()


def _find_command() -> list[str]:
    name, *rest = shlex.split(os.environ.get("HOLDSHORT_COMMAND", ""), posix=os.name != "nt") or ["holdshort"]
    program = shutil.which(name) or shutil.which(name, path=os.path.join("node_modules", ".bin"))
    if program is None:
        raise RuntimeError(
            f"The command `{name}` was not found, and Holdshort's tests need it. Install the npm package `holdshort`, "
            "which `npm pack` makes in its repository, or set HOLDSHORT_COMMAND to `node REPOSITORY/dist/cli/main.js`."
        )
    return [program, *rest]
