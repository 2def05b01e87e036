from __future__ import annotations

import inspect
import logging
import math
import random
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from inspect import Parameter
from typing import Any, Final, Literal, TypedDict, cast, get_args

from .. import types
from .._errors import refuse_unknown
from .._json import JsonObject
from .._typed import resolved
from .step import AsyncStep, Step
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
        refuse_unknown(f'Stage "{self.name}"', options, StageOptions)
        if not (self.timeout > 0 and options.get("retries", 0) >= 0):
            raise ValueError(f'Stage "{self.name}": `timeout` must be above 0, and `retries` 0 or more')
        self._signature = inspect.signature(function)
        self._payload, self._step = _roles_in(function, self.name)
        self.input = Shape(resolved(self._payload.annotation, function) if self._payload else Any)
        self.output = Shape(resolved(self._signature.return_annotation, function))

    def call(self, payload: JsonObject, step: object) -> Callable[[], object]:
        """Raises MisfitError where its input's type refuses the payload."""
        bound = self._signature.bind_partial()
        if self._payload:
            bound.arguments[self._payload.name] = self.input.read(payload)
        if self._step:
            bound.arguments[self._step.name] = step
        return partial(self.function, *bound.args, **bound.kwargs)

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
        try:
            seconds = backoff(attempt) if callable(backoff) else backoff
            return math.ceil(min(_MOST_MS, max(0, seconds * 1000)))
        except Exception:
            # The failure must still be reported, or the stage would run again whenever its lease expired.
            logging.getLogger("holdshort").exception('The `backoff` of stage "%s" gave no seconds', self.name)
            return None


def _roles_in(function: Callable[..., object], stage: str) -> tuple[Parameter | None, Parameter | None]:
    """The parameters for the payload and for the step. Any other keeps its default."""
    every = inspect.signature(function).parameters.values()
    named = [one for one in every if one.kind not in (one.VAR_POSITIONAL, one.VAR_KEYWORD)]
    step = next((one for one in named if _is_step(function, one)), None)
    rest = [one for one in named if one is not step]
    required = [one for one in rest[1:] if one.default is one.empty]
    if required and not step:
        step = required.pop(0)
    if required:
        raise TypeError(f'Stage "{stage}" is given the payload and a `step`, so nothing fills `{required[0].name}`')
    return rest[0] if rest else None, step


def _is_step(function: object, parameter: Parameter) -> bool:
    hint: object = Any
    # It may be imported for type checkers alone.
    with suppress(NameError):
        hint = resolved(parameter.annotation, function)
    return any(one in (Step, AsyncStep) for one in (hint, *get_args(hint))) or (parameter.name, hint) == ("step", Any)
