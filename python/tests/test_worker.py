import asyncio
import os
import signal
import sys
import threading
import time
import uuid
from collections.abc import Callable, Iterator
from contextlib import ExitStack, suppress
from datetime import datetime, timezone
from decimal import Decimal
from typing import Any, Literal

import httpx
import pytest
from pydantic import BaseModel, ConfigDict, SecretStr, field_validator

from holdshort import END, AsyncStep, Client, HoldshortError, NonRetryableError, Step, Worker, types
from holdshort._io import AsyncIo, Request
from holdshort._worker.changes import whole

CONTEXT: types.UserContext = {"user_id": "u-1", "originating_task": "test"}
LONG = Decimal("12345678901234567.10")


class Line(BaseModel):
    sku: str

    @field_validator("sku")
    @classmethod
    def known(cls, sku: str) -> str:
        if sku == "gone":
            raise ValueError("no such article")
        return sku


class Order(BaseModel):
    model_config = ConfigDict(extra="forbid")
    lines: list[Line | int] = []
    amount: Decimal = LONG


class Receipt(BaseModel):
    amount: Decimal
    at: datetime = datetime(2027, 1, 2, tzinfo=timezone.utc)
    scan: bytes = b"\x00\xff"


class Run:
    """One session, and a person who decides its reviews."""

    def __init__(self, client: Client, worker: Worker, payload: dict[str, object] | None = None) -> None:
        self.client = client
        self.id = worker.start(payload or {}, user_context=CONTEXT)["session_id"]

    def at_rest(self) -> types.Session:
        deadline = time.monotonic() + 30
        while (session := self.client.sessions.get(self.id))["status"] == "running" and time.monotonic() < deadline:
            time.sleep(0.01)
        return session

    def review(self) -> types.Review:
        return self.client.reviews.get(self.at_rest()["review_id"] or "it waits for nobody")

    def error(self) -> types.StepError:
        error = self.review()["error"]
        assert error
        return error

    def decide(self, action: Literal["approve", "skip", "retry"] = "approve", **more: Any) -> types.Review:
        review = self.review()
        self.client.reviews.decide(review, action=action, **more)
        return review

    def steps(self) -> list[str]:
        return [f"{step['agent']} {step['status']}" for step in self.at_rest()["step_log"]]


@pytest.fixture
def worker(url: str) -> Worker:
    return Worker(f"p-{uuid.uuid4()}", url=url, reducers={"notes": "append"})


@pytest.fixture
def play(client: Client, worker: Worker) -> Iterator[Callable[..., Run]]:
    """Runs the worker, with this function as one more stage."""
    with ExitStack() as stack:

        def start(function: Callable[..., object], payload: dict[str, object] | None = None, **options: Any) -> Run:
            worker.stage(**options)(function)
            stack.enter_context(worker.running(grace=0))
            return Run(client, worker, payload)

        yield start


Play = Callable[..., Run]


def test_models_make_the_contract_and_settings_pass_through(url: str, client: Client) -> None:
    settings: dict[str, Any] = {"sensitive": ["/payload/card"], "four_eyes": True, "budget": {"steps": 9}}
    worker = Worker(f"p-{uuid.uuid4()}", version="1", input=Order, url=url, **settings)

    @worker.stage(hold={"at": "before", "title": "Pay {/amount}"}, writes=["amount"])
    def pay(order: Order) -> Receipt:
        raise AssertionError

    assert Run(client, worker).review()["card"] is not None
    stored: Any = client.pipelines.get(worker.pipeline, "1")
    assert {key: stored[key] for key in settings} == settings
    assert stored["input"]["additionalProperties"] is False
    [stage] = stored["stages"]
    assert "additionalProperties" not in stage["input"]
    assert (stage["output"]["required"], stage["output"]["properties"]["amount"]) == (["amount"], {"type": "number"})
    with pytest.raises(HoldshortError) as refused:
        worker.start({"lines": [{}]}, user_context=CONTEXT)
    assert refused.value.errors[0]["path"] == "/payload/lines/0/sku"

    worker.stage(name="more")(lambda: None)
    with pytest.raises(HoldshortError) as refused:
        worker.run()
    assert refused.value.code == "version_exists"


