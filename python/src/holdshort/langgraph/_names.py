"""LangGraph's own names, and ours."""

from typing import Final

TASKS: Final = "__pregel_tasks"
ERROR: Final = "__error__"
INTERRUPT: Final = "__interrupt__"
RESUME: Final = "__resume__"
RETURN: Final = "__return__"
NO_WRITES: Final = "__no_writes__"

RESULT: Final = "__holdshort_result__"
"""The channel that keeps an approved tool's result until its node has finished."""
CLASSES: Final = "holdshort_classes"
"""In a checkpoint's record, which people cannot edit: the classes that the program has written."""

# In a config's `configurable`. The prefix keeps them out of metadata.
RUN: Final = "__holdshort_run"
TURN: Final = "__holdshort_turn"
STAND_IN: Final = "__holdshort_stand_in"


def levels_of(ns: str) -> list[tuple[str, str]]:
    """The nodes that a namespace lies inside, each with its task's id, the innermost last."""
    return [(node, task) for node, _, task in (level.rpartition(":") for level in ns.split("|")) if node]
