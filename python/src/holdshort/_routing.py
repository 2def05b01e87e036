"""Whom a question's review goes to."""

from datetime import datetime
from typing import Literal, TypeAlias, TypedDict, cast

from ._errors import refuse_unknown
from ._json import JsonObject, to_json

Priority: TypeAlias = Literal["urgent", "high", "normal", "low"]


class Addressee(TypedDict, total=False):
    team: str | None
    reserved: bool | None
    """Only the members of `team` may decide it."""
    assigned_to: str | None
    priority: Priority | None
    escalate_to: str | None
    """The team that gets it once it is overdue."""


class Routing(Addressee, total=False):
    due_at: datetime | str | None
    """When its review is overdue. It needs a time zone."""


def routing_fields(owner: str, given: Addressee, known: type = Routing) -> JsonObject:
    refuse_unknown(owner, given, known)
    return cast("JsonObject", to_json({name: value for name, value in given.items() if value is not None}))
