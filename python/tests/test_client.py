import asyncio
import inspect
import os
import pickle
import uuid
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime, timedelta, timezone
from decimal import Decimal

import httpx
import pytest

from holdshort import AsyncClient, Client, HoldshortError
from holdshort.types import UserContext

USER: UserContext = {"user_id": "u-1", "originating_task": "Refund an order"}


def test_a_failed_step_is_decided_and_the_session_goes_on(client: Client) -> None:
    session = client.sessions.start(user_context=USER, payload={"amount": 900})
    step = client.sessions.step(session, agent="pay", status="failed", error={"message": "Too much"})
    assert step["status"] == client.sessions.wait(session, timeout=0)["status"] == "waiting"

    [listed] = client.reviews.list(status="open", session_id=session["session_id"])
    review = client.reviews.get(listed)
    client.reviews.decide(review, action="retry", patch=[{"op": "replace", "path": "/amount", "value": 100}])

    session = client.sessions.wait(session, timeout=None)
    assert (session["status"], session["payload"]) == ("running", {"amount": 100})


def test_a_write_from_an_outdated_reading_is_refused(client: Client) -> None:
    read = client.sessions.start(user_context=USER, payload={"amount": 900})
    client.sessions.change(read, patch=[{"op": "replace", "path": "/amount", "value": 100}])

    with pytest.raises(HoldshortError) as step:
        client.sessions.step(read, agent="pay", status="passed", output={"amount": 900})
    with pytest.raises(HoldshortError) as change:
        client.sessions.change(read, revert_to=0)
    with pytest.raises(HoldshortError) as question:
        client.sessions.ask(read, title="Pay 900?")
    with pytest.raises(HoldshortError) as effect:
        client.sessions.record_effect(read, agent="pay", name="paid")

    codes = [refused.value.code for refused in (step, change, question, effect)]
    assert codes == ["stale_epoch", "stale_seq", "stale_epoch", "stale_epoch"]
    assert client.sessions.get(read)["payload"] == {"amount": 100}


def test_a_refusal_has_its_fields_and_crosses_processes(client: Client) -> None:
    session = client.sessions.start(user_context=USER)
    with pytest.raises(HoldshortError) as refused:
        client.sessions.step(session, agent="", status="passed")

    error = pickle.loads(pickle.dumps(refused.value))
    assert (error.code, [field["path"] for field in error.errors]) == ("invalid_request", ["/agent"])
    assert str(error) == error.problem["detail"]


def test_a_step_whose_answer_is_lost_is_recorded_once(client: Client, url: str) -> None:
    answers: list[int] = []

    def lose_the_first(response: httpx.Response) -> None:
        answers.append(response.status_code)
        if len(answers) == 1:
            raise httpx.ReadError("Connection reset")

    session_id = client.sessions.start(user_context=USER)["session_id"]
    with httpx.Client(event_hooks={"response": [lose_the_first]}, trust_env=False) as lossy:
        Client(url=url, http_client=lossy).sessions.step(session_id, agent="pay", status="passed")

    assert answers == [201, 201]
    assert len(client.sessions.get(session_id)["step_log"]) == 1


def test_a_start_under_the_callers_key_is_one_session(client: Client) -> None:
    key = f"commande n° {uuid.uuid4()} "
    first, second = (client.sessions.start(user_context=USER, idempotency_key=key) for _ in range(2))
    assert first["session_id"] == second["session_id"]


def test_numbers_and_times_arrive_faithfully(client: Client, url: str) -> None:
    numbers = {"price": Decimal("0.10000000000000000000001"), "total": Decimal("2.50"), "id": 2**70 + 1}
    at = datetime(2026, 3, 4, 12, 0, 0, 123456, timezone(timedelta(hours=2)))
    session = client.sessions.start(user_context=USER, payload={**numbers, "at": at})

    assert session["payload"] == {"price": 0.1, "total": 2.5, "id": 2**70 + 1, "at": "2026-03-04T12:00:00.123456+02:00"}
    exact = Client(url=url, numbers="exact").sessions.get(session)["payload"]
    assert [repr(exact[key]) for key in numbers] == [repr(number) for number in numbers.values()]


