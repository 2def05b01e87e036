"""What the adapters' stories leave out: Python's signatures, types and ways to be interrupted."""

from __future__ import annotations

import asyncio
import inspect
import threading
from collections.abc import AsyncIterator, Callable, Iterator
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from decimal import Decimal
from enum import Enum
from typing import Annotated, NamedTuple
from uuid import UUID

import httpx
import pytest
from desk import Desk, begun
from pydantic import BaseModel, Field, SecretStr, field_validator

from holdshort import Client, HoldshortError, JsonError, requires_approval
from holdshort._io import AsyncIo, BlockingIo, Request

LONG = Decimal("12345678901234567890.123456789012345678901")
NOT_GIVEN = object()


class Speed(Enum):
    SLOW = "slow"
    FAST = "fast"


class Payee(BaseModel):
    name: str
    token: SecretStr = SecretStr("")

    @field_validator("name")
    @classmethod
    def known(cls, name: str) -> str:
        if name == "Nobody":
            raise ValueError("is no customer")
        return name


class Receipt(BaseModel):
    paid: Decimal
    speed: Speed


@dataclass
class Order:
    at: datetime
    amount: int = 900


class Point(NamedTuple):
    x: int
    y: float


@pytest.fixture
def desk(client: Client) -> Desk:
    return Desk(client)


def test_a_call_goes_to_whom_its_options_name(desk: Desk) -> None:
    due = datetime.fromisoformat("2099-01-01T01:00:00+01:00")

    @requires_approval(**desk.given(team=lambda sum: f"up to {sum}", priority="low", due_at=due))
    def pay(sum: int) -> int:
        return sum

    paying = begun(lambda: pay(90))
    asked = desk.decide(action="approve")
    assert (asked["team"], asked["priority"], asked["due_at"]) == ("up to 90", "low", "2099-01-01T00:00:00.000Z")
    assert paying.result() == 90


def test_the_card_is_the_signature_and_an_edit_gets_its_types(desk: Desk) -> None:
    class Bank:
        @requires_approval(**desk.given(pass_through=["lock"]))
        def pay(
            self,
            amount: Annotated[Decimal, Field(gt=0)],
            to: Payee,
            notes: list[str],
            lock: object,
            *,
            at: datetime = datetime(2026, 3, 4, 12),
            speed: Speed = Speed.SLOW,
            memo: object = NOT_GIVEN,
        ) -> tuple[object, ...]:
            """Pays."""
            return self, amount, to, notes, lock, at, speed, memo

    bank, notes, lock = Bank(), ["a"], threading.Lock()
    assert (Bank.pay.__name__, Bank.pay.__doc__) == ("pay", "Pays.")
    assert inspect.signature(Bank.pay) == inspect.signature(inspect.unwrap(Bank.pay))
    result = begun(lambda: bank.pay(Decimal(900), Payee(name="Acme", token=SecretStr("hush")), notes, lock))
    call = desk.asked()["call"]
    assert call
    to = {"name": "Acme", "token": "**********"}
    assert call["arguments"] == {"amount": 900, "to": to, "notes": ["a"], "at": "2026-03-04T12:00:00", "speed": "slow"}
    with pytest.raises(HoldshortError, match="amount"):
        desk.decide(action="approve", answer={**call["arguments"], "amount": 0})

    edit = {"amount": LONG, "to": {**to, "name": "Initech"}, "at": "2026-03-05T08:00:00", "speed": "fast"}
    desk.decide(action="approve", answer={**call["arguments"], **edit})
    payee = Payee(name="Initech", token=SecretStr("hush"))
    assert result.result() == (bank, LONG, payee, notes, lock, datetime(2026, 3, 5, 8), Speed.FAST, NOT_GIVEN)
    assert result.result()[3] is notes


def test_an_edit_that_validation_refuses_is_asked_about_again(desk: Desk) -> None:
    @requires_approval(**desk.options)
    async def pay(to: Payee) -> Payee:
        return to

    payee = Payee(name="Acme")
    result = begun(lambda: asyncio.run(pay(payee)))
    desk.decide(action="approve", answer={"to": {"name": "Nobody"}})
    assert "/to/name is refused: Value error, is no customer" in desk.decide(action="approve")["title"]
    assert result.result() is payee


def test_each_kind_of_parameter_can_be_edited(desk: Desk) -> None:
    @requires_approval(**desk.options)
    def run(first: int, /, second: int = 2, *rest: Decimal, last: bool = False, **more: date) -> object:
        return first, second, rest, last, more

    result = begun(lambda: run(1))
    edit = {"first": 5, "second": 6, "rest": [0.1], "last": True, "more": {"on": "2026-03-04"}}
    desk.decide(action="approve", answer={**edit, "more": {"last": "2026-03-04"}})
    assert "/more/last is the name of another parameter" in desk.decide(action="approve", answer=edit)["title"]
    assert result.result() == (5, 6, (Decimal("0.1"),), True, {"on": date(2026, 3, 4)})


