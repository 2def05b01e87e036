from holdshort import Client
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
