"""Stored JSON as Python's values again. People may have edited it, so it can only choose among known classes."""

from base64 import b64decode
from collections import deque
from collections.abc import Callable, Container
from dataclasses import fields, is_dataclass
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from enum import Enum
from typing import Final, Literal
from uuid import UUID
from zoneinfo import ZoneInfo

from langchain_core.messages import BaseMessage, convert_to_messages
from langgraph.types import Send
from pydantic import BaseModel, RootModel, ValidationError

from .._json import Json, JsonObject, to_native
from ._changes import is_same
from ._classes import CLASS, MESSAGES, WRAPPERS, loaded_class
from ._encoding import below, tag_of


class _Unedited(Enum):
    ONE = 1


UNEDITED: Final = _Unedited.ONE
Before = Json | Literal[_Unedited.ONE]


class UnreadableValueError(ValueError):
    """A stored value does not fit its type, or names a class that it may not. An edit of `path` mends it."""

    def __init__(self, path: str, why: str) -> None:
        super().__init__(f"The graph cannot take {path}: {why}")
        self.path = path


def _datetime(text: str) -> datetime:
    moment, _, zone = text.removesuffix("]").partition("[")
    parsed = datetime.fromisoformat(moment.replace("Z", "+00:00"))
    if not zone:
        return parsed
    return parsed.astimezone(ZoneInfo(zone)) if parsed.tzinfo else parsed.replace(tzinfo=ZoneInfo(zone))


_FROM_TEXT: dict[str, Callable[[str], object]] = {
    "$Number": float,
    "$Decimal": Decimal,
    "$UUID": UUID,
    "$Date": _datetime,
    "$Day": date.fromisoformat,
    "$Time": time.fromisoformat,
    "$Seconds": lambda text: timedelta(microseconds=int(Decimal(text) * 1_000_000)),
    "$Bytes": lambda text: b64decode(text, validate=True),
}
_FROM_ITEMS: dict[str, Callable[[list[object]], object]] = {
    "$Tuple": tuple,
    "$Set": set,
    "$FrozenSet": frozenset,
    "$Deque": deque,
}


def decode(value: Json, path: str, before: Before = UNEDITED, classes: Container[str] | None = None) -> object:
    """`before` is what a person has made `value` from. Only what no person can edit may go without `classes`."""
    if before is not UNEDITED:
        if is_same(value, before):
            before = UNEDITED
        else:
            value = _with_type_of(before, value)
    if isinstance(value, list):
        return [
            decode(item, f"{path}/{place}", _item_before(before, place, item), classes)
            for place, item in enumerate(value)
        ]
    if not isinstance(value, dict):
        # Where there is no type to go by, a person's number keeps the digits that a float would lose.
        is_too_long = before is None and isinstance(value, Decimal) and Decimal(repr(float(value))) != value
        return value if is_too_long else to_native(value)
    tag = tag_of(value)
    try:
        if tag in _FROM_TEXT:
            return _FROM_TEXT[tag](str(value[tag]))
        if tag in _FROM_ITEMS or tag in ("$Map", "$Object"):
            items = decode(value[tag], below(path, tag), _part(before, tag), classes)
            if not isinstance(items, list):
                raise TypeError("it must be a list")
            return _FROM_ITEMS[tag](items) if tag in _FROM_ITEMS else dict(items)
        cls = _class_named(value[CLASS], classes) if CLASS in value else None
        parts = {
            key: decode(part, below(path, key), _part(before, key), classes)
            for key, part in value.items()
            if key != CLASS
        }
        if cls is None:
            return convert_to_messages([parts])[0] if _is_new_message(value, before) else parts
        return _instance(cls, parts, None if before is UNEDITED else _unchanged(value, before))
    except UnreadableValueError:
        raise
    except ValidationError as error:
        first = error.errors()[0]
        raise UnreadableValueError(path + "".join(below("", key) for key in first["loc"]), first["msg"]) from error
    except Exception as error:
        why = f"{value[tag]!r} is no {tag[1:]}" if tag in _FROM_TEXT else str(error)
        raise UnreadableValueError(path, why) from error


def _part(before: Before, key: str) -> Before:
    return before if before is UNEDITED else before.get(key) if isinstance(before, dict) else None


def _item_before(before: Before, place: int, item: Json) -> Before:
    """An item that has only moved is unedited, and one that is added takes the type of the last."""
    if before is UNEDITED:
        return before
    if not isinstance(before, list) or not before:
        return None
    usual = before[min(place, len(before) - 1)]
    return before[before.index(item)] if item != usual and item in before else usual


def _with_type_of(before: Json, value: Json) -> Json:
    """A person who types 100 over a Decimal means a Decimal."""
    if isinstance(before, (float, Decimal)) and type(value) is int:
        return float(value)
    if value is None or not isinstance(before, dict) or tag_of(value) or (isinstance(value, dict) and CLASS in value):
        return value
    if tag := tag_of(before):
        return value if tag in ("$Map", "$Object") else {tag: value}
    if CLASS not in before or _is_new_message(value, before):
        return value
    return {**(value if isinstance(value, dict) else {"value": value}), CLASS: before[CLASS]}


def _is_new_message(value: Json, before: Before) -> bool:
    was_message = isinstance(before, dict) and before.get(CLASS) in MESSAGES
    return was_message and isinstance(value, dict) and ("type" in value or "role" in value)


def _unchanged(value: JsonObject, before: Json) -> set[str]:
    if not isinstance(before, dict) or before.get(CLASS) != value[CLASS]:
        return set()
    return {key for key in value if key in before and is_same(value[key], before[key])}


def _class_named(name: Json, classes: Container[str] | None) -> type:
    if not isinstance(name, str) or (classes is not None and name not in classes and name not in MESSAGES):
        raise ValueError(f"{name!r} is not a class that the program has written to this thread")
    cls = loaded_class(name)
    if cls is None:
        raise ValueError(f"the class {name} is not loaded in this process, so import it first")
    return cls


def _instance(cls: type, parts: dict[str, object], unchanged: set[str] | None) -> object:
    """A class checks only an edit. What the program made, with `unchanged` None, is not put through it twice."""
    make: Callable[..., object] = cls
    if issubclass(cls, BaseModel):
        return _model(cls, parts, unchanged)
    if issubclass(cls, WRAPPERS):
        return make(parts.get("value"))
    if issubclass(cls, Send):
        return Send(str(parts["node"]), parts["args"])
    if not is_dataclass(cls):
        return make(**parts)
    derived = {field.name for field in fields(cls) if not field.init}
    if unchanged is None:
        made: object = object.__new__(cls)
    else:
        made = make(**{key: part for key, part in parts.items() if key not in derived})
    for key, part in parts.items():
        if unchanged is None or (key in unchanged) != (key in derived):
            object.__setattr__(made, key, part)
    return made


def _model(cls: type[BaseModel], parts: dict[str, object], unchanged: set[str] | None) -> BaseModel:
    if unchanged is None:
        return cls.model_construct(_fields_set=None, **parts)
    unknown = sorted(parts.keys() - cls.model_fields.keys())
    if unknown and cls.model_config.get("extra") != "allow":
        raise ValueError(f"{cls.__name__} has no field {unknown[0]!r}")
    made = cls.model_validate(parts["root"] if issubclass(cls, RootModel) else parts, by_alias=False, by_name=True)
    if not issubclass(cls, BaseMessage):
        # A validator may change what it is given, and has done so once already.
        vars(made).update({key: parts[key] for key in unchanged & cls.model_fields.keys()})
    return made