@pytest.mark.parametrize("when", [lambda **given: given.get("amount", 0) > 100, lambda amount=0: amount > 100])
def test_a_condition_sees_what_a_function_takes_as_kwargs(desk: Desk, when: Callable[..., bool]) -> None:
    @requires_approval(**desk.given(when=when))
    def pay(**more: int) -> object:
        return next(iter(more.values()))

    with pytest.raises(StopIteration):
        pay()
    result = begun(lambda: pay(amount=900))
    desk.decide(action="approve", answer={"more": {"amount": 100}})
    assert result.result() == 100


def test_digits_are_no_time_and_a_removed_field_gets_no_default(desk: Desk) -> None:
    @requires_approval(**desk.options)
    def pay(order: Order) -> Order:
        return order

    order = Order(datetime(2026, 3, 4), 5)
    result = begun(lambda: pay(order))
    with pytest.raises(HoldshortError, match="/order/at"):
        desk.decide(action="approve", answer={"order": {"at": "20260305", "amount": 5}})
    desk.decide(action="approve", answer={"order": {"at": "2026-03-05T00:00:00"}})
    assert "/order/amount was removed, and would become 900" in desk.decide(action="approve")["title"]
    assert result.result() is order


@pytest.mark.usefixtures("masked")
def test_a_mask_reaches_neither_the_function_nor_a_repeat(desk: Desk) -> None:
    @requires_approval(**desk.given(key="once"))
    def sign_in(password: str, tries: int) -> object:
        return {"password": password, "tries": tries}

    result = begun(lambda: sign_in("correct horse", 9))
    call = desk.asked()["call"]
    assert call
    desk.decide(action="approve", answer={**call["arguments"], "tries": 1})
    assert "use an agent's key" in desk.decide(action="approve")["title"]
    assert result.result() == {"password": "correct horse", "tries": 9}
    with pytest.raises(TypeError, match="its result is masked"):
        sign_in("correct horse", 9)


def test_what_the_caller_changes_while_it_waits_does_not_run(desk: Desk) -> None:
    @requires_approval(**desk.options)
    def pay(lines: list[object], to: Payee) -> str:
        return repr((lines, to.name))

    lines: list[object] = [Decimal("1.10")]
    payee = Payee(name="Acme")
    result = begun(lambda: pay(lines, payee))
    desk.asked()
    lines[:] = [object()]
    payee.name = "Initech"
    desk.decide(action="approve")
    assert result.result() == "([Decimal('1.10')], 'Acme')"


@pytest.mark.parametrize(
    ("when", "amount", "title"),
    [
        (lambda amount: amount > 100, 5, None),
        ({"properties": {"amount": {"minimum": 100}}}, 5, None),
        (lambda **given: given["amount"] > given["limit"], 101, "Allow pay?"),
        (lambda: None, 5, "Allow pay?"),
        (lambda amount: 1 / 0, 5, "cannot be judged: ZeroDivisionError"),
        (lambda: False, "5,000", "Its arguments do not fit"),
    ],
)
def test_only_a_clear_no_lets_a_call_pass(
    desk: Desk, when: Callable[..., object], amount: int, title: str | None
) -> None:
    @requires_approval(**desk.given(when=when))
    def pay(amount: int, limit: int = 100) -> str:
        return "paid"

    result = begun(lambda: pay(amount))
    if title:
        assert title in desk.decide(action="skip", note="Too much")["title"]
    assert result.result().endswith("Their reason: Too much" if title else "paid")


def test_a_rejection_raises_with_its_note(desk: Desk) -> None:
    result = begun(requires_approval(lambda: "paid", **desk.given(name="pay")))
    desk.decide(action="reject", note="Fraud")
    with pytest.raises(HoldshortError, match="pay did not run, because its session has been ended: Fraud") as raised:
        result.result()
    assert raised.value.code == "session_ended"


def repeated(desk: Desk, result: object, annotation: object = inspect.Signature.empty) -> object:
    """What a second process gets under the key of a call that gave this result."""
    results = [result]

    def pay() -> object:
        return results.pop()

    pay.__annotations__["return"] = annotation
    options = desk.given(when=False, key="k")
    assert requires_approval(pay, **options)() is result
    return requires_approval(pay, **options)()


@pytest.mark.parametrize(
    ("result", "annotation"),
    [
        (None, None),
        ([1.0, 0.1, -2.5, 1e300, float("inf"), Decimal("1.10"), 2**70, True, UUID(int=1), date(2026, 3, 4)], list),
        ({"$Set": (timedelta(days=-1, microseconds=1), frozenset("a"), {1: b"a"})}, object),
        (Receipt(paid=LONG, speed=Speed.FAST), Receipt),
        ([Speed.SLOW, None], list[Speed | None]),
        (Point(1, 2.0), Point),
    ],
)
def test_a_repeat_gets_the_result_with_its_types(desk: Desk, result: object, annotation: object) -> None:
    assert repr(repeated(desk, result, annotation)) == repr(result)


