"""The types of what a stage is given, returns and shows."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any, cast, get_args

from .._json import Json, JsonError, JsonObject
from .._typed import MisfitError, parsed, schema_of, schema_of_fields, shown, validate
from .._typed.shown import child, fields_of, items_of, members_of, shown_key


def stored(value: object, path: str) -> Json:
    """The JSON from which a later stage gets the value back."""
    copy = shown(value, path)
    _refuse_secrets(value, path)
    return copy


def _refuse_secrets(value: object, path: str) -> None:
    if isinstance(value, str | int | float):
        return
    if hasattr(type(value), "get_secret_value"):
        raise JsonError("is a secret, which would be stored as asterisks: use `str`, and list it in `sensitive`", path)
    for key, item in (members_of(value) or dict(enumerate(items_of(value) or ()))).items():
        _refuse_secrets(item, child(path, key))


class Shape:
    """The declared type of a payload or an output."""

    def __init__(self, annotation: object) -> None:
        self.annotation = annotation
        self.schema: JsonObject | None = None
        # To return None is to write nothing, which the schema of a model would refuse.
        if annotation not in (Any, type(None)) and type(None) not in get_args(annotation):
            self.schema = schema_for(annotation)

    def needs(self) -> JsonObject | None:
        """A stage shares the payload with every other, so even a strict model must allow their keys."""
        return self.schema and {
            key: rule for key, rule in self.schema.items() if (key, rule) != ("additionalProperties", False)
        }

    def read(self, payload: JsonObject) -> object:
        schema = self.schema or {}
        fields = schema.get("properties")
        if isinstance(fields, dict) and not schema.get("additionalProperties"):
            payload = {key: payload[key] for key in fields if key in payload}
        return parsed(payload, self.annotation, "/payload")

    def written(self, value: object) -> JsonObject:
        copy = {} if value is None else stored(validate(self.annotation, value, "/payload"), "/payload")
        if not isinstance(copy, dict):
            raise MisfitError("/payload", f"takes a model or a dict, and not the type {type(value).__name__}")
        # A key that the model does not know is not for the worker to drop.
        others = {key: value[key] for key in value if key not in copy} if isinstance(value, Mapping) else {}
        return {**copy, **cast("JsonObject", stored(others, "/payload"))}


def _with_root_in_place(schema: JsonObject) -> JsonObject:
    """Cards and forms look for the fields at the top."""
    name, shared = str(schema.get("$ref", "")).rpartition("/")[2], schema.get("$defs")
    if not isinstance(shared, dict) or not isinstance(root := shared.get(name), dict):
        return schema
    if f"'{schema['$ref']}'" not in repr(shared):
        shared = {key: one for key, one in shared.items() if key != name}
    return {**root, "$defs": shared} if shared else root


def schema_for(annotation: object) -> JsonObject:
    if isinstance(annotation, Mapping):
        raise TypeError("Give a type, such as a model or Literal['a', 'b'], in place of a JSON Schema")
    return _with_root_in_place(schema_of(annotation))


def schema_like(value: object) -> JsonObject:
    """Where no type is given, an edit must keep the types that the value has."""
    classes: dict[str, object] = {}
    _describe(value, lambda kind: classes.__setitem__(str(id(kind)), kind))
    together = schema_of_fields(classes)
    each = together["properties"]
    assert isinstance(each, dict)
    schema = _describe(value, lambda kind: each[str(id(kind))])
    assert isinstance(schema, dict)
    return _with_root_in_place({**schema, "$defs": together["$defs"]} if "$defs" in together else schema)


def _describe(value: object, of_class: Callable[[type], Json]) -> Json:
    if isinstance(value, Mapping):
        fields = {shown_key(key, ""): _describe(item, of_class) for key, item in value.items()}
        return {"type": "object", "properties": fields, "required": [*fields]}
    if fields_of(value) is None and (items := items_of(value)) is not None:
        kinds = list({repr(kind): kind for kind in (_describe(item, of_class) for item in items)}.values())
        return {"type": "array", "items": {"anyOf": kinds} if len(kinds) > 1 else kinds[0] if kinds else {}}
    return {} if value is None else of_class(type(value))
