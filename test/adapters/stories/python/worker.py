"""A pipeline with a stage for each turn of the plan. A turn of one call blocks, and one of several is asynchronous."""

import asyncio
import json
import threading
from collections.abc import Callable
from datetime import datetime
from decimal import Decimal
from typing import Any

from pydantic import BaseModel
from story import CHECK, Job

from holdshort import AsyncClient, AsyncStep, Step, Worker

FOUND: dict[str, Any] = {
    "a date": dict[str, datetime],
    "a Set": dict[str, set[str]],
    "a Map": dict[str, dict[str, Decimal]],
    "bytes": dict[str, bytes],
}

# A stage can die after it has paid and before that is recorded. This bank honours the key, as the manual asks.
_paid: dict[str, object] = {}
_paying = threading.Lock()


class Refund(BaseModel):
    sum: int


class Card(BaseModel):
    card: str


class Said(BaseModel):
    messages: list[dict[str, Any]] = []


def paying(job: Job, refund: Refund) -> Callable[[str], object]:
    def pay(key: str) -> object:
        with _paying:
            if key not in _paid:
                _paid[key] = job.world.run("refund", refund.model_dump())
        return _paid[key]

    return pay


def said(call_id: str, tool: str, args: object, result: object) -> list[dict[str, Any]]:
    call = {"id": call_id, "type": "function", "function": {"name": tool, "arguments": json.dumps(args)}}
    # Pydantic has a class of its own for the same zone.
    content = result if isinstance(result, str) else repr(result).replace("TzInfo(0)", "datetime.timezone.utc")
    return [{"role": "assistant", "tool_calls": [call]}, {"role": "tool", "tool_call_id": call_id, "content": content}]


def stage_for(job: Job, turn: Any) -> Callable[..., object]:
    def check(state: Card) -> None:
        job.world.check(state.card)

    def one(_: object, step: Step) -> Said:
        step.add_usage(job.world.spend())
        tool, args = turn[0]["tool"], turn[0]["args"]
        if tool == "look_up":
            result = step.effect(tool, lambda _: job.world.run(tool, args), returns=FOUND.get(args["what"]))
        elif refund := step.approve("Refund?", Refund(**args)):
            args, result = refund.model_dump(), step.effect(tool, paying(job, refund))
        else:
            result = step.answers[-1]["note"]
        return Said(messages=said(step.stage, tool, args, result))

    async def several(_: object, step: AsyncStep) -> Said:
        refunds = await asyncio.gather(*(step.approve("Refund?", Refund(**call["args"])) for call in turn))
        messages = []
        for at, refund in enumerate(refunds):
            result = refund and await step.effect(f"refund {at}", paying(job, refund))
            messages += said(f"{step.stage}.{at}", "refund", refund and refund.model_dump(), result)
        return Said(messages=messages)

    return check if turn == CHECK else one if len(turn) == 1 else several


async def worker_for(job: Job, client: AsyncClient) -> Worker:
    budget = {"steps": job.most_turns} if job.most_turns else job.budget
    # A story gives a budget of tokens in a version that it has registered.
    if job.pipeline not in (None, "billing"):
        budget = (await client.pipelines.get(job.pipeline or "", "1"))["budget"]
    # With a version of its own, it takes no other story's sessions.
    worker = Worker(
        job.pipeline or job.id, version=job.id, reducers={"messages": "append"}, budget=budget, url=job.url, retry_for=0
    )
    for at, turn in enumerate(job.plan):
        worker.stage(name=f"turn {at}")(stage_for(job, turn))

    @worker.stage
    def finish(state: Said, step: Step) -> None:
        step.add_usage(job.world.spend())
        job.world.finish([one["content"] for one in state.messages if one["role"] == "tool"])

    return worker


async def start(job: Job) -> None:
    if job.url is None:
        return job.world.finish([job.world.run(call["tool"], call["args"]) for turn in job.plan for call in turn])
    await resume(job, starts=True)


async def resume(job: Job, starts: bool = False) -> None:
    client = AsyncClient(url=job.url)
    worker = await worker_for(job, client)
    if starts:
        await worker.astart(job.state, user_context={"user_id": "u-1", "originating_task": "story"}, session_id=job.id)
    running = asyncio.ensure_future(worker.arun(lease=0.6 if job.stalled_after_ms else 30))
    while not running.done() and (await client.sessions.get(job.id))["status"] == "running":
        await asyncio.wait([running], timeout=0.1)
    worker.stop()
    await running
