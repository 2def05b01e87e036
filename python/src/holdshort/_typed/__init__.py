"""Type annotations as JSON Schema, typed values as the JSON that people see, and their edits as typed values again."""

from .convert import parsed, resolved, restored, schema_of, schema_of_fields, validate
from .shown import MisfitError, identical, shown

__all__ = [
    "MisfitError",
    "identical",
    "parsed",
    "resolved",
    "restored",
    "schema_of",
    "schema_of_fields",
    "shown",
    "validate",
]
