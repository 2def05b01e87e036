"""What has changed in a channel since it was saved, found without running bytecode for each item that has not."""

from bisect import bisect_right
from collections.abc import Callable, Iterable
from copy import copy
from dataclasses import dataclass, field
from gc import get_referents
from itertools import chain, compress, filterfalse
from operator import indexOf, is_not, itemgetter, ne
from typing import Generic, TypeVar

from .._json import Json, JsonObject
from ._encoding import Encoder, below, is_plain

T = TypeVar("T")

_END = (object(),)


def first_difference(one: list[object] | list[Json], other: list[object] | list[Json]) -> int:
    """By identity, since 1 == 1.0 == True."""
    # Most often there is none, and looking takes half as long without counting.
    if not any(map(is_not, one, other)):
        return min(len(one), len(other))
    return indexOf(map(is_not, one, other), True)


@dataclass
class _Watch(Generic[T]):
    """Some of the objects inside a value's items, with what `look` saw of them when they were encoded."""

    look: Callable[[list[T]], list[object]]
    first_change: Callable[[list[object], list[object]], int]
    objects: list[T] = field(default_factory=list)
    seen: list[object] = field(default_factory=list)
    # Where each item begins in those two, and where the last one ends.
    starts: list[tuple[int, int]] = field(default_factory=lambda: [(0, 0)])

    def add(self, objects: list[T], seen: Iterable[object] | None = None) -> None:
        self.objects += objects
        self.seen += self.look(objects) if seen is None else seen
        self.starts.append((len(self.objects), len(self.seen)))

    def keep(self, items: int) -> None:
        objects, seen = self.starts[items]
        del self.objects[objects:], self.seen[seen:], self.starts[items + 1 :]

    def unchanged_items(self) -> int:
        now = self.look(self.objects)
        place = self.first_change(now, self.seen)
        if place == len(self.seen) < len(now):
            place -= 1
        return bisect_right(self.starts, place, key=itemgetter(1)) - 1


def _first_unequal(one: list[object], other: list[object]) -> int:
    return len(one) if one == other else indexOf(map(ne, one, other), True)


def _fields_now(message: object) -> dict[str, object]:
    return {key: copy(part) if part in ([], {}) else part for key, part in vars(message).items()}


class Shadow:
    """A value as it was encoded, with all that each object in it then referred to. Lists and dicts go item by item."""

    def __init__(self) -> None:
        self._items: list[object] = []
        self._encoded: list[Json] = []
        self._parts: _Watch[object] = _Watch(lambda objects: get_referents(*objects), first_difference)
        # A dict does not count text keys among its referents.
        self._keys: _Watch[Iterable[object]] = _Watch(lambda dicts: [*chain(*dicts)], first_difference)
        # Long lists are mostly of messages, and equality is several times as quick for their many empty fields.
        self._messages: _Watch[object] = _Watch(lambda messages: [*map(vars, messages)], _first_unequal)
        self._watches = (self._parts, self._keys, self._messages)

    def encode(self, value: object, path: str, classes: set[str]) -> Json:
        """What has not changed is the very same JSON as last time."""
        items, path_of, whole = _itemised(value, path)
        self._keep(self._unchanged(items))
        for place in range(len(self._items), len(items)):
            encoder = Encoder(classes)
            self._add(items[place], encoder.encode(items[place], path_of(place)), encoder)
        return whole(self._encoded)

    def reuse(self, value: object, path: str, classes: set[str]) -> Json:
        """For a value that may begin as this one does. The shadow stays as it is."""
        items, path_of, whole = _itemised(value, path)
        kept = self._unchanged(items) if first_difference(items, self._items) else 0
        rest = [Encoder(classes).encode(items[place], path_of(place)) for place in range(kept, len(items))]
        return whole(self._encoded[:kept] + rest)

    def _unchanged(self, items: list[object]) -> int:
        return min(first_difference(items, self._items), *(watch.unchanged_items() for watch in self._watches))

    def _keep(self, items: int) -> None:
        del self._items[items:], self._encoded[items:]
        for watch in self._watches:
            watch.keep(items)

    def _add(self, item: object, encoded: Json, encoder: Encoder) -> None:
        self._items.append(item)
        self._encoded.append(encoded)
        # _END marks where one's parts end, so that a part which moves to the next one is seen.
        holders = [part for one in encoder.containers for part in ((one, _END) if len(one) else (one,))]
        self._parts.add([*holders, *encoder.instances, _END] if holders or encoder.instances else [])
        self._keys.add([one for one in encoder.containers if isinstance(one, dict) and one])
        self._messages.add([*encoder.messages], map(_fields_now, encoder.messages))


def _itemised(value: object, path: str) -> tuple[list[object], Callable[[int], str], Callable[[list[Json]], Json]]:
    """Its items, the path of each, and how they make the whole once they are encoded."""
    if isinstance(value, list):
        return value, lambda place: f"{path}/{place}", list
    if isinstance(value, dict) and is_plain(value):
        keys = list(value)
        return (
            [*value.values()],
            lambda place: below(path, keys[place]),
            lambda parts: dict(zip(keys, parts, strict=True)),
        )
    return [value], lambda _: path, lambda parts: parts[0]


def is_same(one: Json, other: Json) -> bool:
    return one == other and not diff(one, other)


def diff(old: Json, new: Json, path: str = "") -> list[JsonObject]:
    """A JSON Patch that only adds, removes and replaces."""
    if old is new:
        return []
    if isinstance(old, list) and isinstance(new, list):
        return _list_diff(old, new, path)
    if isinstance(old, dict) and isinstance(new, dict):
        kept, keys = [*filter(new.__contains__, old)], [*new]
        # A patch cannot put keys in another order.
        if kept == keys[: len(kept)]:
            gone = filterfalse(new.__contains__, old)
            patch: list[JsonObject] = [{"op": "remove", "path": below(path, key)} for key in gone]
            for key in compress(kept, map(is_not, map(old.get, kept), new.values())):
                patch += diff(old[key], new[key], below(path, key))
            return patch + [{"op": "add", "path": below(path, key), "value": new[key]} for key in keys[len(kept) :]]
    elif old == new and (isinstance(old, str) or repr(old) == repr(new)):
        return []
    return [{"op": "replace", "path": path, "value": new}]


def _list_diff(old: list[Json], new: list[Json], path: str) -> list[JsonObject]:
    start = first_difference(old, new)
    old, new = old[start:], new[start:]
    patch: list[JsonObject] = []
    # A window that slides drops its first items.
    if old and new and old[0] != new[0] and old[-1] in new and new[0] in old:
        dropped = old.index(new[0])
        patch += [{"op": "remove", "path": f"{path}/{start}"} for _ in range(dropped)]
        old = old[dropped:]
    for place, (was, now) in enumerate(zip(old, new, strict=False), start):
        patch += diff(was, now, f"{path}/{place}")
    for place in reversed(range(len(new), len(old))):
        patch.append({"op": "remove", "path": f"{path}/{start + place}"})
    for place in range(len(old), len(new)):
        patch.append({"op": "add", "path": f"{path}/{start + place}", "value": new[place]})
    return patch
