"""Schemas of annotations, and the typed value that an edit stands for."""

import inspect
from collections.abc import Mapping, Set
from contextlib import suppress
from decimal import Decimal
from functools import partial
from importlib.util import find_spec
from pathlib import Path, PurePath
from types import SimpleNamespace
from typing import Any, Protocol, get_type_hints

from .._json import Json, JsonObject
from . import without_pydantic
from .shown import BYTES, MisfitError, child, fields_of, identical, is_model, items_of, members_of, shown, shown_key


class Types(Protocol):
    def schemas(self, annotations: Mapping[str, object]) -> tuple[JsonObject, JsonObject]: ...
    def validate(self, annotation: object, value: object, path: str) -> object: ...


def _types(annotation: object) -> Types:
    if find_spec("pydantic"):
        from . import with_pydantic

        if with_pydantic.can_read(annotation):
            return with_pydantic
    return without_pydantic


def resolved(annotation: object, function: object, stand_ins: Mapping[str, object] | None = None) -> object:
    """One annotation of a function. Alone, since a name that only type checkers import must not cost the others."""
    if annotation is inspect.Parameter.empty:
        return Any
    while isinstance(function, partial):
        function = function.func
    body = inspect.unwrap(function) if callable(function) else function
    names = getattr(body if inspect.isroutine(body) else inspect.unwrap(type(body).__call__), "__globals__", {})
    holder = SimpleNamespace(__annotations__={"it": annotation})
    return get_type_hints(holder, {**(stand_ins or {}), **names}, include_extras=True)["it"]


def schema_of(annotation: object) -> JsonObject:
    """The JSON Schema of what `shown` makes of such a value."""
    each, shared = _types(annotation).schemas({"": annotation})
    schema = each[""]
    assert isinstance(schema, dict)
    return {**schema, **shared}


def schema_of_fields(annotations: Mapping[str, object]) -> JsonObject:
    """The schema of an object that has these fields, and no others."""
    readers = {name: _types(annotation) for name, annotation in annotations.items()}
    properties: JsonObject = dict.fromkeys(annotations)
    schema: JsonObject = {"type": "object", "properties": properties, "required": [*properties]}
    for reader in set(readers.values()):
        each, shared = reader.schemas({name: one for name, one in annotations.items() if readers[name] is reader})
        properties.update(each)
        schema.update(shared)
    return {**schema, "additionalProperties": False}


def validate(annotation: object, value: object, path: str = "") -> object:
    """The value as that type, with whatever its validators make of it."""
    return value if annotation is Any else _types(annotation).validate(annotation, value, path)


_NOTHING = object()


def restored(edited: Json, annotation: object = Any, original: object = _NOTHING, path: str = "") -> object:
    """The value that some JSON stands for, which is perhaps an edited copy of `original`.

    Each part that was left alone is the original's own. The rest take the type that they had, or else the declared one.
    It raises MisfitError where the type refuses the edit, and also where it would make something else of it.
    """
    if original is not _NOTHING and identical(shown(original), edited):
        return original
    edited = _with_floats(edited)
    merged = _merged(original, edited, path, is_declared=annotation is not Any)
    if annotation is bytes and original is _NOTHING:
        merged = _merged(b"", edited, path, is_declared=False)
    value = validate(annotation, merged, path)
    _check_kept(value, edited, path)
    return value


def parsed(stored: Json, annotation: object, path: str) -> object:
    """The value that `shown` made this JSON of, with whatever its type's validators make of it."""
    stored = _with_floats(stored)
    value = validate(annotation, stored, path)
    # Only the type tells bytes from text, and a validator takes their spelling for their content.
    has_bytes = annotation is not Any and f"'{BYTES}" in repr(stored)
    return validate(annotation, _with_bytes(stored, value, path), path) if has_bytes else value


def _with_bytes(stored: Json, value: object, path: str) -> object:
    items, members = items_of(value), members_of(value)
    if isinstance(stored, list) and items is not None and len(items) == len(stored):
        return [_with_bytes(one, items[at], child(path, at)) for at, one in enumerate(stored)]
    if isinstance(stored, dict) and members is not None:
        own = {shown_key(key, path): one for key, one in members.items()}
        return {key: _with_bytes(one, own.get(key), child(path, key)) for key, one in stored.items()}
    is_bytes = isinstance(value, bytes | bytearray) and str(stored).startswith(BYTES)
    return _like(value, stored, path) if is_bytes else stored


