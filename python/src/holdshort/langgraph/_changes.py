"""What has changed in a channel since it was saved, found without running bytecode for each item that has not."""

from bisect import bisect_right
from gc import get_referents
from itertools import chain, compress, count
from operator import is_not

from .._json import Json, JsonObject
from ._encoding import Encoder, below

_END = (object(),)


def first_difference(one: list[object] | list[Json], other: list[object] | list[Json]) -> int:
    """By identity, since 1 == 1.0 == True."""
    return next(compress(count(), map(is_not, one, other)), min(len(one), len(other)))


class Shadow:
    """A value as it was encoded, with all that each object in it then referred to. A list is kept item by item."""

    def __init__(self) -> None:
        self._items: list[object] = []
        self._encoded: list[Json] = []
        self._mutables: list[object] = []
        self._referents: list[object] = []
        # A dict does not count text keys among its referents.
        self._dicts: list[dict[object, object]] = []
        self._keys: list[object] = []
        # Where each item begins in those four, and where the last one ends.
        self._starts = [(0, 0, 0, 0)]

    def encode(self, value: object, path: str, classes: set[str]) -> Json:
        """What has not changed is the very same JSON as last time."""
        items = value if isinstance(value, list) else [value]
        self._keep(self._unchanged(items))
        for item in items[len(self._items) :]:
            encoder = Encoder(classes)
            self._add(item, encoder.encode(item, f"{path}/{len(self._items)}" if items is value else path), encoder)
        return self._encoded.copy() if items is value else self._encoded[0]

    def reuse(self, value: object, path: str, classes: set[str]) -> Json:
        """For a value that may begin as this one does. The shadow stays as it is."""
        items = value if isinstance(value, list) else [value]
        kept = self._unchanged(items) if first_difference(items, self._items) else 0
        encoded = self._encoded[:kept] + [
            Encoder(classes).encode(item, f"{path}/{place}" if items is value else path)
            for place, item in enumerate(items[kept:], kept)
        ]
        return encoded if items is value else encoded[0]

    def _unchanged(self, items: list[object]) -> int:
        kept = first_difference(items, self._items)
        now = {1: (get_referents(*self._mutables), self._referents), 3: ([*chain(*self._dicts)], self._keys)}
        for column, (parts, known) in now.items():
            place = first_difference(parts, known)
            if place < len(known) or len(parts) > len(known):
                place = min(place, len(known) - 1)
                kept = min(kept, bisect_right(self._starts, max(place, 0), key=lambda starts: starts[column]) - 1)
        return kept

    def _keep(self, items: int) -> None:
        mutables, referents, dicts, keys = self._starts[items]
        del self._items[items:], self._encoded[items:], self._starts[items + 1 :]
        del self._mutables[mutables:], self._referents[referents:], self._dicts[dicts:], self._keys[keys:]

    def _add(self, item: object, encoded: Json, encoder: Encoder) -> None:
        # _END marks where one's parts end, so that a part which moves to the next one is seen.
        mutables: list[object] = [part for one in encoder.containers for part in ((one, _END) if len(one) else (one,))]
        if mutables or encoder.instances:
            mutables += (*encoder.instances, _END)
        dicts = [one for one in encoder.containers if isinstance(one, dict) and one]
        self._items.append(item)
        self._encoded.append(encoded)
        self._mutables += mutables
        self._referents += get_referents(*mutables)
        self._dicts += dicts
        self._keys += chain(*dicts)
        self._starts.append((len(self._mutables), len(self._referents), len(self._dicts), len(self._keys)))


def is_same(one: Json, other: Json) -> bool:
    return one == other and not diff(one, other)


def diff(old: Json, new: Json, path: str = "") -> list[JsonObject]:
    """A JSON Patch that only adds, removes and replaces."""
    if old is new:
        return []
    if isinstance(old, list) and isinstance(new, list):
        return _list_diff(old, new, path)
    if isinstance(old, dict) and isinstance(new, dict):
        patch: list[JsonObject] = [{"op": "remove", "path": below(path, key)} for key in old if key not in new]
        kept = [key for key in old if key in new]
        # A patch cannot put keys in another order.
        if kept == [*new][: len(kept)]:
            for key, part in new.items():
                if key not in old:
                    patch.append({"op": "add", "path": below(path, key), "value": part})
                elif part is not old[key]:
                    patch += diff(old[key], part, below(path, key))
            return patch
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
