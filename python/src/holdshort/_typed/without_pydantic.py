"""Schemas and validation for the standard library's types. Any other class takes only its own instances."""

import dataclasses
from collections import abc
from collections.abc import Callable, Mapping
from contextlib import suppress
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from enum import Enum
from pathlib import Path
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict
from uuid import UUID

from .._json import Json, JsonObject
from .shown import DATETIME, MisfitError, child, identical, items_of, number_in, shown

_TYPES: dict[object, str] = {str: "string", int: "integer", bool: "boolean", NoneType: "null"}
_FROM_NUMBER: dict[object, Callable[[Decimal], object]] = {
    int: int,
    float: float,
    Decimal: Decimal,
    timedelta: lambda seconds: timedelta(microseconds=int(seconds.scaleb(6))),
}
# Python 3.10 does not read the Z.
_FROM_TEXT: dict[object, Callable[[str], object]] = {
    datetime: lambda text: datetime.fromisoformat(text.replace("Z", "+00:00")),
    date: date.fromisoformat,
    time: lambda text: time.fromisoformat(text.replace("Z", "+00:00")),
    UUID: UUID,
    Path: Path,
}
# JSON Schema's formats for times insist on a time zone, which Python's own values may lack.
_FORMATS: dict[object, str] = {date: "date", UUID: "uuid"}
_LISTS: dict[object, Callable[[list[object]], object]] = {
    **dict.fromkeys([list, abc.Sequence, abc.Collection, abc.Iterable], list),
    **dict.fromkeys([set, abc.Set], set),
    frozenset: frozenset,
    tuple: tuple,
}


def _parts(annotation: object) -> tuple[object, tuple[object, ...]]:
    origin, args = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        return _parts(args[0])
    if hasattr(annotation, "__supertype__"):
        return _parts(annotation.__supertype__)
    if isinstance(annotation, type) and not origin and issubclass(annotation, Enum):
        return Literal, tuple(annotation)
    return (Union if origin is UnionType else origin or annotation or NoneType), args


def _fields(kind: object) -> tuple[dict[str, object], list[str]] | None:
    """A dataclass's or a TypedDict's annotations, and which are required."""
    if is_typeddict(kind):
        return get_type_hints(kind), sorted(getattr(kind, "__required_keys__", ()))
    if not (isinstance(kind, type) and dataclasses.is_dataclass(kind)):
        return None
    hints, fields = get_type_hints(kind), [one for one in dataclasses.fields(kind) if one.init]
    required = [one.name for one in fields if one.default is one.default_factory is dataclasses.MISSING]
    return {one.name: hints[one.name] for one in fields}, required


def _is_fixed(kind: object, args: tuple[object, ...]) -> bool:
    return kind is tuple and bool(args) and args[-1] is not ...


def _schema(annotation: object, above: tuple[object, ...] = ()) -> JsonObject:
    kind, args = _parts(annotation)
    if kind is Literal:
        return {"enum": shown(args)}
    if kind is Union:
        return {"anyOf": [_schema(one, above) for one in args]}
    if kind in _TYPES or kind in _FROM_NUMBER:
        return {"type": _TYPES.get(kind, "number")}
    if kind is datetime:
        return {**DATETIME}
    if kind in _FROM_TEXT:
        return {"type": "string", "format": _FORMATS[kind]} if kind in _FORMATS else {"type": "string"}
    if _is_fixed(kind, args):
        items: list[Json] = [_schema(one, above) for one in args]
        return {"type": "array", "prefixItems": items, "minItems": len(args), "maxItems": len(args)}
    if kind in _LISTS:
        return {"type": "array", "items": _schema(args[0], above) if args else {}}
    if kind in (dict, abc.Mapping):
        return {"type": "object", "additionalProperties": _schema(args[1], above) if args else True}
    if kind not in above and (fields := _fields(kind)):
        properties: JsonObject = {name: _schema(one, (*above, kind)) for name, one in fields[0].items()}
        return {"type": "object", "properties": properties, "required": [*fields[1]]}
    return {}


def schemas(annotations: Mapping[str, object]) -> tuple[JsonObject, JsonObject]:
    return {name: _schema(annotation) for name, annotation in annotations.items()}, {}


def validate(annotation: object, value: object, path: str) -> object:
    kind, args = _parts(annotation)
    if kind is Literal:
        for one in args:
            if one is value or identical(shown(one), value):
                return one
        raise MisfitError(path, f"must be one of {shown(args)}")
    if kind is Union:
        if type(value) in args:
            return value
        faults = []
        for one in args:
            try:
                return validate(one, value, path)
            except MisfitError as fault:
                faults.append(fault)
        raise faults[0]
    if kind in _LISTS and (items := items_of(value)) is not None:
        types = args if _is_fixed(kind, args) else (args or (Any,))[:1] * len(items)
        if len(types) != len(items):
            raise MisfitError(path, f"must have {len(types)} items")
        return _LISTS[kind]([validate(types[at], item, child(path, at)) for at, item in enumerate(items)])
    if kind in (dict, abc.Mapping) and isinstance(value, Mapping):
        keys, values = args or (Any, Any)
        return {_key(keys, key, path): validate(values, one, child(path, key)) for key, one in value.items()}
    if isinstance(value, dict) and callable(kind) and (fields := _fields(kind)):
        members = {key: validate(fields[0].get(key, Any), one, child(path, key)) for key, one in value.items()}
        if missing := [name for name in fields[1] if name not in value]:
            raise MisfitError(child(path, missing[0]), "is missing")
        try:
            return kind(**members)
        except (TypeError, ValueError) as error:
            raise MisfitError(path, f"is refused: {error}") from error
    if kind is Any or not isinstance(kind, type) or getattr(kind, "_is_protocol", False) or type(value) is kind:
        return value
    with suppress(ValueError, OverflowError):
        if kind in _FROM_NUMBER and (number := number_in(value)) is not None:
            return _FROM_NUMBER[kind](number)
        if kind in _FROM_TEXT and isinstance(value, str):
            return _FROM_TEXT[kind](value)
    if kind is not int and not is_typeddict(kind) and isinstance(value, kind):
        return value
    raise MisfitError(path, f"must be a valid {kind.__name__}")


def _key(annotation: object, key: object, path: str) -> object:
    is_digits = annotation is int and isinstance(key, str) and key.removeprefix("-").isdecimal()
    return validate(annotation, int(str(key)) if is_digits else key, child(path, key))
