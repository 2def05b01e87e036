"""Prints the milliseconds that a worker takes over some sessions, each a loop that adds a message at every stage."""

import json
import sys
import time
from pathlib import Path
from threading import Semaphore

from pydantic import BaseModel

from holdshort import END, Client, Step, Worker

pipeline, sessions, said = sys.argv[1], int(sys.argv[2]), json.loads(Path(sys.argv[3]).read_bytes())
worker = Worker(pipeline, version="1", reducers={"messages": "append"})
ended = Semaphore(0)


class Turn(BaseModel):
    turn: int = 0


class Said(Turn):
    messages: list[dict[str, object]]


@worker.stage(next=["talk", END])
def talk(state: Turn, step: Step) -> Said:
    is_last = state.turn + 1 == len(said)
    step.next(END if is_last else "talk")
    if is_last:
        ended.release()
    return Said(turn=state.turn + 1, messages=[said[state.turn]])


with Client() as client, worker.running():
    assert not list(client.sessions.list(pipeline=pipeline))
    began = time.perf_counter()
    for _ in range(sessions):
        worker.start({}, user_context={"user_id": "u-1", "originating_task": "benchmark"})
    for _ in range(sessions):
        assert ended.acquire(timeout=120)
    while list(client.sessions.list(pipeline=pipeline, status="running")):
        time.sleep(0.005)
    took = time.perf_counter() - began
    assert len(list(client.sessions.list(pipeline=pipeline, status="completed"))) == sessions
print(took * 1000)
