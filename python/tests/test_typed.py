"""Annotations as schemas, and edits as typed values, with Pydantic and without."""

from dataclasses import dataclass, field
from datetime import date, datetime, timedelta, timezone
from decimal import Decimal
from enum import Enum
from typing import Annotated, Any, Literal, TypedDict
from uuid import UUID

import pytest
from pydantic import BaseModel, ConfigDict, Field, SecretStr, field_validator

from holdshort import Json, JsonError, JsonObject
from holdshort._typed import MisfitError, convert, restored, schema_of, schema_of_fields, shown, without_pydantic

NOON = datetime(2026, 3, 4, 12, tzinfo=timezone.utc)
LONG = Decimal("12345678901234567890.123456789012345678901")


class Speed(Enum):
    SLOW = "slow"
    FAST = "fast"


class Limit(TypedDict):
    most: Decimal


@dataclass
class Line:
    price: Decimal
    due: date | None = None
    tags: list[str] = field(default_factory=list)


class Account(BaseModel):
    model_config = ConfigDict(strict=True)

    owner: str = Field(alias="ownerName")
    opened: datetime
    token: SecretStr
    note: str = Field(default="", exclude=True)

    @field_validator("owner")
    @classmethod
    def shouted(cls, owner: str) -> str:
        return owner.upper()


@pytest.fixture(params=["with Pydantic", "without"])
def either(request: pytest.FixtureRequest, monkeypatch: pytest.MonkeyPatch) -> None:
    if request.param == "without":
        monkeypatch.setattr(convert, "_types", lambda _: without_pydantic)


@pytest.mark.usefixtures("either")
@pytest.mark.parametrize(
    ("annotation", "edit", "value"),
    [
        (Decimal, LONG, LONG),
        (Decimal, 0.1, Decimal("0.1")),
        (float, 40, 40.0),
        (int, 2**70 + 1, 2**70 + 1),
        (datetime, "2026-03-04T12:00:00Z", NOON),
        (timedelta, 1.5, timedelta(seconds=1.5)),
        (UUID, "00000000-0000-0000-0000-00000000000A", UUID(int=10)),
        (Speed, "fast", Speed.FAST),
        (Literal["a", "b"], "b", "b"),
        (date | None, "2026-03-04", NOON.date()),
        (date | None, None, None),
        (bytes, "hex:00ff", b"\x00\xff"),
        (set[int], [2, 1], {1, 2}),
        (tuple[int, Decimal], [1, 2], (1, Decimal(2))),
        (dict[int, Speed], {"1": "slow"}, {1: Speed.SLOW}),
        (Limit, {"most": 0.1}, {"most": Decimal("0.1")}),
        (list[Line], [{"price": 1.5}], [Line(Decimal("1.5"))]),
    ],
)
def test_json_gets_its_declared_type(annotation: object, edit: Json, value: object) -> None:
    made = restored(edit, annotation)
    assert (type(made), made) == (type(value), value)


@pytest.mark.usefixtures("either")
@pytest.mark.parametrize(
    ("annotation", "edit", "path"),
    [
        (float, 9007199254740993, "/it"),
        (float, LONG, "/it"),
        (int, 1.5, "/it"),
        (int, True, "/it"),
        (int, "40", "/it"),
        (str, None, "/it"),
        (datetime, "soon", "/it"),
        (datetime, 5, "/it"),
        (timedelta, 1e-9, "/it"),
        (Speed, "warp", "/it"),
        (set[int], [1, 1], "/it"),
        (list[Line], [{}], "/it/0/price"),
        (list[Line], [{"price": 1, "cost": 2}], "/it/0"),
    ],
)
def test_what_a_type_would_refuse_or_change_is_refused(annotation: object, edit: Json, path: str) -> None:
    with pytest.raises(MisfitError, match=f"^{path}"):
        restored(edit, annotation, path="/it")


@pytest.mark.usefixtures("either")
@pytest.mark.parametrize("annotation", [list[Line], Any])
def test_what_an_edit_leaves_alone_or_moves_is_the_original(annotation: object) -> None:
    lines = [Line(Decimal("1.10"), tags=["a"]), Line(Decimal(2), NOON.date())]
    assert restored(shown(lines), annotation, lines) is lines
    edited = restored(
        [shown(lines[1]), {"price": LONG, "due": "2027-01-02", "tags": []}, shown(lines[0])], annotation, lines
    )
    assert isinstance(edited, list)
    assert edited[0] is lines[1]
    assert edited[1] == Line(LONG, date(2027, 1, 2))
    assert edited[2] is lines[0]


@pytest.mark.usefixtures("either")
@pytest.mark.parametrize(
    ("annotation", "original", "made"),
    [(Decimal, 9, "Decimal('40.50')"), (Any, Decimal(9), "Decimal('40.50')"), (float, 9, "40.5"), (Any, 9, "40.5")],
)
def test_a_decimal_keeps_its_last_zero(annotation: object, original: object, made: str) -> None:
    assert repr(restored(Decimal("40.50"), annotation, original)) == made


@pytest.mark.usefixtures("either")
def test_a_value_without_an_annotation_keeps_its_type() -> None:
    original = {"at": NOON, "sum": Decimal(1), "raw": b"a"}
    edit: Json = {"at": "2026-03-04T13:00:00+00:00", "sum": 0.3, "raw": "hex:62"}
    assert restored(edit, original=original) == {"at": NOON.replace(hour=13), "sum": Decimal("0.3"), "raw": b"b"}
    with pytest.raises(MisfitError, match=r"^/at"):
        restored({"at": "soon"}, original=original)


def test_an_edited_model_keeps_what_was_not_shown_and_is_what_was_entered() -> None:
    account = Account(ownerName="ACME", opened=NOON, token=SecretStr("hush"), note="private")
    copy: JsonObject = {"owner": "ACME", "opened": "2026-03-04T12:00:00+00:00", "token": "**********"}
    assert shown(account) == copy
    edited = restored({**copy, "opened": "2026-03-04T13:00:00Z"}, Account, account)
    assert edited == account.model_copy(update={"opened": NOON.replace(hour=13)})
    with pytest.raises(MisfitError, match="/owner would be changed from Initech to INITECH"):
        restored({**copy, "owner": "Initech"}, Account, account)
    assert "note" not in str(schema_of(Account))


@pytest.mark.usefixtures("either")
def test_a_schema_describes_the_copy() -> None:
    assert schema_of_fields({"sum": Decimal, "on": date | None, "ids": list[int], "rest": Any}) == {
        "type": "object",
        "properties": {
            "sum": {"type": "number"},
            "on": {"anyOf": [{"type": "string", "format": "date"}, {"type": "null"}]},
            "ids": {"type": "array", "items": {"type": "integer"}},
            "rest": {},
        },
        "required": ["sum", "on", "ids", "rest"],
        "additionalProperties": False,
    }


@pytest.mark.filterwarnings("error")
def test_a_schema_has_pydantics_constraints() -> None:
    amount = Annotated[Decimal, Field(gt=0, description="In euros", alias="sum")]
    assert schema_of(amount) == {"type": "number", "exclusiveMinimum": 0, "description": "In euros"}
    assert schema_of(Annotated[SecretStr, Field(min_length=20)]) == {"type": "string"}


@pytest.mark.parametrize("value", [float("nan"), Decimal("Infinity"), object(), {1: "a", "1": "b"}])
def test_what_json_would_lose_is_refused_by_its_path(value: object) -> None:
    with pytest.raises(JsonError, match=r"^/a/0 "):
        shown({"a": [value]})
