"""What a Python driver is given. `harness.ts` says what each part means."""

import threading
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime, timezone
from decimal import Decimal
from typing import Any

CHECK = "check"
USAGE = {"input_tokens": 70, "output_tokens": 30, "total_tokens": 100}

# Python's nearest to each of the harness's values. A dict is JSON already, so a Decimal stands in for the Map.
VALUES: dict[str, Callable[[], object]] = {
    "text": lambda: "found",
    "a long integer": lambda: {"value": 9007199254740993},
    "a date": lambda: {"value": datetime(2026, 3, 4, 9, 30, tzinfo=timezone.utc)},
    "a Set": lambda: {"value": {"a"}},
    "a Map": lambda: {"value": {"a": Decimal("1.10")}},
    "bytes": lambda: {"value": bytes([0, 255, 7])},
}


class WorldError(Exception):
    """What the world threw, such as `check` for a card that has expired."""


def _comparable(results: Sequence[object]) -> list[str | None]:
    """A `repr` shows types, so that a value which has lost one differs."""
    return [one if one is None or isinstance(one, str) else repr(one) for one in results]


@dataclass
class World:
    """The story's own world. Each call blocks for a moment, and may be made from any thread or event loop."""

    ask: Callable[..., Any]

    def run(self, tool: str, args: Mapping[str, object]) -> object:
        result = self.ask("run", tool, dict(args))
        return result if tool == "refund" else VALUES[str(args["what"])]()

    def check(self, card: str) -> None:
        self.ask("check", card)

    def finish(self, results: Sequence[object]) -> None:
        self.ask("finish", _comparable(results))

    def spend(self) -> dict[str, int]:
        self.ask("spend")
        return dict(USAGE)


@dataclass
class Job:
    ask: Callable[..., Any]
    id: str
    # Each turn is CHECK, or a list of {"tool": …, "args": …}.
    plan: list[Any]
    state: dict[str, str]
    pipeline: str | None = None
    budget: Any = None
    # None where the program is to run on the framework alone. A client must not retry what fails there.
    url: str | None = None
    most_turns: int | None = None
    stalled_after_ms: int | None = None
    died: threading.Event = field(default_factory=threading.Event)

    @property
    def world(self) -> World:
        return World(self.ask)

    def next_calls(self, results: Sequence[object], card: str | None = None) -> list[dict[str, Any]] | None:
        """A planned model's next calls, each with `tool`, `args` and a new `id`. It checks and finishes as need be."""
        calls: list[dict[str, Any]] | None = self.ask("nextCalls", _comparable(results), card or self.state["card"])
        return calls

    def settle(self) -> None:
        """Lets the story go on while this process stays alive, as one does that waits for a person."""
        self.ask("settle")
