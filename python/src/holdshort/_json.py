"""Python values as JSON, with every digit kept and nothing dropped in silence."""

from __future__ import annotations

import dataclasses
import json
import math
from collections.abc import Mapping
from datetime import date, time
from decimal import Decimal
from enum import Enum
from numbers import Integral
from pathlib import PurePath
from typing import Any, ClassVar, Literal, Protocol, TypeAlias, cast
from uuid import UUID

Json: TypeAlias = "bool | int | float | Decimal | str | list[Json] | dict[str, Json] | None"
JsonObject: TypeAlias = dict[str, Json]
Numbers: TypeAlias = Literal["native", "exact"]
"""Whether a number with a fraction or an exponent is read as a `float` or as a `Decimal`."""


class _Dataclass(Protocol):
    __dataclass_fields__: ClassVar[dict[str, dataclasses.Field[Any]]]


class _Model(Protocol):
    def model_dump(self, *, mode: str, by_alias: bool) -> object: ...


Fields: TypeAlias = Mapping[str, object] | _Dataclass | _Model
"""What is written as a JSON object: a mapping, a dataclass or a Pydantic model."""

_MOST_PLAIN_PLACES = 100


class JsonError(ValueError):
    """A value that JSON cannot hold. `path` is its JSON Pointer."""

    def __init__(self, fault: str, path: str = "") -> None:
        super().__init__(fault, path)
        self.fault = fault
        self.path = path

    def __str__(self) -> str:
        return f"{self.path or 'The value'} {self.fault}"


def to_json(value: object) -> Json:
    """A copy in JSON's own types, in which a `Decimal` stays one. Raises `JsonError`."""
    try:
        return _plain(value, set())
    except RecursionError:
        raise JsonError("nests too deeply") from None


def to_native(value: Json) -> Json:
    """What was read with exact numbers, as it would have been read without."""
    if isinstance(value, dict):
        return {key: to_native(item) for key, item in value.items()}
    if isinstance(value, list):
        return [to_native(item) for item in value]
    return _float(str(value)) if isinstance(value, Decimal) else value


def dumps(value: object) -> str:
    """Compact JSON text. Raises `JsonError`."""
    return _text(to_json(value))


def loads(text: str | bytes, numbers: Numbers = "native") -> Json:
    fraction = Decimal if numbers == "exact" else _float
    try:
        return cast("Json", json.loads(text, parse_float=fraction))
    except ValueError:
        # `int` refuses text of thousands of digits.
        return cast("Json", json.loads(text, parse_float=fraction, parse_int=lambda digits: int(Decimal(digits))))


def _float(text: str) -> float | Decimal:
    number = float(text)
    return number if math.isfinite(number) else Decimal(text)


def _text(value: Json) -> str:
    try:
        return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
    except (TypeError, ValueError):
        # The library's encoder cannot write a Decimal as a number, nor an integer of thousands of digits.
        return _spelled(value)


def _spelled(value: Json) -> str:
    if isinstance(value, dict):
        return "{" + ",".join(f"{_spelled(key)}:{_spelled(item)}" for key, item in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ",".join(map(_spelled, value)) + "]"
    if isinstance(value, Decimal | int) and not isinstance(value, bool):
        number = Decimal(value)
        return f"{number:f}" if -_MOST_PLAIN_PLACES <= int(number.as_tuple().exponent) <= 0 else str(number)
    return json.dumps(value, ensure_ascii=False)


def _plain(value: object, above: set[int]) -> Json:
    if value is None or type(value) in (str, int, bool):
        return cast("Json", value)
    if isinstance(value, Enum):
        return _plain(value.value, above)
    if isinstance(value, float | Decimal):
        if not (value.is_finite() if isinstance(value, Decimal) else math.isfinite(value)):
            raise JsonError(f"is {value}, which JSON cannot hold")
        return value if isinstance(value, Decimal) else float(value)
    if isinstance(value, str):
        return str.__str__(value)
    if id(value) in above:
        raise JsonError("contains itself")
    above.add(id(value))
    try:
        return _converted(value, above)
    finally:
        above.remove(id(value))


def _converted(value: object, above: set[int]) -> Json:
    if isinstance(value, Mapping):
        fields = {(name := _key(key)): _inside(name, item, above) for key, item in value.items()}
        if len(fields) < len(value):
            raise JsonError("has two keys that are the same as text")
        return fields
    if isinstance(value, list | tuple):
        return [_inside(index, item, above) for index, item in enumerate(value)]
    if isinstance(value, set | frozenset):
        # Sorted, so that every process writes the same set alike.
        return sorted((_plain(item, above) for item in value), key=_text)
    if isinstance(value, date | time):
        return value.isoformat()
    if isinstance(value, UUID | PurePath):
        return str(value)
    if isinstance(value, Integral):
        return int(value)
    if not isinstance(value, type):
        if dataclasses.is_dataclass(value):
            return _converted({field.name: getattr(value, field.name) for field in dataclasses.fields(value)}, above)
        if hasattr(type(value), "model_dump"):
            return _plain(_dumped(cast("_Model", value)), above)
    raise JsonError(f"is of the type {type(value).__name__}, which JSON cannot hold")


def _inside(key: str | int, item: object, above: set[int]) -> Json:
    try:
        return _plain(item, above)
    except JsonError as error:
        token = str(key).replace("~", "~0").replace("/", "~1")
        raise JsonError(error.fault, f"/{token}{error.path}") from None


def _key(key: object) -> str:
    if type(key) is str:
        return key
    if isinstance(key, str | int | Enum | UUID | date) and not isinstance(key, bool):
        return str(_plain(key, set()))
    raise JsonError(f"has a key of the type {type(key).__name__}, which JSON cannot hold")


def _dumped(model: _Model) -> object:
    try:
        return _with_numbers(
            model.model_dump(mode="json", by_alias=True), model.model_dump(mode="python", by_alias=True)
        )
    except (TypeError, ValueError) as error:
        raise JsonError(f"cannot be written as JSON: {error}") from error


def _with_numbers(written: object, held: object) -> object:
    """Pydantic's JSON, but with the numbers that it would turn into text or null."""
    if isinstance(written, dict) and isinstance(held, dict) and len(written) == len(held):
        return {key: _with_numbers(written[key], own) for key, own in zip(written, held.values(), strict=True)}
    if isinstance(written, list) and isinstance(held, list | tuple) and len(written) == len(held):
        return list(map(_with_numbers, written, held))
    if isinstance(held, Decimal) and written == str(held):
        return held
    # These it would lose, so they are left to be refused.
    is_secret = hasattr(held, "get_secret_value") and written == str(held)
    return held if is_secret or (isinstance(held, float) and written is None) else written
