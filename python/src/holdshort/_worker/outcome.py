"""Runs a stage's code once, and says how it went."""

from __future__ import annotations

import sys
import traceback
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import reduce
from typing import cast

from .. import types
from .._json import JsonError, JsonObject
from .._typed import MisfitError, shown
from .._typed.shown import child, shown_key
from .attempt import Attempt, NonRetryableError
from .stage import Stage

_LONGEST_TEXT = 20_000
_MOST_ERRORS = 50


@dataclass
class Outcome:
    output: JsonObject | None = None
    error: types.StepErrorInput | None = None
    retryable: bool = False
    timed_out: bool = False


async def run_checked(
    stage: Stage, attempt: Attempt, step: object, settle: Callable[[object], Awaitable[object]]
) -> Outcome:
    try:
        _refuse_masks(attempt.lease)
        try:
            call = stage.call(attempt.lease["session"]["payload"], step)
        except MisfitError as misfit:
            return Outcome(error=_invalid("input", misfit))
        return _checked(stage, await settle(call()))
    # Not even sys.exit() in one stage may end the others.
    except BaseException as error:
        # On the event loop's thread, this is the user's Ctrl-C and no fault of the stage.
        if isinstance(error, KeyboardInterrupt) and stage.is_async:
            raise
        return failure_from(error, stage, attempt)
    finally:
        # A stage that was left behind may have spent more since.
        if attempt.is_reported:
            await attempt.report_usage()


def _refuse_masks(lease: types.Lease) -> None:
    """With a key that is not an agent's, a stage would act on a mask in place of the secret."""
    if lease["payload_tag"].endswith(".masked") and "[masked:" in repr(
        [lease["session"]["payload"], lease["effects"], lease["answers"]]
    ):
        raise NonRetryableError("A value is masked for the worker's key: use an agent's key")


def _checked(stage: Stage, returned: object) -> Outcome:
    try:
        output = stage.output.written(returned)
        # The defaults of keys that a dict leaves out would overwrite the payload's, and a person's edits with them.
        left_out = output.keys() - {shown_key(key, "") for key in returned} if isinstance(returned, Mapping) else ()
        return Outcome({key: output[key] for key in output if key not in left_out})
    except MisfitError as misfit:
        evidence = None
        with suppress(JsonError):
            evidence = shown(returned)
        kept: JsonObject = evidence if isinstance(evidence, dict) else {"returned": evidence}
        return Outcome(kept, _invalid("output", misfit), retryable=True)
    except JsonError as error:
        message = f"Its output could not be recorded: {error}"
        return Outcome(
            error={"type": "Unrecordable", "message": message, "errors": [{"path": error.path, "message": error.fault}]}
        )


def _invalid(side: str, misfit: MisfitError) -> types.StepErrorInput:
    errors: list[types.FieldError] = [{"path": misfit.path, "message": misfit.fault}]
    return {"type": f"Invalid{side.title()}", "message": f"Its {side} breaks the contract: {misfit}", "errors": errors}


def failure_from(thrown: BaseException, stage: Stage, attempt: Attempt) -> Outcome:
    kind = type(thrown).__name__
    stack = "".join(traceback.format_exception(thrown))
    error: types.StepErrorInput = {
        "type": kind,
        "message": (str(thrown) or kind)[:_LONGEST_TEXT],
        "stack": stack[-_LONGEST_TEXT:],
    }
    if errors := _faults_in_output(thrown, stage):
        error["errors"] = errors
    # A failure of the outside world is no fault that a test could show, so the step says where it was one.
    if effect := next((name for raised, name in attempt.effect_errors if raised is thrown), None):
        error = cast("types.StepErrorInput", {**error, "effect": effect})
    return Outcome(error=error, retryable=not isinstance(thrown, NonRetryableError))


def _faults_in_output(thrown: BaseException, stage: Stage) -> list[types.FieldError]:
    """A model refuses its fields as the stage makes it, before there is anything to return."""
    if "pydantic" not in sys.modules:
        return []
    from pydantic import ValidationError

    if not (isinstance(thrown, ValidationError) and thrown.title == getattr(stage.output.annotation, "__name__", None)):
        return []
    faults = thrown.errors()[:_MOST_ERRORS]
    return [{"path": reduce(child, one["loc"], "/payload"), "message": f"is refused: {one['msg']}"} for one in faults]
