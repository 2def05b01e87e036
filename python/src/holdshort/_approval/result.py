"""A result as it is stored, so that a repeat gets it with its types. What JSON lacks is an object with one key."""

from __future__ import annotations

import re
from base64 import b64decode, b64encode
from collections.abc import Callable
from contextlib import suppress
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from enum import Enum
from pathlib import Path
from typing import Any
from uuid import UUID

from .._json import Json, JsonError, to_native
from .._typed import MisfitError, identical, shown, validate
from .._typed.shown import DEEPEST, fields_of, items_of

_AS_TEXT: dict[str, tuple[type, Callable[[Any], str], Callable[[str], object]]] = {
    "$Number": (float, repr, float),
    "$Decimal": (Decimal, str, Decimal),
    "$Datetime": (datetime, datetime.isoformat, datetime.fromisoformat),
    "$Day": (date, date.isoformat, date.fromisoformat),
    "$Time": (time, time.isoformat, time.fromisoformat),
    "$Microseconds": (
        timedelta,
        lambda span: str(span // timedelta.resolution),
        lambda text: timedelta(microseconds=int(text)),
    ),
    "$UUID": (UUID, str, UUID),
    "$Path": (type(Path()), str, Path),
    "$Bytes": (bytes, lambda data: b64encode(data).decode(), b64decode),
}
_AS_LIST: dict[str, type] = {"$Tuple": tuple, "$Set": set, "$FrozenSet": frozenset, "$Map": dict}
_TAG = re.compile(r"\$[A-Z]")


def unstored(what: str) -> Json:
    return {"$Unstored": what}


def stored(value: object, depth: int = 0) -> Json:
    """It marks what it cannot keep, since the function has run and that must be recorded."""
    if depth > DEEPEST // 3:
        raise RecursionError
    kind = type(value)
    # JSON would make an integer of a whole float.
    if kind in (type(None), bool, int, str) or (type(value) is float and value % 1 > 0):
        return shown(value)
    for tag, (own, write, _) in _AS_TEXT.items():
        if kind is own:
            return {tag: write(value)}
    if type(value) is list:
        return [stored(item, depth + 1) for item in value]
    if type(value) is dict:
        if all(type(key) is str and not _TAG.match(key) for key in value):
            return {key: stored(item, depth + 1) for key, item in value.items()}
        return {"$Map": stored([list(pair) for pair in value.items()], depth)}
    for tag, own in _AS_LIST.items():
        if kind is own and isinstance(value, tuple | set | frozenset):
            items = [stored(item, depth + 1) for item in value]
            return {tag: items if kind is tuple else sorted(items, key=repr)}
    with suppress(JsonError):
        if not fields_of(value, hidden=True) and not hasattr(value, "get_secret_value"):
            return {"$Instance": [kind.__name__, stored(_contents(value), depth + 1)]}
    return unstored(f"An instance of {kind.__name__}")


def _contents(value: object) -> object:
    if isinstance(value, Enum):
        return value.value
    fields = dict(value) if isinstance(value, dict) else fields_of(value)
    if fields is None:
        return items_of(value) or shown(value)
    return fields["root"] if getattr(value, "__pydantic_root_model__", False) else fields


def result_from(kept: Json, annotation: object) -> object:
    """Only the function's own annotation says which classes to make: a stored name is compared, never looked up."""
    instances: list[str] = []

    def read(part: Json) -> object:
        if isinstance(part, list):
            return [read(item) for item in part]
        if not isinstance(part, dict):
            return to_native(part)
        if len(part) == 1:
            [(tag, held)] = part.items()
            if tag == "$Unstored":
                raise TypeError(f"{held} cannot be stored")
            if tag == "$Instance" and isinstance(held, list):
                instances.append(str(held[0]))
                return read(held[1])
            if tag in _AS_TEXT:
                return _AS_TEXT[tag][2](str(held))
            if tag in _AS_LIST:
                return _AS_LIST[tag](read(held))
        return {key: read(item) for key, item in part.items()}

    value = read(kept)
    if not instances:
        return value
    with suppress(MisfitError):
        value = validate(annotation, value)
        if identical(stored(value), kept):
            return value
    raise TypeError(f"Its return annotation does not give the same {instances[0]} again")