@pytest.mark.parametrize(
    ("result", "annotation", "why"),
    [
        (Receipt(paid=LONG, speed=Speed.FAST), object, "does not give the same Receipt"),
        (Payee(name="Acme", token=SecretStr("hush")), Payee, "SecretStr cannot be stored"),
        (threading.Event(), threading.Event, "Event cannot be stored"),
    ],
)
def test_a_repeat_never_gets_something_else(desk: Desk, result: object, annotation: object, why: str) -> None:
    with pytest.raises(TypeError, match=f"pay has run under this key.*{why}"):
        repeated(desk, result, annotation)


@pytest.mark.parametrize("error", [ValueError("No funds"), KeyboardInterrupt(), asyncio.CancelledError()])
def test_a_run_that_is_cut_short_is_not_repeated_unasked(desk: Desk, error: BaseException) -> None:
    errors = [error]

    @requires_approval(**desk.given(when=False, key="k"))
    def pay() -> str:
        if errors:
            raise errors.pop()
        return "paid"

    with pytest.raises(type(error)):
        pay()
    result = begun(pay)
    assert desk.decide(action="retry")["kind"] == "failed_step"
    assert result.result() == "paid"


@pytest.mark.parametrize("key", [None, "k"])
@pytest.mark.parametrize("ending", [TimeoutError, asyncio.CancelledError, KeyboardInterrupt])
def test_a_wait_that_ends_withdraws_the_call_unless_it_has_a_key(
    desk: Desk, monkeypatch: pytest.MonkeyPatch, ending: type[BaseException], key: str | None
) -> None:
    send = BlockingIo.send

    async def interrupted(io: BlockingIo, request: Request) -> httpx.Response:
        if request.url.path.endswith("/wait"):
            raise KeyboardInterrupt
        return await send(io, request)

    @requires_approval(**desk.given(key=key))
    async def pay() -> None:
        raise AssertionError

    def blocking() -> None:
        raise AssertionError

    async def cancelled() -> None:
        task = asyncio.create_task(pay())
        await asyncio.to_thread(desk.asked)
        task.cancel()
        await task

    with pytest.raises(ending):
        if ending is asyncio.CancelledError:
            asyncio.run(cancelled())
        else:
            monkeypatch.setattr(BlockingIo, "send", interrupted)
            timeout = 0 if ending is TimeoutError else None
            requires_approval(blocking, **desk.given(key=key, timeout=timeout))()
    assert len(desk.open()) == (1 if key else 0)


@pytest.mark.parametrize("when", [True, False])
def test_a_request_that_is_cancelled_in_flight_leaves_nothing_open(
    desk: Desk, monkeypatch: pytest.MonkeyPatch, when: bool
) -> None:
    send = AsyncIo.send

    async def unanswered(io: AsyncIo, request: Request) -> httpx.Response:
        await send(io, request)
        raise asyncio.CancelledError

    @requires_approval(**desk.given(when=when))
    async def pay() -> None:
        raise AssertionError

    monkeypatch.setattr(AsyncIo, "send", unanswered)
    with pytest.raises(asyncio.CancelledError):
        asyncio.run(pay())
    session = desk.session()
    assert (session["status"], [step["status"] for step in session["step_log"]]) == (
        "completed",
        [] if when else ["failed"],
    )


def test_a_result_is_recorded_after_an_outage(desk: Desk, monkeypatch: pytest.MonkeyPatch) -> None:
    send, losses = BlockingIo.send, [httpx.ConnectError("refused")]

    async def lossy(io: BlockingIo, request: Request) -> httpx.Response:
        if request.url.path.endswith("/result") and losses:
            raise losses.pop()
        return await send(io, request)

    monkeypatch.setattr(BlockingIo, "send", lossy)
    pay = requires_approval(
        iter(["paid"]).__next__, **desk.given(name="pay", when=False, key="k", retry_for=0, in_doubt_after=60)
    )
    assert [pay(), losses, pay()] == ["paid", [], "paid"]


def test_what_cannot_be_held_is_refused_before_anyone_is_asked(desk: Desk) -> None:
    def parts() -> Iterator[int]:
        yield 1

    async def stream() -> AsyncIterator[int]:
        yield 1

    def pay(amount: object) -> None: ...

    for generator in (parts, stream):
        with pytest.raises(TypeError, match="is a generator"):
            requires_approval(generator)
    with pytest.raises(TypeError, match=r"cannot take \*args"):
        requires_approval(pay, when=lambda *args: sum(args) > 100)
    with pytest.raises(TypeError, match="when takes 'sum'"):
        requires_approval(pay, when=lambda sum: False)
    with pytest.raises(TypeError, match="no option `keys`"):
        requires_approval(pay, keys="k")  # type: ignore[call-overload]
    with pytest.raises(JsonError, match=r"/amount/0 .* pass_through=\[\"amount\"\]"):
        requires_approval(pay, **desk.options)([object()])
    assert desk.open() == []
