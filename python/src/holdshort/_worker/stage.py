from __future__ import annotations

import inspect
import math
import random
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, Final, Literal, TypedDict, cast, get_type_hints

from .. import types
from .values import Shape

END: Final = "$end"
"""In a stage's `next`, it completes the session."""

DEFAULT_TIMEOUT = 600
_LONGEST_BACKOFF = 60
_MOST_MS = 2**31 - 1
# Not the module's own generator, whose sequence a program may have seeded.
JITTER = random.SystemRandom()


class Flow(TypedDict, total=False):
    description: str
    hold: Literal["before", "after"] | types.PipelineDefinitionStagesItemHoldBefore
    """Waits for a person's approval before the stage runs, or after it passes."""
    next: Sequence[str]
    """The stages that it may lead to, or END. With several, the stage calls `step.next`."""


class StageOptions(Flow, total=False):
    name: str
    """Default: the function's."""
    branch_of: str
    """The parallel stage that this is a branch of."""
    writes: Sequence[str]
    """The only top-level keys that it may change."""
    systems: Sequence[str]
    """Outside systems whose ids it maps with `step.map_id`."""
    timeout: float
    """Seconds for each attempt. Default: 10 minutes. `math.inf` for no limit."""
    retries: int
    """Further attempts before a review opens. Default: 0."""
    backoff: float | Callable[[int], float]
    """Seconds before a retry, or a function of the attempt that failed. Default: 1, doubling up to 60, with jitter."""


class Stage:
    def __init__(self, function: Callable[..., object], options: StageOptions) -> None:
        self.function = function
        self.options = options
        self.name = options.get("name") or function.__name__
        self.is_async = any(map(inspect.iscoroutinefunction, (function, type(function).__call__)))
        self.timeout = options.get("timeout", DEFAULT_TIMEOUT)
        if unknown := options.keys() - StageOptions.__annotations__.keys():
            raise TypeError(f'Stage "{self.name}" has no option `{min(unknown)}`')
        if not (self.timeout > 0 and options.get("retries", 0) >= 0):
            raise ValueError(f'Stage "{self.name}": `timeout` must be above 0, and `retries` 0 or more')
        parameters = inspect.signature(function).parameters.values()
        given = [one.name for one in parameters if one.kind in (one.POSITIONAL_ONLY, one.POSITIONAL_OR_KEYWORD)][:2]
        # Raises TypeError now, and not in the first session, if the function wants more.
        inspect.signature(function).bind(*given)
        self.takes = len(given)
        hints = _hints_of(function)
        self.input = Shape(hints.get(given[0], Any) if given else Any)
        self.output = Shape(hints.get("return", Any))

    def definition(self) -> types.PipelineDefinitionStagesItem:
        passed_on = {key: self.options.get(key) for key in ("description", "hold", "next", "writes", "systems")}
        fields = {"name": self.name, "input": self.input.needs(), "output": self.output.schema, **passed_on}
        return cast("types.PipelineDefinitionStagesItem", {key: one for key, one in fields.items() if one is not None})

    def retry_in_ms(self, attempt: int) -> int | None:
        if attempt > self.options.get("retries", 0):
            return None
        backoff = self.options.get("backoff")
        if backoff is None:
            backoff = min(_LONGEST_BACKOFF, 2 ** (attempt - 1)) * JITTER.uniform(0.75, 1)
        seconds = backoff(attempt) if callable(backoff) else backoff
        return math.ceil(min(_MOST_MS, max(0, seconds * 1000)))


def _hints_of(function: object) -> dict[str, object]:
    while isinstance(function, partial):
        function = function.func
    return get_type_hints(function if inspect.isroutine(function) else type(function).__call__, include_extras=True)
