import copy
import math
import random
import sys
from collections import deque
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from enum import Enum
from pathlib import PurePosixPath
from typing import Annotated, Any, Generic, NamedTuple, TypedDict, TypeVar
from uuid import UUID
from zoneinfo import ZoneInfo

import pytest
from langchain_core.messages import AIMessage, AIMessageChunk, HumanMessage, RemoveMessage, ToolMessage
from langgraph.graph import add_messages
from langgraph.types import Command, Interrupt, Send, interrupt
from langgraph_kit import Thread, chain, replace
from langgraph_kit import thread as thread
from pydantic import BaseModel, ConfigDict, Field, HttpUrl, RootModel, field_validator

from holdshort import Client
from holdshort.langgraph import UnreadableValueError, UnstorableValueError
from holdshort.langgraph._changes import Shadow, diff
from holdshort.langgraph._encoding import Encoder

T = TypeVar("T")


class Tier(str, Enum):
    GOLD = "gold"
    TIN = "tin"


class Order(BaseModel):
    model_config = ConfigDict(frozen=True)
    total: Decimal = Field(gt=0, alias="Total")
    rate: float = 1.0
    tier: Tier = Tier.GOLD
    code: str = "a"

    @field_validator("code")
    @classmethod
    def _sign(cls, code: str) -> str:
        return f"{code}!"


class Box(BaseModel, Generic[T]):
    held: T


@dataclass(frozen=True, slots=True)
class Line:
    price: Decimal
    tags: tuple[str, ...] = ()


class Point(NamedTuple):
    x: float
    y: int


class State(TypedDict, total=False):
    value: Any
    messages: Annotated[list[Any], add_messages]


def wait(_: State) -> None:
    interrupt("Go on?")


@pytest.fixture
def paused(url: str, client: Client) -> Thread:
    return Thread(url, client, is_async=False).of(chain(State, wait))


VALUES: list[object] = [
    *(None, True, 1, 1.0, -0.0, 0.1, 1e300, 1e-7, math.inf, math.nan, 2**80, "", "\0 \ud800", b"\0\xff"),
    *(Decimal("1.10"), Decimal("NaN"), UUID(int=7), date(2026, 3, 4), time(9, 30), timedelta(days=-2, microseconds=1)),
    *(datetime(2026, 3, 4), datetime(2026, 10, 25, 2, 30, fold=1, tzinfo=ZoneInfo("Europe/Paris"))),
    *((1, (2,)), {3}, frozenset({(1, 2)}), deque([1]), {1: "a", (2, 3): None}, {"b": 1, "2": 2, "1": 3}),
    *({"$Decimal": "1"}, {"$class": "AIMessage"}, {"$set": 1}, {"type": "ai", "content": ""}, {"__proto__": 1}),
    *(Tier.GOLD, Order(Total=Decimal(900), code="b"), Box[int](held=1), RootModel[list[int]]([1]), Point(1.0, 2)),
    *(Line(Decimal(1), ("a",)), HttpUrl("https://example.com/"), PurePosixPath("/a")),
    AIMessage("", id="1", tool_calls=[{"name": "pay", "args": {"sum": 1.5}, "id": "c"}]),
    *(AIMessageChunk(content="a"), ToolMessage("ok", tool_call_id="c", artifact={Decimal(1)}), RemoveMessage("1")),
    *(Send("pay", Line(Decimal(2))), Command(goto=[Send("a", 1)], update={"a": {1}}), Interrupt({"a": 1}, "i")),
]


def test_each_value_comes_back_as_it_was(paused: Thread) -> None:
    class Local(BaseModel):
        count: int

    values = [*VALUES, Local(count=1)]
    paused.invoke({"value": values})
    read = paused.graph.get_state(paused.config).values["value"]
    assert [(type(one), repr(one)) for one in read] == [(type(one), repr(one)) for one in values]


def test_a_number_keeps_its_type_from_step_to_step(paused: Thread) -> None:
    numbers = [1, 1.0, True, 0, 0.0, -0.0, 2**60, float(2**60)]
    steps = {f"n{place}": lambda _, one=one: {"value": [one]} for place, one in enumerate(numbers)}
    paused.of(chain(State, **steps)).invoke({"value": []})
    history = [one.values["value"] for one in paused.graph.get_state_history(paused.config) if one.values.get("value")]
    assert repr(history[::-1]) == repr([[one] for one in numbers])


def test_the_payload_has_fields_at_their_natural_paths(paused: Thread) -> None:
    paused.invoke({"value": Order(Total=Decimal(900)), "messages": [HumanMessage("Hi", id="1")]})
    payload = paused.session["payload"]
    assert payload["messages"] == [{"type": "human", "content": "Hi", "id": "1", "$class": "HumanMessage"}]
    assert (payload["value"]["total"], payload["value"]["rate"]) == ({"$Decimal": "900"}, 1.0)


