"""Runs the stories' processes, each as a thread. `bridge.ts` starts it with the name of a driver's module.

A driver has `start(job)` and `resume(job)`, and may have `say_more(job)` and `stop(job)`. Any may be `async`.
"""

import asyncio
import importlib
import inspect
import itertools
import json
import os
import sys
import threading
import traceback
from concurrent.futures import Future
from functools import partial
from types import ModuleType
from typing import Any

from story import Job, WorldError

# Whatever a program prints must not be taken for a message.
_out = os.fdopen(os.dup(1), "w")
os.dup2(2, 1)
_writing = threading.Lock()
_numbers = itertools.count()
_answers: dict[int, Future[Any]] = {}


def send(**message: object) -> None:
    line = json.dumps(message)
    with _writing:
        print(line, file=_out, flush=True)


def ask(process: int, method: str, *args: object) -> Any:
    number = next(_numbers)
    answer = _answers[number] = Future()
    send(process=process, ask=number, method=method, args=args)
    return answer.result()


def live(driver: ModuleType, act: str, process: int, job: Job) -> None:
    try:
        going = getattr(driver, act)(job)
        if inspect.iscoroutine(going):
            asyncio.run(going)
    except BaseException as error:
        code = getattr(error, "code", None)
        about = {"name": type(error).__name__, "message": str(error), "stack": traceback.format_exc()}
        send(process=process, error={**about, "code": code if isinstance(code, str) else None})
    else:
        send(process=process)


def main() -> None:
    driver = importlib.import_module(sys.argv[1])
    jobs: dict[int, Job] = {}
    send(ready=True)
    for message in map(json.loads, sys.stdin):
        if "act" in message:
            process = message["process"]
            job = jobs[process] = Job(partial(ask, process), **message["job"])
            threading.Thread(target=live, args=(driver, message["act"], process, job), daemon=True).start()
        elif "died" in message:
            jobs.pop(message["died"]).died.set()
        elif "error" in message:
            _answers.pop(message["answer"]).set_exception(WorldError(message["error"]))
        else:
            _answers.pop(message["answer"]).set_result(message.get("value"))
    # Dead processes still wait for answers that never come.
    os._exit(0)


if __name__ == "__main__":
    main()
