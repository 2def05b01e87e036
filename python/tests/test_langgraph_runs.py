import asyncio
import json
import operator
import time
from concurrent.futures import ThreadPoolExecutor
from decimal import Decimal
from typing import Annotated, Any, TypedDict

import pytest
from langchain.agents import create_agent
from langchain_core.language_models.fake_chat_models import GenericFakeChatModel
from langchain_core.messages import AIMessage
from langchain_core.tools import tool
from langgraph.errors import GraphRecursionError
from langgraph.func import entrypoint, task
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.prebuilt import ToolNode
from langgraph.types import Command, RetryPolicy, Send, interrupt
from langgraph_kit import Thread, chain, replace
from langgraph_kit import thread as thread
from pydantic import BaseModel, Field, ValidationError

from holdshort import Client, HoldshortError
from holdshort.langgraph import HoldshortSaver, approve, watch_graph


class State(TypedDict, total=False):
    amount: Any
    log: Annotated[list[Any], operator.add]


class Model(GenericFakeChatModel):
    def bind_tools(self, *_: Any, **__: Any) -> "Model":
        return self


def calling(*sums: int) -> AIMessage:
    return AIMessage("", tool_calls=[{"name": "pay", "args": {"sum": one}, "id": f"c{one}"} for one in sums])


def refused(run: Any, *args: object) -> str:
    with pytest.raises(HoldshortError) as raised:
        run(*args)
    return raised.value.code


def fail(_: Any) -> None:
    raise ValueError("No")


@pytest.mark.parametrize("is_nested", [False, True])
def test_an_edit_is_what_is_paid_and_a_plain_run_cannot_override_it(thread: Thread, is_nested: bool) -> None:
    ran: list[Any] = []
    ask = lambda state: {"log": [interrupt(f"Pay {state['amount']}?")]}  # noqa: E731
    inner = chain(State, plan=lambda _: ran.append("plan"), ask=ask, pay=lambda state: ran.append(state["amount"]))
    thread.of(chain(State, inner=inner.compile()) if is_nested else inner).invoke({"amount": Decimal(900)})
    assert thread.review["title"] == "Pay 900?"
    thread.decide("approve", patch=replace("/amount", 100))
    assert refused(thread.invoke, Command(resume=True)) == "illegal_transition"
    assert thread.resume() == thread.resume() == {"amount": Decimal(100), "log": [True]}
    assert (repr(ran), thread.session["status"]) == ("['plan', Decimal('100')]", "completed")


def test_a_node_is_one_entry_that_holds_only_its_change(thread: Thread) -> None:
    @tool
    def pay(sum: int) -> str:
        """Pays."""
        return "x" * 500

    model = Model(messages=iter([*map(calling, range(12)), "Done"]))
    thread.compile = lambda saver: create_agent(model, [pay], checkpointer=saver)
    thread.invoke({"messages": ["Go"]})
    sizes = [len(json.dumps(one)) for one in thread.client.sessions.entries(thread.id) if one["kind"] == "step"]
    assert (len(sizes), max(sizes[-6:]) < 1.2 * max(sizes[:6])) == (25, True)


@pytest.mark.parametrize("is_nested", [False, True])
def test_each_of_a_nodes_questions_gets_its_own_answer(thread: Thread, is_nested: bool) -> None:
    inner = chain(State, ask=lambda _: {"log": [interrupt("Again?") for _ in range(3)]})
    thread.of(chain(State, inner=inner.compile()) if is_nested else inner).invoke({"amount": 1})
    for answer in ("a", {"$class": "os.system"}, 3):
        thread.decide("approve", answer=answer)
        output = thread.resume()
    assert output == {"amount": 1, "log": ["a", {"$class": "os.system"}, 3]}


def test_an_answer_does_not_cover_a_question_that_has_changed(thread: Thread) -> None:
    price = [900]
    thread.of(chain(State, ask=lambda _: {"log": [interrupt(f"Pay {price[0]}?")]})).invoke({"amount": 1})
    thread.decide("approve")
    price[0] = 9000
    assert (thread.resume()["log"], thread.review["title"]) == ([], "Pay 9000?")


def test_agent_inbox_gets_its_own_form(thread: Thread) -> None:
    request = {"action_request": {"action": "pay", "args": {"sum": 900.0}}, "config": {"allow_edit": True}}
    thread.of(chain(State, ask=lambda _: {"log": interrupt([request])})).invoke({"amount": 1})
    thread.decide("approve", answer={"sum": 100})
    assert thread.resume()["log"] == [{"type": "edit", "args": {"action": "pay", "args": {"sum": 100}}}]