def test_text_stays_text_in_paths_queries_and_headers(url: str) -> None:
    odd = f"a/../b?c=d#e %2F+é😀 {uuid.uuid4()}"
    client = Client(url=url, actor="Zoë 😀 %41")
    session = client.sessions.start(user_context={**USER, "user_id": odd})
    client.external_ids.set(session, "crm", odd)
    client.sessions.change(session, patch=[{"op": "add", "path": "/a", "value": 1}])

    assert client.external_ids.find("crm", odd)["session_id"] == session["session_id"]
    assert [found["session_id"] for found in client.sessions.list(user_id=odd)] == [session["session_id"]]
    assert list(client.sessions.entries(session))[-1]["actor"] == "Zoë 😀 %41"
    with pytest.raises(ValueError, match="must be text other than"):
        client.sessions.get("..")


def test_a_listing_gives_every_item_or_one_page(client: Client, url: str) -> None:
    session_id = client.sessions.start(user_context=USER)["session_id"]
    for agent in "abcd":
        client.sessions.step(session_id, agent=agent, status="passed")

    async def read() -> list[int]:
        return [entry["seq"] async for entry in AsyncClient(url=url).sessions.entries(session_id, limit=2)]

    entries = client.sessions.entries(session_id, limit=2)
    assert [entry["seq"] for entry in entries] == asyncio.run(read()) == [0, 1, 2, 3, 4]
    assert [entry["seq"] for entry in entries.page(entries.page().next_cursor).items] == [2, 3]


def test_a_handoff_gives_back_what_was_dropped(client: Client) -> None:
    session = client.sessions.start(user_context=USER, payload={"phone": "555"})
    state = client.handoffs.send({"session_id": session["session_id"], "payload": {"name": "Acme"}}, to="call")
    assert state["payload"] == {"phone": "555", "name": "Acme"}


def test_a_pipelines_session_is_flagged_forked_and_cancelled(client: Client) -> None:
    name = f"leads-{uuid.uuid4()}"
    assert client.pipelines.register(name, "1", {"stages": [{"name": "read"}]}) == client.pipelines.get(name, "1")
    session = client.sessions.start(user_context=USER, pipeline=name)
    client.sessions.add_usage(session, agent="read", usage={"input_tokens": 7})

    assert client.sessions.fork(session)["next"] == ["read"]
    assert client.sessions.flag(session, title="Look")["kind"] == "flagged"
    assert client.sessions.cancel(session)["status"] == "cancelled"


def test_an_async_wait_leaves_the_loop_free_and_the_client_outlives_the_loop(url: str) -> None:
    client = AsyncClient(url=url)

    async def ask_and_answer(answer: str) -> object:
        review = await client.reviews.create(title="Which one?")
        waiting = asyncio.create_task(client.reviews.wait(review, timeout=None))
        await client.reviews.decide(await client.reviews.get(review), action="approve", answer=answer)
        decision = (await waiting)["decision"]
        return decision and decision.get("verdict")

    for answer in ("this", "that"):
        assert asyncio.run(ask_and_answer(answer)) == {"kind": "answer", "answer": answer}


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_the_blocking_client_works_in_a_loop_in_threads_and_after_a_fork(client: Client) -> None:
    def echoes(number: int) -> bool:
        return client.sessions.start(user_context=USER, payload={"n": number})["payload"] == {"n": number}

    async def inside_a_loop() -> bool:
        return echoes(0)

    assert asyncio.run(inside_a_loop())
    with ThreadPoolExecutor(4) as threads:
        assert all(threads.map(echoes, range(8)))
    child = os.fork()
    if child == 0:
        try:
            os._exit(0 if all(map(echoes, range(10, 15))) else 1)
        finally:
            os._exit(2)
    assert all(map(echoes, range(20, 25)))
    assert os.waitpid(child, 0)[1] == 0


def test_both_clients_have_the_same_methods(url: str) -> None:
    def methods(client: object) -> dict[str, inspect.Signature]:
        parts = {name: part for name, part in vars(client).items() if not name.startswith("_")}
        return {
            f"{name}.{method}": inspect.signature(getattr(part, method))
            for name, part in parts.items()
            for method in dir(part)
            if not method.startswith("_")
        }

    assert methods(Client(url=url)) == methods(AsyncClient(url=url)) != {}


def test_a_misspelt_option_does_not_lead_to_the_default_server(url: str) -> None:
    with pytest.raises(TypeError, match="no option `base_url`"):
        Client(base_url=url)  # type: ignore[call-arg]
