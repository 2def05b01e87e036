import threading
import time
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from uuid import UUID

from langchain_core.callbacks import BaseCallbackHandler
from langchain_core.outputs import LLMResult

from ._names import levels_of

_COUNTS = {"input_tokens": "prompt_tokens", "output_tokens": "completion_tokens", "total_tokens": "total_tokens"}


@dataclass
class ModelCall:
    agent: str
    # Those that it was made inside. The first of them to be saved takes its tokens.
    tasks: list[str]
    usage: Counter[str] = field(default_factory=Counter)


def usage_of(calls: Iterable[ModelCall]) -> dict[str, int]:
    return dict(sum((call.usage for call in calls), Counter()))


class Meter(BaseCallbackHandler):
    """What one run's tasks take: their time, and the tokens of the models that they call."""

    run_inline = True

    def __init__(self, thread_id: str) -> None:
        self._thread_id = thread_id
        self._lock = threading.Lock()
        self._calling: dict[UUID, ModelCall] = {}
        self._heard: dict[str, list[str]] = {}
        self.uncounted: list[ModelCall] = []
        self.began: dict[str, float] = {}
        """The tasks that are under way."""

    def _levels(self, metadata: object) -> list[tuple[str, str]]:
        # A graph on another thread inherits this handler where a node calls it.
        if not isinstance(metadata, Mapping) or str(metadata.get("thread_id", self._thread_id)) != self._thread_id:
            return []
        return levels_of(metadata.get("langgraph_checkpoint_ns", ""))

    def on_chain_start(self, *_: object, metadata: object = None, **__: object) -> None:
        for _node, task in self._levels(metadata)[-1:]:
            self.began.setdefault(task, time.monotonic())

    def on_llm_start(self, *_: object, run_id: UUID, metadata: object = None, **__: object) -> None:
        if levels := self._levels(metadata):
            self._calling[run_id] = ModelCall("/".join(node for node, _ in levels), [task for _, task in levels])

    def on_chat_model_start(self, *_: object, run_id: UUID, metadata: object = None, **__: object) -> None:
        self.on_llm_start(run_id=run_id, metadata=metadata)

    def on_llm_error(self, *_: object, run_id: UUID, **__: object) -> None:
        self._calling.pop(run_id, None)

    def on_llm_end(self, response: LLMResult, *, run_id: UUID, **_: object) -> None:
        call = self._calling.pop(run_id, None)
        if call is None:
            return
        # The choices of one answer each repeat its usage.
        messages = [getattr(choices[0], "message", None) for choices in response.generations if choices]
        usages = [usage for message in messages if (usage := getattr(message, "usage_metadata", None))]
        for usage in usages or [(response.llm_output or {}).get("token_usage") or {}]:
            call.usage.update({name: usage.get(name) or usage.get(older) or 0 for name, older in _COUNTS.items()})
        with self._lock:
            self.uncounted.append(call)
            for task in call.tasks:
                self._heard.setdefault(task, []).extend(one.id for one in messages if one and one.id)

    def task_ended(self, task: str) -> tuple[int | None, list[ModelCall], list[str]]:
        """Its duration, the calls that it takes the tokens of, and the ids of all messages that were made inside it."""
        began = self.began.pop(task, None)
        with self._lock:
            calls = [call for call in self.uncounted if task in call.tasks]
            self.uncounted = [call for call in self.uncounted if task not in call.tasks]
            heard = self._heard.pop(task, [])
        return None if began is None else round((time.monotonic() - began) * 1000), calls, heard

    def give_back(self, calls: Iterable[ModelCall]) -> None:
        with self._lock:
            self.uncounted += calls