def test_a_state_model_that_refuses_an_edit_leaves_the_run_repairable(thread: Thread) -> None:
    class Refund(BaseModel):
        amount: Decimal = Field(gt=0)

    paid: list[Decimal] = []
    thread.of(chain(Refund, pay=lambda state: paid.append(state.amount)), interrupt_before=["pay"])
    thread.invoke(Refund(amount=Decimal(900)))
    thread.decide("approve", patch=replace("/amount", -1))
    with pytest.raises(ValidationError):
        thread.resume()
    thread.decide("retry", patch=replace("/amount", 100))
    # The yes at the breakpoint was for another amount.
    assert (thread.resume()["__interrupt__"], paid) == ([], [])
    thread.decide("approve")
    thread.resume()
    assert paid == [Decimal(100)]


def test_an_edit_reaches_a_send_and_only_the_failed_one_runs_again(thread: Thread) -> None:
    paid = []

    def pay(sent: Any) -> None:
        paid.append((sent["to"], sent["amount"])) if sent["to"] == "a" or sent["amount"] < 500 else fail(sent)

    builder: Any = StateGraph(State)
    builder.add_node(pay)
    builder.add_conditional_edges(
        START, lambda state: [Send("pay", {"amount": state["amount"], "to": to}) for to in "ab"]
    )
    thread.config["max_concurrency"] = 1
    with pytest.raises(ValueError, match="No"):
        thread.of(builder).invoke({"amount": 900})
    thread.decide("retry", patch=replace("/amount", 100))
    thread.resume()
    assert paid == [("a", 900), ("b", 100)]


def test_an_edit_is_refused_where_a_finished_sibling_has_sent_the_value_on(thread: Thread) -> None:
    builder = chain(State, plan=lambda _: None).add_node("ask", lambda _: interrupt("?")).add_node("pay", fail)
    builder.add_edge(START, "ask").add_conditional_edges("plan", lambda state: [Send("pay", {"sum": state["amount"]})])
    thread.of(builder).invoke({"amount": Decimal(900)})
    assert refused(thread.edit, replace("/amount/$Decimal", "100")) == "contract_violation"


def test_a_tool_call_that_a_person_removes_does_not_run(thread: Thread) -> None:
    @tool
    def pay(sum: int) -> str:
        """Pays."""
        return f"paid {sum}"

    model = Model(messages=iter([calling(900, 5), "Done"]))
    thread.compile = lambda saver: create_agent(model, [pay], checkpointer=saver, interrupt_before=["tools"])
    thread.invoke({"messages": ["Go"]})
    thread.decide("approve", patch=[{"op": "remove", "path": "/messages/1/tool_calls/0"}])
    assert [message.content for message in thread.resume()["messages"]] == ["Go", "", "paid 5", "Done"]


def test_each_attempt_of_a_retry_policy_gets_the_exact_answer(thread: Thread) -> None:
    got, answer = [], Decimal("0.1234567890123456789012")

    def pay(_: State) -> None:
        got.append(interrupt("?"))
        if len(got) == 1:
            raise ConnectionError

    builder: Any = StateGraph(State)
    builder.add_node(pay, retry_policy=RetryPolicy(initial_interval=0, jitter=False)).add_edge(START, "pay")
    thread.of(builder).invoke({"amount": 1})
    thread.decide("approve", answer=answer)
    thread.resume()
    assert (got, thread.session["status"]) == ([answer, answer], "completed")


def test_a_subclass_sees_a_runs_saves_and_a_no_still_holds(thread: Thread) -> None:
    seen = []

    class Traced(HoldshortSaver):
        def get_tuple(self, config: Any) -> Any:
            return (lambda: HoldshortSaver.get_tuple(self, config))()

        def put_writes(self, *args: Any, **kwargs: Any) -> None:
            seen.append(args[1][0][0])
            super().put_writes(*args, **kwargs)

    thread.compile = lambda _: chain(State, ask=lambda _: interrupt("?")).compile(checkpointer=Traced(url=thread.url))
    thread.invoke({"amount": 1})
    assert thread.review["agent"] == "ask"
    thread.decide("reject")
    assert (refused(thread.invoke, Command(resume=True)), seen) == ("session_ended", ["amount", "__interrupt__"])


