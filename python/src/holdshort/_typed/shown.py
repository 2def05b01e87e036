"""The JSON copy of a value that people see."""

import dataclasses
import sys
from collections import deque
from collections.abc import Mapping, Set
from datetime import timedelta
from decimal import Decimal

from .._json import Json, JsonError, to_json

BYTES = "hex:"
# JSON Schema's format insists on a time zone. With no rule at all, Pydantic reads 20270102 as seconds since 1970.
DATETIME: dict[str, Json] = {"type": "string", "pattern": r"^\d{4}-\d\d-\d\d", "examples": ["2026-03-04T09:30:00"]}
# Leaves room under the server's limit for the request around a value.
DEEPEST = 150
# The modules of URLs, addresses and secrets. A secret's text is asterisks.
_WRITTEN_AS_TEXT = {"pydantic.networks", "pydantic.types", "ipaddress"}


class MisfitError(ValueError):
    """A type cannot hold a value. The message names the path."""

    def __init__(self, path: str, fault: str) -> None:
        super().__init__(f"{path or 'the value'} {fault}")
        self.path = path
        self.fault = fault


def child(path: str, key: object) -> str:
    return f"{path}/{str(key).replace('~', '~0').replace('/', '~1')}"


def is_model(value: object) -> bool:
    # A program that has not imported Pydantic has no models, and need not pay for the import.
    return "pydantic" in sys.modules and isinstance(value, sys.modules["pydantic"].BaseModel)


def fields_of(value: object, *, hidden: bool = False) -> dict[str, object] | None:
    """What a model or a dataclass is made from, by the fields' own names. `hidden` gives those that it excludes."""
    if is_model(value):
        from .with_pydantic import model_fields

        return model_fields(value, hidden=hidden)
    if dataclasses.is_dataclass(value) and not isinstance(value, type):
        return {} if hidden else {one.name: getattr(value, one.name) for one in dataclasses.fields(value) if one.init}
    return None


def members_of(value: object) -> Mapping[object, object] | None:
    if isinstance(value, Mapping):
        return value
    fields = fields_of(value)
    return None if fields is None else dict(fields.items())


def items_of(value: object) -> list[object] | None:
    if isinstance(value, Set):
        # A set's own order differs between processes, and each must send the same call.
        return sorted(value, key=lambda item: repr(shown(item)))
    return list(value) if isinstance(value, list | tuple | deque) else None


def shown_key(key: object, path: str) -> str:
    copy = shown(key, path)
    if isinstance(copy, list | dict):
        raise JsonError("has a key that JSON cannot hold", path)
    return str(copy)


def shown(value: object, path: str = "") -> Json:
    """A copy that shares nothing with the value. It raises JsonError, with the path, on what JSON would lose."""
    if path.count("/") > DEEPEST:
        raise JsonError(f"nests more than {DEEPEST} levels deep, or contains itself", "/".join(path.split("/")[:3]))
    if isinstance(value, timedelta):
        return Decimal(value // timedelta.resolution).scaleb(-6).normalize()
    if isinstance(value, bytes | bytearray):
        return BYTES + value.hex()
    if is_model(value) and getattr(value, "__pydantic_root_model__", False):
        return shown(vars(value)["root"], path)
    if (items := items_of(value)) is not None:
        return [shown(item, child(path, place)) for place, item in enumerate(items)]
    if (members := members_of(value)) is not None:
        copy = {shown_key(key, path): shown(member, child(path, key)) for key, member in members.items()}
        if len(copy) < len(members):
            raise JsonError("has two keys that are the same as text", path)
        return copy
    if type(value).__module__ in _WRITTEN_AS_TEXT:
        return str(value)
    try:
        return to_json(value)
    except JsonError as error:
        raise JsonError(error.fault, path + error.path) from None


def number_in(value: object) -> Decimal | None:
    """A float stands for the digits that it prints as."""
    is_number = isinstance(value, int | float | Decimal) and not isinstance(value, bool)
    return Decimal(str(value)) if is_number else None


def identical(one: object, other: object) -> bool:
    """Whether two are the same JSON. To Python, True is 1 and 0.1 is not Decimal("0.1")."""
    if isinstance(one, dict) and isinstance(other, dict):
        return one.keys() == other.keys() and all(identical(one[key], other[key]) for key in one)
    if isinstance(one, list) and isinstance(other, list):
        return len(one) == len(other) and all(map(identical, one, other))
    numbers = number_in(one), number_in(other)
    return one == other if numbers == (None, None) else numbers[0] == numbers[1]
