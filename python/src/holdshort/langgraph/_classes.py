"""The classes that a stored value may name. A name is looked up among those that are loaded, and never imported."""

import sys
from collections.abc import Iterator
from dataclasses import is_dataclass
from enum import Enum
from pathlib import PurePath
from weakref import WeakValueDictionary

from langchain_core import messages
from langgraph.types import Send
from pydantic import AnyUrl, BaseModel

CLASS = "$class"

MESSAGES: dict[str, type[messages.BaseMessage]] = {
    name: getattr(messages, name)
    for kind in ("AI", "Human", "System", "Tool", "Chat", "Function")
    for name in (f"{kind}Message", f"{kind}MessageChunk")
} | {"RemoveMessage": messages.RemoveMessage}

# Each is made from one value, which is stored as `value`.
WRAPPERS = (Enum, AnyUrl, PurePath)

_written: WeakValueDictionary[str, type] = WeakValueDictionary()


def is_storable(cls: type) -> bool:
    is_named_tuple = issubclass(cls, tuple) and hasattr(cls, "_fields")
    return issubclass(cls, (BaseModel, Send, *WRAPPERS)) or is_dataclass(cls) or is_named_tuple


def _full_name(cls: type) -> str:
    return f"{cls.__module__}.{cls.__qualname__}"


def name_of(cls: type) -> str:
    if MESSAGES.get(cls.__name__) is cls:
        return cls.__name__
    name = _full_name(cls)
    _written[name] = cls
    return name


def loaded_class(name: str) -> type | None:
    module, _, own = name.rpartition(".")
    # Not getattr, since a module's __getattr__ may import.
    found = MESSAGES.get(name) or getattr(sys.modules.get(module), "__dict__", {}).get(own) or _written.get(name)
    if not isinstance(found, type):
        # It is nested in a class or a function, or is generic.
        found = next((cls for cls in _every_class() if cls.__qualname__ in name and _full_name(cls) == name), None)
        if found:
            _written[name] = found
    return found if found and is_storable(found) else None


def _every_class() -> Iterator[type]:
    due: list[type] = [object]
    seen: set[int] = set()
    while due:
        cls = due.pop()
        if id(cls) not in seen:
            seen.add(id(cls))
            yield cls
            due += type.__subclasses__(cls)