def test_an_edit_of_a_failed_tools_call_reaches_the_tool(thread: Thread) -> None:
    @tool
    def pay(sum: int) -> str:
        """Pays."""
        return f"paid {sum}" if sum < 500 else str(fail(sum))  # type: ignore[func-returns-value]

    model = Model(messages=iter([calling(900), "Done"]))
    thread.compile = lambda saver: create_agent(model, [pay], checkpointer=saver)
    with pytest.raises(ValueError, match="No"):
        thread.invoke({"messages": ["Go"]})
    thread.decide("retry", patch=replace("/messages/1/tool_calls/0/args/sum", 100))
    assert thread.resume()["messages"][2].content == "paid 100"


def test_a_skipped_node_in_a_subgraph_is_gone_past(thread: Thread) -> None:
    inner = chain(State, fail, after=lambda _: {"log": ["after"]})
    with pytest.raises(ValueError, match="No"):
        thread.of(chain(State, inner=inner.compile())).invoke({"amount": 1})
    assert len(thread.session["review_ids"]) == 1
    thread.decide("skip")
    assert (thread.resume()["log"], thread.session["status"]) == (["after"], "completed")


def test_a_person_stops_a_run_before_its_next_node(thread: Thread) -> None:
    ran: list[int] = []
    thread.of(chain(State, first=lambda _: thread.edit(replace("/amount", 100)), pay=lambda _: ran.append(1)))
    assert (refused(thread.invoke, {"amount": 900}), ran) == ("stale_epoch", [])
    assert thread.session["payload"]["amount"] == 100


def test_stops_that_langgraph_keeps_to_itself_open_reviews(thread: Thread) -> None:
    builder = chain(State, a=lambda _: None, b=lambda _: None).add_edge("b", "a")
    thread.of(builder).invoke({"amount": 1}, interrupt_after=["a"])
    assert (thread.review["agent"], thread.review["actions"]) == ("b", ["approve", "reject"])
    thread.decide("approve")
    thread.config["recursion_limit"] = 2
    with pytest.raises(GraphRecursionError):
        thread.resume()
    assert thread.review["error"]["type"] == "GraphRecursionError"
    watch_graph(thread.graph).with_config(tags=["x"]).update_state(thread.config, {"amount": 2}, "b")
    assert (thread.review["agent"], thread.review["actions"]) == ("a", ["approve", "reject"])


def test_tasks_of_the_functional_api_are_steps_under_a_budget(thread: Thread) -> None:
    ran = []

    @task
    def work(number: int) -> int:
        ran.append(number)
        return number if number != 1 else 1 // 0

    def flow(_: int) -> list[Any]:
        return [work(number).result() for number in range(5)] + [interrupt("Done?")]

    async def aflow(_: int) -> list[Any]:
        return [await work(number) for number in range(5)] + [interrupt("Done?")]

    thread.options = {"budget": {"steps": 4}}
    thread.compile = lambda saver: entrypoint(checkpointer=saver)(aflow if thread.is_async else flow)
    with pytest.raises(ZeroDivisionError):
        thread.invoke(1)
    assert (thread.steps, len(thread.session["review_ids"])) == (["work passed", "work failed"], 1)
    thread.decide("skip")
    assert (refused(thread.resume), "spent" in thread.review["title"], len(ran) < 5) == ("session_waiting", True, True)
    thread.decide("approve")
    thread.resume()
    thread.decide("approve", answer="yes")
    assert (thread.resume(), ran) == ([0, None, 2, 3, 4, "yes"], [0, 1, 2, 3, 4])


def test_approved_tools_run_once_each_as_decided(thread: Thread) -> None:
    paid = []

    @tool
    def pay(sum: Decimal) -> object:
        """Pays."""
        verdict = approve("pay", {"sum": sum}, team="finance")
        if verdict.kind != "run":
            return verdict.result or f"Refused: {verdict.reason}"
        paid.append(verdict.arguments["sum"])
        return f"paid {verdict.arguments['sum']}"

    thread.of(chain(MessagesState, tools=ToolNode([pay]))).invoke({"messages": [calling(900, 20, 30)]})
    decisions: Any = {"900": ("approve", {"answer": {"sum": "100"}}), "20": ("skip", {"note": "No"})}
    for _ in range(3):
        assert thread.review["team"] == "finance"
        action, more = decisions.get(thread.review["call"]["arguments"]["sum"], ("approve", {}))
        thread.decide(action, **more)
        output = thread.resume()
    assert [one.content for one in output["messages"][1:]] == ["paid 100", "Refused: No", "paid 30"]
    assert sorted(map(repr, paid)) == ["Decimal('100')", "Decimal('30')"]


