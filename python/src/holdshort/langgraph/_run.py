"""One run of a graph, with its subgraphs, as the server sees it."""

import logging
import threading
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import dataclass

from langchain_core.runnables import RunnableConfig
from langgraph.errors import GraphBubbleUp
from langgraph.types import Interrupt

from .._connection import segment
from .._errors import HoldshortError
from .._io import run_blocking
from ..types import CheckpointSave, ReportGraphStopBody, ThreadStanding, WritesSave
from ._link import Link, Settings
from ._meter import Meter, ModelCall, usage_of
from ._pulse import Pulse
from ._stops import Graph, Nodes, due_tasks, error_of
from ._turn import Turn

_MOST_SAVES = 200
_log = logging.getLogger("holdshort")


class _Held(HoldshortError, GraphBubbleUp):
    """LangGraph neither retries this nor cancels the tasks that are under way, which would then run twice."""


class Run:
    def __init__(self, blocking: Link, settings: Settings, thread_id: str, turn: Turn | None) -> None:
        self.blocking, self._settings, self.thread_id, self.turn = blocking, settings, thread_id, turn
        self._silence_ms = turn.silence_ms if turn else settings.stalled_after_ms
        self._pulse: Pulse | None = None
        self.classes = turn.classes if turn else set()
        self.places: dict[int, tuple[Interrupt, int]] = {}
        self.alike: dict[tuple[int, str], Iterator[int]] = {}
        self.meter = Meter(thread_id)
        self.outboxes: list[Outbox] = []
        self.epoch = turn.epoch if turn else 0
        self.standing: ThreadStanding | None = None
        self.failure: BaseException | None = None
        """Why its saves are no longer taken."""
        self.hold: HoldshortError | None = None
        """Its budget is used up. The tasks that have begun may finish."""
        self.cut_short: set[str] = set()
        """The tasks inside which it was stopped. One may catch the error, but what it then gives is no true result."""

    def begin(self, standing: ThreadStanding | None) -> None:
        if standing and self.turn and standing["epoch"] != self.epoch:
            detail = f"A person changed thread {self.thread_id} while it was being resumed. Resume it again."
            raise HoldshortError({"title": "stale epoch", "status": 409, "code": "stale_epoch", "detail": detail})
        self.standing, self.epoch = standing, standing["epoch"] if standing else 0

    def wake(self) -> None:
        if self._pulse:
            self._pulse.wake()

    async def send(self, link: Link, config: RunnableConfig, saves: Sequence[CheckpointSave | WritesSave]) -> None:
        if self._pulse:
            self._pulse.spoke_at = time.monotonic()
        body = self._settings.origin(config) if self.standing is None else {"seq": self.standing["seq"], "saves": []}
        body.update({"epoch": self.epoch, "stalled_after_ms": self._silence_ms, "saves": saves})
        if self.turn:
            body["resumer"] = self.turn.resumer
        answer = await link.api.save_to_thread(self.thread_id, body)
        if self.standing is None or answer["seq"] >= self.standing["seq"]:
            self.standing = answer
        if "held_by" in answer:
            self._hold()

    def _hold(self) -> None:
        detail = (
            f"Session {self.thread_id} has used up its budget, so the run stops here. "
            "Resume it once a person has let it go on."
        )
        self.hold = self.hold or _Held(
            {"title": "session waiting", "status": 409, "code": "session_waiting", "detail": detail}
        )

    async def refusal(self, link: Link) -> BaseException | None:
        """Why a task that is about to begin may not."""
        if self._pulse is None:
            api, meter = self.blocking.api, self.meter
            self._pulse = Pulse(api, self.thread_id, self._silence_ms, lambda: bool(meter.began), self._send_waiting)
        if self.standing and "over_budget" in self.standing and not (self.failure or self.hold):
            going_on = {"items": [{"actor": "graph", "record": {}, "goes_on": True}]}
            await link.api.request("POST", f"/sessions/{segment(self.thread_id)}/records", {}, going_on)
            self._hold()
        return self.failure or self.hold

    def _send_waiting(self, staged_by: float) -> None:
        for outbox in list(self.outboxes):
            if outbox.has_waited_since(staged_by):
                run_blocking(outbox.flush(self.blocking))

    async def end(self, link: Link) -> None:
        if self._pulse:
            self._pulse.stop()
        if self.turn:
            self.turn.is_cut_off |= self.failure is not None
            self.turn.is_completed = self.standing is not None and self.standing["status"] == "completed"
        if isinstance(self.failure, HoldshortError) and self.failure.went_unanswered:
            return
        # They were spent, although no step accounts for them.
        for agent in {call.agent for call in self.meter.uncounted}:
            if usage := usage_of(call for call in self.meter.uncounted if call.agent == agent):
                with suppress(HoldshortError):
                    await link.api.add_usage(self.thread_id, {"agent": agent, "usage": usage})

    async def report_stop(self, link: Link, graph: Graph, error: BaseException | None, *breakpoints: Nodes) -> None:
        """It never raises: the run's own result is what its caller needs, and a stop that goes unreported stalls."""
        if self.failure or self.hold or not self.standing or self.standing["status"] != "running":
            return
        is_aborted = error is not None and not isinstance(error, Exception)
        when: ReportGraphStopBody = {"when": "aborted" if is_aborted else "ended", "due": []}
        try:
            if error is None or is_aborted:
                when["due"] = await due_tasks(link, graph, self.thread_id, *breakpoints)
            else:
                when["error"] = error_of(error)
            await link.api.report_graph_stop(self.thread_id, {**when, "epoch": self.epoch, "seq": self.standing["seq"]})
        except Exception:
            _log.debug("Could not report where thread %s has stopped", self.thread_id, exc_info=True)


@dataclass
class Staged:
    save: CheckpointSave | WritesSave
    calls: Sequence[ModelCall]
    at: float


class Outbox:
    """One graph's saves that are yet to be sent. Those that come together go as one commit, and all go in order."""

    def __init__(self, run: Run, config: RunnableConfig) -> None:
        self._run, self._config = run, config
        self._lock = threading.Lock()
        self._staged: list[Staged] = []
        self._sending: Future[None] | None = None

    def add(self, save: CheckpointSave | WritesSave, calls: Sequence[ModelCall] = ()) -> None:
        with self._lock:
            self._staged.append(Staged(save, calls, time.monotonic()))
        self._run.wake()

    def has_waited_since(self, moment: float) -> bool:
        return any(first.at <= moment for first in self._staged[:1])

    async def flush(self, link: Link) -> None:
        """It never raises an error, but leaves it as the run's `failure`."""
        sent: Future[None] = Future()
        sent.set_running_or_notify_cancel()
        with self._lock:
            batch, earlier, self._staged, self._sending = self._staged, self._sending, [], sent
        try:
            if earlier:
                await link.wait(earlier)
            most = _MOST_SAVES
            while batch and not self._run.failure:
                try:
                    await self._run.send(link, self._config, [one.save for one in batch[:most]])
                    del batch[:most]
                except HoldshortError as refusal:
                    # A large value comes twice, as a write and in the next checkpoint.
                    if refusal.code != "request_too_large" or min(most, len(batch)) == 1:
                        raise
                    most = 1
        except BaseException as error:
            # Later saves are differences from these.
            self._run.failure = self._run.failure or error
            if not isinstance(error, Exception):
                raise
        finally:
            self._run.meter.give_back(call for one in batch for call in one.calls)
            sent.set_result(None)
