"""Schemas and validation where Pydantic is installed."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Annotated, get_args, get_origin

from pydantic import BaseModel, ConfigDict, Field, PydanticUserError, TypeAdapter, ValidationError
from pydantic.fields import FieldInfo
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core import SchemaError, core_schema

from .._json import JsonObject
from .shown import DATETIME, MisfitError, child, items_of, members_of


class _AsShown(GenerateJsonSchema):
    """Describes the copy that `shown` makes, where that is not Pydantic's own JSON."""

    ignored_warning_kinds = {"skipped-choice", "non-serializable-default"}  # noqa: RUF012

    def decimal_schema(self, schema: core_schema.DecimalSchema) -> JsonSchemaValue:
        choices = super().decimal_schema(schema).get("anyOf", [])
        return next((one for one in choices if one.get("type") == "number"), {"type": "number"})

    def timedelta_schema(self, schema: core_schema.TimedeltaSchema) -> JsonSchemaValue:
        return {"type": "number", "description": "In seconds"}

    def datetime_schema(self, schema: core_schema.DatetimeSchema) -> JsonSchemaValue:
        return {**DATETIME}

    # JSON Schema's format insists on a time zone, which Python's own values may lack.
    def time_schema(self, schema: core_schema.TimeSchema) -> JsonSchemaValue:
        return {"type": "string"}

    def bytes_schema(self, schema: core_schema.BytesSchema) -> JsonSchemaValue:
        return {"type": "string"}

    def field_is_present(self, field: "core_schema.ModelField | core_schema.DataclassField | object") -> bool:
        return not (isinstance(field, dict) and (field.get("serialization_exclude") or field.get("init") is False))

    def default_schema(self, schema: core_schema.WithDefaultSchema) -> JsonSchemaValue:
        # A default may be computed, such as the time, and would make another schema in every process.
        return self.generate_inner(schema["schema"])

    def field_title_should_be_set(self, schema: object) -> bool:
        return False

    def handle_invalid_for_json_schema(self, schema: object, error_info: str) -> JsonSchemaValue:
        return {}


def _of_type(mark: object) -> list[object]:
    """Outside a model, Pydantic warns of a Field's alias or default."""
    if not isinstance(mark, FieldInfo):
        return [mark]
    return [*mark.metadata, Field(description=mark.description, discriminator=mark.discriminator)]


def _adapter(annotation: object) -> TypeAdapter[object]:
    # A worker reads the same few models for every stage, and making an adapter takes longer than using it.
    is_class = isinstance(annotation, type) and get_origin(annotation) is None
    return _kept_adapter(annotation) if is_class else _new_adapter(annotation)


def _new_adapter(annotation: object) -> TypeAdapter[object]:
    if get_origin(annotation) is Annotated:
        kind, *marks = get_args(annotation)
        annotation = Annotated[(kind, *(part for mark in marks for part in _of_type(mark)))]
    # In a tuple, since a model refuses a configuration of ours.
    return TypeAdapter(tuple[annotation], config=ConfigDict(arbitrary_types_allowed=True))  # type: ignore[valid-type]


_kept_adapter = lru_cache(256)(_new_adapter)


def can_read(annotation: object) -> bool:
    """It cannot read a Protocol, for one, or the standard library's TypedDict before Python 3.12."""
    try:
        _adapter(annotation).rebuild()
    except (PydanticUserError, NameError, SchemaError):
        return False
    return True


def schemas(annotations: Mapping[str, object]) -> tuple[JsonObject, JsonObject]:
    """A schema for each, and the `$defs` that they share."""
    each, shared = TypeAdapter.json_schemas(
        [(name, "validation", _adapter(annotation)) for name, annotation in annotations.items()],
        by_alias=False,
        schema_generator=_AsShown,
    )
    for part in (each, shared):
        _loosen(part)
    return {name: schema["prefixItems"][0] for (name, _), schema in each.items()}, shared


def _loosen(part: object) -> None:
    """Drops what the server cannot judge. Validation still holds an edit to it."""
    if isinstance(part, dict):
        # A secret is shown as asterisks.
        if part.get("format") == "password":
            part.clear()
            part["type"] = "string"
        # JSON Schema lacks most of Python's flags and groups.
        if isinstance(pattern := part.get("pattern"), str) and "(?" in pattern.replace("(?:", ""):
            del part["pattern"]
    for inner in part.values() if isinstance(part, dict) else part if isinstance(part, list) else ():
        _loosen(inner)


def validate(annotation: object, value: object, path: str) -> object:
    try:
        # Not strictly, since JSON can give a date only as text.
        made = _adapter(annotation).validate_python((value,), strict=False, by_alias=False, by_name=True)
    except ValidationError as error:
        first = error.errors()[0]
        for key in first["loc"][1:-1] if first["type"] == "missing" else first["loc"][1:]:
            inner = members_of(value) or dict(enumerate(items_of(value) or ()))
            # Pydantic also names the choice of a union, which is no place in the value.
            if key in inner:
                path, value = child(path, key), inner[key]
        if first["type"] == "missing":
            path = child(path, first["loc"][-1])
        raise MisfitError(path, f"is refused: {first['msg']}") from None
    assert isinstance(made, tuple)
    return made[0]


def model_fields(model: object, *, hidden: bool) -> dict[str, object]:
    assert isinstance(model, BaseModel)
    excluded = {name for name, field in type(model).model_fields.items() if field.exclude}
    return {name: value for name, value in model if (name in excluded) == hidden}
