from collections.abc import Iterator

import pytest

from holdshort import HoldshortError
from holdshort.testing import Holdshort, start_holdshort
from holdshort.types import DecideReviewBody, Review


@pytest.fixture(scope="module")
def shared(command: list[str]) -> Iterator[Holdshort]:
    """Its own server, since a script answers every review. The manual's page tries the fixture itself."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("DATABASE_URL", "not-a-database")
        patch.setenv("HOLDSHORT_LOG_LEVEL", "not-a-level")
        with start_holdshort(command=command) as started:
            yield started


def ask(holdshort: Holdshort, title: str) -> str:
    return str(holdshort.client.reviews.create(title=title)["session_id"])


def test_a_list_is_used_in_order_and_then_reviews_stay_open(shared: Holdshort) -> None:
    shared.decide([{"action": "approve", "answer": 1}, {"action": "reject"}])
    sessions = [ask(shared, title) for title in "abc"]

    assert [shared.settled(session)["status"] for session in sessions] == ["completed", "rejected", "waiting"]
    assert [(review["title"], review["status"]) for review in shared.reviews[-3:]] == [(one, "open") for one in "abc"]

    shared.decide(lambda review: {"action": "approve", "answer": review["title"]})
    decision = shared.settled(sessions[2])["decision"]
    assert decision and decision.get("answer") == "c"


def test_a_decision_is_sent_again_if_the_session_has_moved(shared: Holdshort) -> None:
    def after_an_edit(review: Review) -> DecideReviewBody:
        session = shared.client.sessions.get(str(review["session_id"]))
        shared.client.sessions.change(session, patch=[{"op": "add", "path": "/moved", "value": True}])
        return {"action": "reject"}

    shared.decide(after_an_edit)
    assert shared.settled(ask(shared, "Go on?"))["status"] == "rejected"


def test_a_failed_script_ends_the_wait_and_is_raised(shared: Holdshort) -> None:
    shared.decide([{"action": "approve", "answer": False}])
    review = shared.client.reviews.create(title="Pay?", call={"name": "pay", "arguments": {}})

    assert shared.client.sessions.wait(str(review["session_id"]))["status"] == "cancelled"
    with pytest.raises(HoldshortError) as refused:
        shared.settled(str(review["session_id"]))
    assert refused.value.status == 422


def test_a_session_that_nobody_runs_does_not_settle(shared: Holdshort) -> None:
    session = shared.client.sessions.start(user_context={"user_id": "u-1", "originating_task": "Nothing"})
    with pytest.raises(TimeoutError, match="still running"):
        shared.settled(session, timeout=0)


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("no-such-holdshort", "`no-such-holdshort` was not found"),
        ("sh -c 'echo Broken >&2'", "start Holdshort:\nBroken"),
    ],
)
def test_a_missing_or_broken_command_is_explained(monkeypatch: pytest.MonkeyPatch, words: str, message: str) -> None:
    monkeypatch.setenv("HOLDSHORT_COMMAND", words)
    with pytest.raises(RuntimeError, match=message), start_holdshort():
        pass