def _with_floats(edited: Json) -> Json:
    """Where no type says otherwise, a fraction is a float, unless that would lose a digit, even a last zero."""
    if isinstance(edited, dict):
        return {key: one if type(one) is str else _with_floats(one) for key, one in edited.items()}
    if isinstance(edited, list):
        return [_with_floats(one) for one in edited]
    return (
        float(edited)
        if isinstance(edited, Decimal) and Decimal(str(float(edited))).as_tuple() == edited.as_tuple()
        else edited
    )


def _merged(original: object, edited: Json, path: str, *, is_declared: bool) -> object:
    """The edit, with the original's parts and types wherever they serve."""
    if original is _NOTHING or edited is None:
        return edited
    copy = shown(original)
    if identical(copy, edited):
        return original
    if type(original) is int and isinstance(edited, Decimal) and not is_declared:
        original = 0.0
    made: object = edited
    items, members = items_of(original), members_of(original)
    if items and isinstance(copy, list) and isinstance(edited, list):
        merged: list[object] = []
        for at, item in enumerate(edited):
            own = min(at, len(copy) - 1)
            # An item that only moved is still the same item.
            source = next((items[one] for one in (own, *range(len(copy))) if identical(copy[one], item)), _NOTHING)
            # Where items came or went, a neighbour must not lend what it hides. It serves only for want of a type.
            if source is _NOTHING and (len(edited) == len(copy) or not is_declared):
                source = items[own]
            merged.append(_merged(source, item, child(path, at), is_declared=is_declared))
        made = merged
    elif members is not None and isinstance(edited, dict) and not getattr(original, "__pydantic_root_model__", False):
        keys = {shown_key(key, path): key for key in members}
        hidden = fields_of(original, hidden=True)
        # A class declares its own fields.
        within = is_declared or hidden is not None
        fields = {
            keys.get(key, key): _merged(
                members.get(keys.get(key, key), _NOTHING), one, child(path, key), is_declared=within
            )
            for key, one in edited.items()
        }
        made = dict([*fields.items(), *(hidden or {}).items()])
    try:
        value = _like(original, made, path)
    except MisfitError:
        # The declared type may allow more, as a union does.
        if is_declared:
            return made
        raise
    if isinstance(copy, dict) and isinstance(edited, dict) and (now := fields_of(value)):
        for key in now:
            if key in copy and key not in edited and (default := shown(now[key])) not in (None, "", [], {}):
                raise MisfitError(child(path, key), f"was removed, and would become {default}")
    return value


def _like(original: object, value: object, path: str) -> object:
    if type(original) in (type(None), bool, int, str, list) or isinstance(original, Mapping):
        return value
    if isinstance(original, bytes | bytearray):
        with suppress(ValueError):
            if isinstance(value, str) and value.startswith(BYTES):
                return type(original).fromhex(value.removeprefix(BYTES))
        raise MisfitError(path, f"must be bytes, as in {BYTES}00ff")
    if type(original) is float and isinstance(value, Decimal) and not identical(float(value), value):
        raise MisfitError(path, f"would be rounded from {value} to {float(value)}")
    made = validate(Path if isinstance(original, PurePath) else type(original), value, path)
    if is_model(made) and (private := getattr(original, "__pydantic_private__", None)):
        object.__setattr__(made, "__pydantic_private__", dict(private))
    return made


def _check_kept(value: object, edited: Json, path: str) -> None:
    """A validator may round a number, change a text or drop a field, and then the person has not decided what runs."""
    copy = shown(value, path)
    if identical(copy, edited):
        return
    items, members = items_of(value), members_of(value)
    if items is not None and isinstance(edited, list) and len(items) == len(edited):
        if isinstance(value, Set):
            # Its order says nothing, so an item can be matched only with one that is the same.
            edited = sorted(edited, key=repr)
        for at, item in enumerate(items):
            _check_kept(item, edited[at], child(path, at))
    elif members is not None and isinstance(edited, dict):
        kept = {shown_key(key, path): one for key, one in members.items()}
        for key, one in edited.items():
            if key not in kept:
                raise MisfitError(child(path, key), "is not a field, and would be dropped")
            _check_kept(kept[key], one, child(path, key))
    elif not (isinstance(edited, str) and _is_spelling(value, edited)):
        raise MisfitError(path, f"would be changed from {edited} to {copy}")


def _is_spelling(value: object, text: str) -> bool:
    """Whether the text is another way to write the value, as a time is with Z for +00:00."""
    with suppress(MisfitError):
        return not isinstance(value, str | int | float) and _like(value, text, "") == value
    return False