def test_a_decimal_keeps_every_digit_through_payload_edit_and_effect(worker: Worker, play: Play) -> None:
    seen: list[object] = []

    @worker.stage
    def pay(order: Order, step: Step) -> Receipt:
        def charge(key: str) -> Receipt:
            seen.append("charged")
            return Receipt(amount=approved["amount"])

        approved = step.approve("Pay?", {"amount": order.amount, "fee": Decimal("0.10")}) or {}
        seen.append(approved)
        seen.append(receipt := step.effect("charge", charge))
        seen.append(step.effect("untyped", lambda _: (receipt.at.date(), 0.5)))
        step.ask("Fine?", team="finance", priority="high")
        return receipt

    def after(receipt: Receipt) -> None:
        seen.append(receipt)

    run = play(after, {"amount": LONG, "other": 1})
    edit = {"amount": LONG + 1, "fee": Decimal("0.20")}
    assert str(LONG) in str(run.decide(answer=edit)["preview"]).replace(",", "")
    asked = run.decide()
    assert (asked["team"], asked["priority"]) == ("finance", "high")
    assert run.steps() == ["pay passed", "after passed"]
    receipt, untyped = Receipt(amount=LONG + 1), ["2027-01-02", 0.5]
    assert seen == [edit, "charged", receipt, untyped, edit, receipt, untyped, receipt]
    assert (repr(seen[0]), repr(seen[2])) == (repr(edit), repr(seen[-1]))
    assert repr(LONG + 1) in repr(seen[-1])


def test_approve_gives_what_the_person_saw_and_asks_again_while_the_model_refuses_it(play: Play) -> None:
    drafts, got = iter("abcdef"), []

    def send(_: object, step: Step) -> None:
        got.append((step.approve("Send?", Line(sku=next(drafts))), step.approve("How many?", [1])))

    run = play(send)
    run.decide(answer={"sku": "gone"})
    again = run.decide(answer={"sku": "mine"})
    assert "/sku is refused: Value error, no such article" in again["title"]
    with pytest.raises(HoldshortError, match="/value/0"):
        run.decide(answer={"value": ["many"]})
    run.decide()
    assert (run.steps(), got) == (["send passed"], [(Line(sku="mine"), [1])])


def test_catching_the_pause_gets_no_stage_past_a_question(play: Play) -> None:
    amounts = iter(range(9))
    paid: list[str] = []

    def pay(_: object, step: Step) -> dict[str, bool]:
        with suppress(BaseException):
            step.ask("Refund?", data={"amount": next(amounts)})
        with suppress(BaseException):
            step.effect("pay", paid.append)
        return {"paid": True}

    run = play(pay)
    assert [run.decide()["kind"], run.decide()["kind"]] == ["question", "question"]
    assert "has changed a second time" in run.error()["message"]
    assert (paid, run.at_rest()["payload"]) == ([], {})


def test_questions_open_together_and_an_effect_under_way_is_recorded(play: Play) -> None:
    calls, got = [], []

    async def slow(key: str) -> int:
        calls.append(key)
        await asyncio.sleep(0.05)
        return 7

    async def plan(_: object, step: AsyncStep) -> None:
        acting = asyncio.ensure_future(step.effect("slow", slow))
        try:
            got.append(await asyncio.gather(acting, step.ask("Go?"), step.ask("Go?"), step.ask("Sum?", schema=Decimal)))
        finally:
            acting.cancel()

    run = play(plan)
    assert len(run.at_rest()["review_ids"]) == 3
    run.decide("skip")
    run.decide()
    run.decide(answer=LONG)
    assert (run.steps(), len(calls), list(got[0])) == (["plan passed"], 1, [7, False, True, LONG])


def refuses_input(order: Order) -> None: ...
def returns_a_misfit() -> Receipt:
    return {"amount": "much"}  # type: ignore[return-value]


def makes_a_misfit() -> Receipt:
    return Receipt.model_validate({"amount": "much"})


