"""Python's values as JSON that people can read and edit. docs/python/langgraph.md lists the forms."""

import math
import re
from base64 import b64encode
from collections import deque
from collections.abc import Collection, Iterable, Sized
from dataclasses import fields, is_dataclass
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from enum import Enum
from itertools import islice
from uuid import UUID
from zoneinfo import ZoneInfo

from langchain_core.messages import BaseMessage
from langgraph.types import Send
from pydantic import BaseModel

from .._json import Json, JsonObject
from ._classes import CLASS, WRAPPERS, is_storable, name_of

_TAG = re.compile(r"\$[A-Z]")
_INDEX = re.compile(r"0|[1-9][0-9]{0,9}")
_COLLECTIONS = {tuple: "$Tuple", set: "$Set", frozenset: "$FrozenSet", deque: "$Deque"}


class UnstorableValueError(TypeError):
    """The graph has a value that Holdshort could not give back as it is."""

    def __init__(self, path: str, why: str) -> None:
        super().__init__(f"Holdshort cannot store {path}: {why}")
        self.path = path


def below(path: str, key: object) -> str:
    return f"{path}/{str(key).replace('~', '~0').replace('/', '~1')}"


def tag_of(value: Json) -> str | None:
    if not isinstance(value, dict) or len(value) != 1:
        return None
    [key] = value
    return key if _TAG.match(key) else None


class Encoder:
    """Notes the classes that it writes, and each object whose change would change what it wrote."""

    def __init__(self, classes: set[str]) -> None:
        self.classes = classes
        self.containers: list[Sized] = []
        self.instances: list[object] = []
        self.messages: list[BaseMessage] = []
        self._above: set[int] = set()

    def encode(self, value: object, path: str) -> Json:
        if value is None or (isinstance(value, (str, int)) and not isinstance(value, Enum)):
            return value
        if isinstance(value, float) and not isinstance(value, Enum):
            return float(value) if math.isfinite(value) else {"$Number": str(Decimal(value))}
        if id(value) in self._above:
            raise UnstorableValueError(path, "it refers back to an object that contains it")
        self._above.add(id(value))
        if isinstance(value, (list, dict, set, deque)):
            self.containers.append(value)
        try:
            return self._compound(value, path)
        finally:
            self._above.discard(id(value))

    def _compound(self, value: object, path: str) -> Json:
        if isinstance(value, list):
            return self._items(value, path)
        if isinstance(value, dict):
            if is_plain(value):
                return self._fields(value.items(), path)
            tag = "$Object" if _has_text_keys(value) else "$Map"
            return {tag: [self._items(pair, below(path, pair[0])) for pair in value.items()]}
        if isinstance(value, (tuple, set, frozenset, deque)) and type(value) in _COLLECTIONS:
            if isinstance(value, deque) and value.maxlen is not None:
                raise UnstorableValueError(path, "a deque would lose its maxlen")
            items = self._items(value, path)
            # Each process has its own order for a set.
            return {
                _COLLECTIONS[type(value)]: sorted(items, key=repr) if isinstance(value, (set, frozenset)) else items
            }
        if is_storable(type(value)):
            name = name_of(type(value))
            self.classes.add(name)
            return {**self._instance(value, path), CLASS: name}
        return _tagged(value, path)

    def _items(self, items: Iterable[object], path: str) -> list[Json]:
        return [self.encode(item, f"{path}/{place}") for place, item in enumerate(items)]

    def _fields(self, pairs: Iterable[tuple[str, object]], path: str) -> JsonObject:
        return {key: self.encode(part, below(path, key)) for key, part in pairs}

    def _instance(self, value: object, path: str) -> JsonObject:
        if isinstance(value, WRAPPERS):
            return {"value": self.encode(value.value if isinstance(value, Enum) else str(value), path)}
        if isinstance(value, BaseMessage):
            self.messages.append(value)
        else:
            self.instances += (value, getattr(value, "__dict__", ()))
        if isinstance(value, Send):
            return self._fields([("node", value.node), ("args", value.arg)], path)
        if isinstance(value, tuple):
            return self._fields(zip(getattr(value, "_fields", ()), value, strict=True), path)
        if is_dataclass(value):
            pairs = [(field.name, getattr(value, field.name)) for field in fields(value) if hasattr(value, field.name)]
            return self._fields(pairs, path)
        assert isinstance(value, BaseModel)
        if value.model_extra is not None:
            self.containers.append(value.model_extra)
        own = {key: part for key, part in vars(value).items() if key in type(value).model_fields}
        own |= value.model_extra or {}
        if not isinstance(value, BaseMessage):
            return self._fields(own.items(), path)
        said = {"type": value.type} | {key: part for key, part in own.items() if not _is_blank(value, key, part)}
        return self._fields(said.items(), path)


def is_plain(fields: dict[str, Json]) -> bool:
    """Whether a dict is stored as an object with the same keys."""
    return _has_text_keys(fields) and CLASS not in fields and not tag_of(fields) and _keeps_its_order(fields)


def _has_text_keys(keys: Iterable[object]) -> bool:
    return set(map(type, keys)) <= {str}


def _keeps_its_order(keys: Collection[str]) -> bool:
    """The server's objects put keys that are whole numbers first, in rising order."""
    numbers = sorted(filter(_INDEX.fullmatch, filter(str.isdigit, keys)), key=int)
    return numbers == list(islice(keys, len(numbers)))


def _is_blank(message: BaseMessage, key: str, part: object) -> bool:
    """Most of a message's fields are empty, and would bury what it says."""
    field = type(message).model_fields.get(key)
    if field is None or not (part is None or (type(part) in (list, dict) and not part)):
        return False
    return field.default_factory is type(part) or bool(field.default == part)


def _tagged(value: object, path: str) -> Json:
    if isinstance(value, datetime):
        zone = f"[{value.tzinfo.key}]" if isinstance(value.tzinfo, ZoneInfo) else ""
        return {"$Date": value.isoformat() + zone}
    if isinstance(value, (date, time)):
        return {"$Day" if isinstance(value, date) else "$Time": value.isoformat()}
    if isinstance(value, timedelta):
        return {"$Seconds": str(Decimal(value // timedelta(microseconds=1)) / 1_000_000)}
    if isinstance(value, (Decimal, UUID)):
        return {"$Decimal" if isinstance(value, Decimal) else "$UUID": str(value)}
    if isinstance(value, bytes):
        return {"$Bytes": b64encode(value).decode()}
    raise UnstorableValueError(path, f"it has no form for a {type(value).__qualname__}")