def test_an_edit_gets_the_type_of_what_it_replaces(paused: Thread) -> None:
    order = Order(Total=Decimal(900), code="b")
    value = {"sum": Decimal(900), "rate": 9.0, "order": order, "lines": [Line(Decimal(900))], "day": date(2026, 1, 1)}
    paused.invoke({"value": value, "messages": [HumanMessage("Hi", id="1")]})
    edits = {"sum": 100, "rate": 1, "order/total": Decimal("100.000000000000000001"), "order/tier": "tin"}
    edits |= {"lines/0/price/$Decimal": "100", "day": "2026-02-02"}
    added = {"/value/lines/-": {"price": 5, "tags": ["x"]}, "/messages/-": {"role": "ai", "content": "Yo", "id": "2"}}
    patch = [replace(f"/value/{path}", new)[0] for path, new in edits.items()]
    paused.decide("approve", patch=patch + [{"op": "add", "path": path, "value": new} for path, new in added.items()])

    edited = order.model_copy(update={"total": Decimal("100.000000000000000001"), "tier": Tier.TIN})
    lines = [Line(Decimal(100)), Line(Decimal(5), ("x",))]
    value = {"sum": Decimal(100), "rate": 1.0, "order": edited, "lines": lines, "day": date(2026, 2, 2)}
    expected = {"value": value, "messages": [HumanMessage("Hi", id="1"), AIMessage("Yo", id="2")]}
    assert repr(paused.resume()) == repr(paused.graph.get_state(paused.config).values) == repr(expected)


@pytest.mark.parametrize(
    ("path", "typed", "why"),
    [
        ("/value/total", -5, "/value/total: Input should be greater than 0"),
        ("/value/total", "soon", "/value/total: 'soon' is no Decimal"),
        ("/value/tier/value", "lead", "/value/tier: 'lead' is not a valid Tier"),
        ("/value", {"total": 1, "totl": 2}, "/value: Order has no field 'totl'"),
        # One is not loaded, one would run a command, and one is loaded but was never written to this thread.
        ("/value/$class", "this.Zen", "/value: 'this.Zen' is not a class that the program has written"),
        ("/value", {"$class": "subprocess.Popen", "args": ["true"]}, "'subprocess.Popen' is not a class that"),
        ("/value", {"$class": f"{__name__}.Line", "price": 1}, "Line' is not a class that"),
    ],
)
def test_an_edit_that_cannot_be_read_fails_by_its_path_and_can_be_mended(
    paused: Thread, path: str, typed: object, why: str
) -> None:
    paused.invoke({"value": Order(Total=Decimal(900))})
    sound = paused.session["payload"]["value"]
    paused.decide("approve", patch=replace(path, typed))
    with pytest.raises(UnreadableValueError):
        paused.resume()
    assert why in paused.review["error"]["message"]
    assert "this" not in sys.modules
    paused.decide("retry", patch=replace("/value", {**sound, "total": 100}))
    assert repr(paused.resume()["value"].total) == "Decimal('100')"


def test_a_value_without_a_form_fails_its_node_by_its_path(thread: Thread) -> None:
    ran = []
    thread.of(chain(State, make=lambda _: {"value": {"a": [object()]}}, use=lambda _: ran.append(1)))
    with pytest.raises(UnstorableValueError, match="/value/a/0"):
        thread.invoke({"value": 1})
    assert (thread.steps, ran) == (["make failed"], [])


@pytest.mark.parametrize("kind", [list, dict])
def test_a_shadow_sees_every_change_in_place(kind: type) -> None:
    class Loose(BaseModel):
        model_config = ConfigDict(validate_assignment=True, extra="allow")
        held: Any = None

    @dataclass
    class Plain:
        held: Any = None

    pick = random.Random(1)
    makers: list[Any] = [list, dict, Loose, Plain, lambda: AIMessage(""), lambda: pick.choice([1, 1.0, True, "a"])]
    items = kind()
    shadow, before = Shadow(), Encoder(set()).encode(items, "")
    for _ in range(300):
        encoder = Encoder(set())
        encoder.encode(items, "")
        target: Any = pick.choice(
            [*encoder.containers, *encoder.instances[::2], *encoder.messages, items, items, items]
        )
        new = pick.choice(makers)()
        if isinstance(target, list):
            place = pick.randint(0, len(target))
            target[place : place + pick.choice([0, 0, 0, 1, 2])] = pick.choice([[new], [new], [new], []])
        elif isinstance(target, dict):
            target[pick.choice("abcdef")] = target.popitem()[1] if target and pick.random() < 0.5 else new
        elif isinstance(target, (Loose, Plain)):
            target.held = new
        elif isinstance(target, AIMessage) and pick.random() < 0.5:
            target.additional_kwargs["a"] = new
        elif isinstance(target, AIMessage):
            target.content = str(pick.random())
        now = shadow.encode(items, "", set())
        assert repr(now) == repr(Encoder(set()).encode(items, ""))
        assert repr(patched(before, diff(before, now))) == repr(now)
        before = now
    assert len(items) > 1


def patched(value: Any, patch: list[Any]) -> Any:
    root = {"": copy.deepcopy(value)}
    for change in patch:
        *way, last = change["path"].split("/")
        holder: Any = root
        for key in way:
            holder = holder[int(key) if isinstance(holder, list) else key]
        key = int(last) if isinstance(holder, list) else last
        if change["op"] == "remove":
            del holder[key]
        elif change["op"] == "add" and isinstance(holder, list):
            holder.insert(key, change["value"])
        else:
            holder[key] = change["value"]
    return root[""]


def test_a_key_that_a_person_adds_keeps_its_type_after_later_steps(paused: Thread) -> None:
    paused.of(chain(State, wait, again=wait)).invoke({"messages": []})
    added = {"content": 5, "tool_call_id": "d", "$class": "ToolMessage"}
    paused.decide("approve", patch=[{"op": "add", "path": "/value", "value": added}])
    paused.resume()
    paused.decide("approve")
    assert paused.resume()["value"].content == "5"
