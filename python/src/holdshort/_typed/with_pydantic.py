"""Schemas and validation where Pydantic is installed."""

from collections.abc import Mapping

from pydantic import BaseModel, ConfigDict, TypeAdapter, ValidationError
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core import core_schema

from .._json import JsonObject
from .shown import MisfitError, child


class _AsShown(GenerateJsonSchema):
    """Describes the copy that `shown` makes, where that is not Pydantic's own JSON."""

    ignored_warning_kinds = {"skipped-choice", "non-serializable-default"}  # noqa: RUF012

    def decimal_schema(self, schema: core_schema.DecimalSchema) -> JsonSchemaValue:
        choices = super().decimal_schema(schema).get("anyOf", [])
        return next((one for one in choices if one.get("type") == "number"), {"type": "number"})

    def timedelta_schema(self, schema: core_schema.TimedeltaSchema) -> JsonSchemaValue:
        return {"type": "number", "description": "In seconds"}

    def bytes_schema(self, schema: core_schema.BytesSchema) -> JsonSchemaValue:
        return {"type": "string"}

    def str_schema(self, schema: core_schema.StringSchema) -> JsonSchemaValue:
        described = super().str_schema(schema)
        # Flags and named groups are written otherwise in JSON Schema. Validation still holds an edit to them.
        if "(?" in described.get("pattern", "").replace("(?:", ""):
            del described["pattern"]
        return described

    def field_is_present(self, field: "core_schema.ModelField | core_schema.DataclassField | object") -> bool:
        return not (isinstance(field, dict) and (field.get("serialization_exclude") or field.get("init") is False))

    def field_title_should_be_set(self, schema: object) -> bool:
        return False

    def handle_invalid_for_json_schema(self, schema: object, error_info: str) -> JsonSchemaValue:
        return {}


def _adapter(annotation: object) -> TypeAdapter[object]:
    # In a tuple, since a model refuses a configuration of ours.
    return TypeAdapter(tuple[annotation], config=ConfigDict(arbitrary_types_allowed=True))  # type: ignore[valid-type]


def schemas(annotations: Mapping[str, object]) -> tuple[JsonObject, JsonObject]:
    """A schema for each, and the `$defs` that they share."""
    each, shared = TypeAdapter.json_schemas(
        [(name, "validation", _adapter(annotation)) for name, annotation in annotations.items()],
        by_alias=False,
        schema_generator=_AsShown,
    )
    return {name: schema["prefixItems"][0] for (name, _), schema in each.items()}, shared


def validate(annotation: object, value: object, path: str) -> object:
    try:
        # Not strictly, since JSON can give a date only as text.
        made = _adapter(annotation).validate_python((value,), strict=False, by_alias=False, by_name=True)
    except ValidationError as error:
        first = error.errors()[0]
        for key in first["loc"][1:]:
            path = child(path, key)
        raise MisfitError(path, f"is refused: {first['msg']}") from None
    assert isinstance(made, tuple)
    return made[0]


def model_fields(model: object, *, hidden: bool) -> dict[str, object]:
    assert isinstance(model, BaseModel)
    excluded = {name for name, field in type(model).model_fields.items() if field.exclude}
    return {name: value for name, value in model if (name in excluded) == hidden}
