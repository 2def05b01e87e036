"""Resumes of one thread take turns, so that the nodes after a pause run once."""

import math
import time
import uuid
from dataclasses import dataclass, field

from ..types import ResumePlan, TakeThreadTurnBody
from ._link import Link


@dataclass
class Turn:
    resumer: str
    epoch: int
    seq: int
    """Decisions after this entry are for a later turn."""
    plan: ResumePlan
    silence_ms: int
    classes: set[str] = field(default_factory=set)
    is_cut_off: bool = False
    """Something may have run that could not be saved, and the next turn must know that."""
    is_completed: bool = False


async def take_turn(
    link: Link, thread_id: str, silence_ms: int, take_over_after_ms: int | None, timeout: float | None
) -> Turn:
    ends = time.monotonic() + (math.inf if timeout is None else timeout)
    request: TakeThreadTurnBody = {"resumer": str(uuid.uuid4()), "stalled_after_ms": silence_ms}
    if take_over_after_ms is not None:
        request["take_over_after_ms"] = take_over_after_ms
    while True:
        answer = await link.api.take_thread_turn(thread_id, request, numbers="exact")
        seq = answer["seq"]
        if "plan" in answer:
            return Turn(request["resumer"], answer["epoch"], seq, answer["plan"], silence_ms)
        left = ends - time.monotonic()
        if left <= 0:
            raise TimeoutError(f"Thread {thread_id} still waits for a person, or for another run")
        wait = answer.get("wait_ms", math.inf) / 1000
        request.pop("waited_at", None)
        if not await _has_entry_after(link, thread_id, seq, min(wait, left)) and wait <= left:
            request["waited_at"] = seq


async def _has_entry_after(link: Link, thread_id: str, seq: int, seconds: float) -> bool:
    session = await link.api.wait_for_session(
        thread_id, {"after_seq": seq, "last_steps": 0}, until=lambda now: now["seq"] > seq, seconds=seconds
    )
    return session["seq"] > seq