@pytest.mark.parametrize(
    ("stage", "path"),
    [
        (refuses_input, "/payload/lines/1/sku"),
        (returns_a_misfit, "/payload/amount"),
        (makes_a_misfit, "/payload/amount"),
    ],
)
def test_a_validation_error_names_its_field(play: Play, stage: Callable[..., object], path: str) -> None:
    assert play(stage, {"lines": [1, {"sku": "gone"}]}).error()["errors"][0]["path"] == path


def test_a_stage_is_given_only_what_it_asks_for_and_a_dict_writes_only_its_keys(worker: Worker, play: Play) -> None:
    @worker.stage
    def alone(now: "Step") -> Order:
        return {"lines": [now.attempt]}  # type: ignore[return-value]

    def priced(order: Order, rate: int = 2, *, step: "Unimported") -> dict[str, object]:  # type: ignore[name-defined]  # noqa: F821
        return {step.stage: order.amount * rate}

    assert play(priced, {"amount": 5}).at_rest()["payload"] == {"amount": 5, "lines": [1], "priced": 10}
    with pytest.raises(TypeError, match="nothing fills `db`"):
        worker.stage(lambda payload, step, db: None)


@pytest.mark.usefixtures("masked")
def test_no_stage_runs_with_a_mask_in_place_of_a_secret(client: Client, worker: Worker, play: Play) -> None:
    seen: list[object] = []
    run = play(lambda payload: seen.append(payload), {"password": "correct horse"}, name="only", retries=1)
    assert "use an agent's key" in run.error()["message"]
    assert (Run(client, worker, {"user": "ada"}).steps(), seen) == (["only passed"], [{"user": "ada"}])


def test_a_backoff_that_fails_leaves_the_failure_to_a_person(play: Play) -> None:
    assert play(lambda: 1 / 0, name="only", retries=1, backoff=lambda: 1).error()["message"] == "division by zero"


async def forgets_await(step: AsyncStep) -> dict[str, bool]:
    return {"paid": bool(step.ask("Pay?"))}


def gives_up() -> None:
    raise NonRetryableError("No such bank")


@pytest.mark.parametrize(
    ("stage", "message"),
    [
        (lambda: {"score": float("nan")}, "/payload/score is nan"),
        (lambda _, step: step.next("nowhere"), "cannot lead to nowhere"),
        (lambda _, step: step.ask(" "), "question could not be recorded"),
        (lambda _, step: step.approve("Fine?", [object()]), "/value/0 is of the type object"),
        (lambda _, step: step.effect("e", lambda _: object()), '"e" happened, but its result could not be kept'),
        (lambda _, step: [step.effect("e", str) for _ in "ab"], 'Two effects are named "e"'),
        (lambda: {"keys": [SecretStr("k")]}, "/payload/keys/0 is a secret"),
        (lambda _, step: step.ask("Team?", schema={"type": "string"}), "in place of a JSON Schema"),
        (forgets_await, "must be awaited"),
        (gives_up, "No such bank"),
    ],
)
def test_what_cannot_succeed_fails_once(play: Play, stage: Callable[..., object], message: str) -> None:
    run = play(stage, name="only", retries=3, backoff=0)
    assert message in run.error()["message"]
    assert run.steps() == ["only failed"]


def test_retries_timeouts_and_their_tokens(play: Play) -> None:
    def flaky(_: object, step: Step) -> None:
        step.add_usage({"prompt_tokens": 1})
        step.add_usage({"output_tokens": 10})
        if step.attempt == 1:
            sys.exit("Out")
        step.over.wait()

    run = play(flaky, retries=1, backoff=lambda _: 0.01, timeout=0.3)
    assert (run.review()["kind"], run.error()["message"]) == ("stalled", "Timed out after 0.3 s")
    assert (run.steps(), run.at_rest()["usage"]["total_tokens"]) == (["flaky failed"] * 2, 22)