def test_a_slow_node_sends_heartbeats_and_resumes_take_turns(thread: Thread) -> None:
    ran = []

    def pay(_: State) -> None:
        ran.append(1)
        time.sleep(4.5)

    thread.options = {"stalled_after": 3}
    thread.of(chain(State, ask=lambda _: {"log": [interrupt("?")]}, pay=pay)).invoke({"amount": 1})
    thread.decide("approve")
    with ThreadPoolExecutor() as pool:
        outputs = list(pool.map(lambda _: thread.resume(), range(2)))
    assert (outputs, ran) == ([{"amount": 1, "log": [True]}] * 2, [1])


def test_a_resume_that_is_cancelled_in_an_approved_node_asks_a_person(thread: Thread) -> None:
    def pay(_: State) -> None:
        interrupt("Pay?")
        raise asyncio.CancelledError if thread.is_async else KeyboardInterrupt

    thread.of(chain(State, pay)).invoke({"amount": 1})
    thread.decide("approve")
    with pytest.raises((asyncio.CancelledError, KeyboardInterrupt)):
        thread.resume()
    assert thread.review["kind"] == "failed_step"


def test_tools_that_ask_at_the_same_time_get_their_own_answers(thread: Thread) -> None:
    @tool
    def pay(sum: int) -> str:
        """Pays."""
        time.sleep(0.02 if sum == 900 else 0)
        return f"{sum} {interrupt(f'Pay {sum}?')}"

    thread.of(chain(MessagesState, tools=ToolNode([pay]))).invoke({"messages": [calling(900, 20)]})
    while thread.session["status"] == "waiting":
        thread.decide("approve", answer=thread.review["title"])
        output = thread.resume()
    assert [one.content for one in output["messages"][1:]] == ["900 Pay 900?", "20 Pay 20?"]


def test_a_call_that_counts_as_done_is_not_made_again_beside_a_new_one(thread: Thread) -> None:
    paid, turns = [], iter([calling(1), calling(1, 2)])

    @tool
    def pay(sum: int) -> str:
        """Pays."""
        paid.append(sum)
        return f"paid {sum}"

    model = lambda _: {"messages": [next(turns)]}  # noqa: E731
    thread.of(chain(MessagesState, model=model, tools=ToolNode([pay]), ask=lambda _: {"messages": interrupt("?")}))
    thread.invoke({"messages": ["Go"]})
    thread.decide("skip", revert_to=0, effects="same")
    assert ([one.content for one in thread.resume()["messages"][2:]], paid) == (["paid 1", "paid 2"], [1, 2])


def test_a_budget_stops_a_subgraph_and_lets_its_sibling_finish(thread: Thread) -> None:
    ran = []

    def node(name: str) -> Any:
        return lambda _: ran.append(name)

    def slow(_: State) -> None:
        # It is still at work when the budget runs out.
        ends = time.monotonic() + 60
        while thread.session["status"] == "running" and time.monotonic() < ends:
            time.sleep(0.01)
        ran.append("slow")

    builder = chain(State, inner=chain(State, **{name: node(name) for name in "abc"}).compile())
    thread.options = {"budget": {"steps": 2}}
    thread.of(builder.add_node(slow).add_edge(START, "slow"))
    assert (refused(thread.invoke, {"amount": 1}), sorted(ran)) == ("session_waiting", ["a", "b", "slow"])
    assert len(thread.session["review_ids"]) == 1
    thread.decide("approve")
    thread.resume()
    assert sorted(ran) == ["a", "b", "c", "slow"]


def test_saves_that_do_not_fit_in_one_request_go_one_by_one(url: str, client: Client) -> None:
    thread = Thread(url, client, is_async=False).of(chain(State, grow=lambda _: {"amount": " " * 8_500_000}))
    thread.invoke({})
    assert (thread.session["status"], thread.steps) == ("completed", ["grow passed"])


def test_an_edit_outlasts_what_a_parallel_node_wrote_before_the_pause(thread: Thread) -> None:
    paid = []
    builder = chain(State, ask=lambda _: {"log": [interrupt("Pay?")]}, pay=lambda state: paid.append(state["amount"]))
    builder.add_node("price", lambda _: {"amount": Decimal(900), "log": ["priced"]}).add_edge(START, "price")
    thread.of(builder).invoke({"amount": Decimal(0), "log": ["begun"]})
    thread.decide("approve", patch=replace("/amount", 100) + replace("/log/0", "edited"))
    assert (thread.resume()["log"], [repr(one) for one in paid]) == (["edited", True, "priced"], ["Decimal('100')"])
