import enum
import math
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from uuid import UUID

import pytest
from pydantic import BaseModel, Field, SecretStr

from holdshort import JsonError
from holdshort._json import dumps, loads


class Speed(str, enum.Enum):
    FAST = "fast"


@dataclass
class Line:
    price: Decimal | float


class Order(BaseModel):
    lines: list[Line]
    pin: SecretStr | None = None
    due: date = Field(default=date(2026, 3, 4), alias="dueOn")


def loop() -> list[object]:
    items: list[object] = []
    items.append({"again": items})
    return items


def nested(depth: int) -> object:
    value: object = []
    for _ in range(depth):
        value = [value]
    return value


@pytest.mark.parametrize(
    ("value", "text"),
    [
        ([Decimal("1.10"), Decimal("0.00000001"), Decimal("1E+400"), 2.0, True], "[1.10,0.00000001,1E+400,2.0,true]"),
        ({Speed.FAST: Speed.FAST, 7: (1, "é")}, '{"fast":"fast","7":[1,"é"]}'),
        ({"b", "c", "a"}, '["a","b","c"]'),
        (UUID(int=10), '"00000000-0000-0000-0000-00000000000a"'),
        ([[1]] * 2, "[[1],[1]]"),
        (Order(lines=[Line(Decimal("9.90"))]), '{"lines":[{"price":9.90}],"pin":null,"dueOn":"2026-03-04"}'),
    ],
)
def test_a_value_is_written_whole(value: object, text: str) -> None:
    assert dumps(value) == text


@pytest.mark.parametrize(
    ("value", "message"),
    [
        ({"a/b": [0, {"~": math.nan}]}, "/a~1b/1/~0 is nan, which JSON cannot hold"),
        (Line(Decimal("-Infinity")), "/price is -Infinity"),
        (Order(lines=[Line(math.inf)]), "/lines/0/price is inf"),
        (Order(lines=[], pin=SecretStr("1234")), "/pin is of the type SecretStr"),
        ({"file": b"x"}, "/file is of the type bytes"),
        ({"kind": Line}, "/kind is of the type type"),
        ({"ids": {1: "a", "1": "b"}}, "/ids has two keys"),
        ({"at": {(1, 2): "a"}}, "/at has a key of the type tuple"),
        (loop(), "/0/again contains itself"),
        (nested(5000), "The value nests too deeply"),
    ],
    ids=lambda given: given if isinstance(given, str) else "",
)
def test_what_json_cannot_hold_is_refused_by_its_path(value: object, message: str) -> None:
    with pytest.raises(JsonError) as refused:
        dumps(value)
    assert str(refused.value).startswith(message)


def test_a_number_beyond_a_float_is_not_read_as_infinity() -> None:
    assert loads("[1e400,0.5]") == [Decimal("1e400"), 0.5]


def test_an_integer_of_thousands_of_digits_comes_back() -> None:
    assert loads(dumps([10**5000 + 1])) == [10**5000 + 1]