def test_branches_run_at_once_and_a_loop_needs_one_request_for_each_stage(
    worker: Worker, play: Play, monkeypatch: pytest.MonkeyPatch
) -> None:
    both, sent, send = threading.Barrier(2, timeout=60), [], AsyncIo.send
    patched = []

    async def counted(io: AsyncIo, request: Request) -> httpx.Response:
        sent.append(request.url.path.rpartition("/")[2])
        answer = await send(io, request)
        patched.append('"carries":"patch"' in answer.text)
        return answer

    def branch(_: object, step: Step) -> dict[str, list[str]]:
        both.wait()
        return {"notes": [step.stage]}

    async def judge(payload: dict[str, list[str]], step: AsyncStep) -> dict[str, list[str]]:
        step.next("judge" if len(payload["notes"]) < 9 else END)
        payload["notes"].clear()
        return {"notes": ["again"]}

    monkeypatch.setattr(AsyncIo, "send", counted)
    worker.parallel("gather")
    for name in "ab":
        worker.stage(name=name, branch_of="gather")(branch)
    assert play(judge, next=["judge", END]).at_rest()["payload"] == {"notes": ["a", "b", *["again"] * 8]}
    assert sent.count("steps") == 10
    assert 0 < sent.count("leases") <= 3
    assert sum(patched) >= 7


def test_a_lease_of_changes_is_applied_to_the_last() -> None:
    last: Any = {"session": {"payload": {"a/~": [1, 2, 3], "old": {"0": 0}}, "user_context": CONTEXT}}
    patch = [
        {"op": "add", "path": "/a~1~0/1", "value": 4},
        {"op": "replace", "path": "/a~1~0/0", "value": None},
        {"op": "move", "from": "/a~1~0/1", "path": "/a~1~0/-"},
        {"op": "copy", "from": "/old", "path": "/new"},
        {"op": "remove", "path": "/old/0"},
    ]
    sent: Any = {"carries": "patch", "session": {"seq": 2}, "patch": patch}
    payload = {"a/~": [None, 2, 3, 4], "old": {}, "new": {"0": 0}}
    session: object = whole(sent, last)["session"]
    assert session == {"seq": 2, "payload": payload, "user_context": CONTEXT}


def test_a_blocking_stage_keeps_its_lease_and_a_signal_gives_it_back(client: Client, worker: Worker) -> None:
    runs = []

    @worker.stage
    def slow(_: object, step: Step) -> None:
        runs.append(step.attempt)
        if len(runs) == 1:
            time.sleep(5.6)
            os.kill(os.getpid(), signal.SIGTERM)
            step.over.wait()

    run = Run(client, worker)
    worker.run(lease=5, grace=0)
    assert signal.getsignal(signal.SIGTERM) == signal.SIG_DFL
    with worker.running():
        assert run.steps() == ["slow passed"]
    lost = [entry["reason"] for entry in client.sessions.entries(run.id) if entry["kind"] == "lease_lost"]
    assert (runs, lost) == ([1, 1], ["released"])


def test_an_event_loop_that_ends_gives_its_leases_back(client: Client, worker: Worker) -> None:
    class Interrupted:
        async def __call__(self, order: Order) -> None:
            raise KeyboardInterrupt

    worker.stage(name="only")(Interrupted())
    assert "input" in worker.definition["stages"][0]
    run = Run(client, worker)
    with pytest.raises(KeyboardInterrupt):
        asyncio.run(worker.arun())
    assert [entry.get("reason") for entry in client.sessions.entries(run.id)] == [None, "released"]


def test_a_cancelled_session_stops_its_stage(client: Client, worker: Worker) -> None:
    stopped = threading.Event()

    @worker.stage
    async def slow(_: object, step: AsyncStep) -> None:
        try:
            client.sessions.cancel(step.session_id)
            await asyncio.sleep(60)
        finally:
            stopped.set()

    with worker.running(lease=0.5):
        run = Run(client, worker)
        assert stopped.wait(60)
    assert run.steps() == []


def test_it_carries_on_through_an_outage(play: Play, monkeypatch: pytest.MonkeyPatch) -> None:
    send, down = AsyncIo.send, {"leases", "steps"}

    async def flaky(io: AsyncIo, request: Request) -> httpx.Response:
        if (route := request.url.path.rpartition("/")[2]) not in down:
            return await send(io, request)
        down.remove(route)
        if route == "steps":
            await send(io, request)
        raise httpx.ReadError("The server has gone")

    monkeypatch.setattr(AsyncIo, "send", flaky)
    assert (play(lambda: None, name="only").steps(), down) == (["only passed"], set())
