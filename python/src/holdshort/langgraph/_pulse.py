import threading
import time
from collections.abc import Callable
from contextlib import suppress

from .._api import Api
from .._errors import HoldshortError
from .._io import run_blocking

# The server expects one this often of a run that another caller waits for.
_HEARTBEAT = 2.0
_HEARTBEAT_TIMEOUT = 5.0
# Long enough for the checkpoint that follows a node's writes to share their request.
_GATHER = 0.05


class Pulse:
    """A thread that sends heartbeats, and saves that nothing else is about to. A busy event loop cannot hold it up."""

    def __init__(
        self, api: Api, thread_id: str, silence_ms: int, is_at_work: Callable[[], bool], send: Callable[[float], None]
    ) -> None:
        self._api, self._thread_id, self._is_at_work, self._send = api, thread_id, is_at_work, send
        self._every = min(silence_ms / 5000, _HEARTBEAT)
        self._woken, self._stopped = threading.Event(), threading.Event()
        self.spoke_at = time.monotonic()
        threading.Thread(target=self._beat, name="holdshort-pulse", daemon=True).start()

    def wake(self) -> None:
        self._woken.set()

    def stop(self) -> None:
        self._stopped.set()
        self._woken.set()

    def _beat(self) -> None:
        while not self._stopped.is_set():
            if self._woken.wait(self._every):
                self._woken.clear()
                staged_by = time.monotonic()
                if self._stopped.wait(_GATHER):
                    return
                self._send(staged_by)
            if self._is_at_work() and time.monotonic() - self.spoke_at >= self._every / 2:
                self.spoke_at = time.monotonic()
                # The next heartbeat is this one's retry.
                with suppress(HoldshortError):
                    run_blocking(self._api.heartbeat_session(self._thread_id, retry_for=0, timeout=_HEARTBEAT_TIMEOUT))
