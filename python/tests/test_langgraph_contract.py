"""The saver beside LangGraph's own `InMemorySaver`."""

import asyncio
import operator
import random
import uuid
from decimal import Decimal
from typing import Annotated, Any, TypedDict

import pytest
from langchain_core.messages import AIMessage
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import START, StateGraph
from langgraph.types import Command, Send, interrupt
from langgraph_kit import chain

from holdshort.langgraph import HoldshortSaver


async def call(saver: Any, is_async: bool, method: str, *args: Any, **options: Any) -> Any:
    if method == "list":
        found = saver.alist(*args, **options) if is_async else saver.list(*args, **options)
        return [one async for one in found] if is_async else list(found)
    return (
        await getattr(saver, f"a{method}")(*args, **options) if is_async else getattr(saver, method)(*args, **options)
    )


def comparable(found: Any) -> Any:
    """LangGraph promises no order for the writes of different tasks."""
    return found and found._replace(pending_writes=sorted(found.pending_writes, key=repr))


@pytest.mark.parametrize("seed", range(3))
def test_random_operations_give_what_the_saver_in_memory_gives(url: str, seed: int) -> None:
    pick, thread_id = random.Random(seed), str(uuid.uuid4())
    savers = ours, _ = HoldshortSaver(url=url), InMemorySaver()
    made: list[tuple[str, Any]] = []

    def value() -> Any:
        return pick.choice([None, 2.0, "é", [1, {"a": [True]}], Decimal("1.50"), {1}, AIMessage(str(pick.random()))])

    def at(ns: str | None, checkpoint: Any = None) -> Any:
        where = {"thread_id": thread_id, "checkpoint_ns": ns, "checkpoint_id": checkpoint and checkpoint["id"]}
        return {"configurable": {key: part for key, part in where.items() if part is not None}}

    async def both(method: str, *args: Any, **options: Any) -> list[Any]:
        is_async = pick.random() < 0.5
        return [await call(saver, is_async, method, *args, **options) for saver in savers]

    async def operate(step: int) -> int:
        ns, old = pick.choice(made) if made and pick.random() < 0.9 else (pick.choice(["", "sub", "a:1|b:2"]), None)
        roll = pick.random()
        if roll < 0.35 or old is None:
            values, versions = dict(old["channel_values"]) if old else {}, dict(old["channel_versions"]) if old else {}
            new = {
                key: ours.get_next_version(versions.get(key), None) for key in pick.sample("abcd", pick.randint(0, 2))
            }
            for key in new:
                values[key] = value()
                if pick.random() < 0.2:
                    del values[key]
            checkpoint = {"v": 4, "id": f"{step:05}", "ts": "", "versions_seen": {}, "updated_channels": None}
            checkpoint |= {"channel_values": values, "channel_versions": versions | new}
            metadata = {"source": pick.choice(["loop", "input", "update"]), "step": step % 3}
            mine, theirs = await both("put", at(ns, old), checkpoint, metadata, new)
            made.append((ns, checkpoint))
        elif roll < 0.55:
            writes = [(pick.choice(["a", "b", "__resume__"]), value()) for _ in range(pick.randint(1, 3))]
            mine, theirs = await both("put_writes", at(ns, old), writes, pick.choice("xy"))
        elif roll < 0.78:
            mine, theirs = map(comparable, await both("get_tuple", at(ns, pick.choice([old, None, {"id": "none"}]))))
        elif roll < 0.99:
            options = {"filter": pick.choice([None, {"step": 1}, {"source": "loop"}])}
            options |= {"before": pick.choice([None, at(ns, old)])}
            config, limit = pick.choice([(at(ns), None), (at(ns), 2), (at(ns, old), None), (at(None), None)])
            lists = await both("list", config, limit=limit, **options)
            mine, theirs = (sorted(map(comparable, found), key=lambda one: one.checkpoint["id"]) for found in lists)
            assert [comparable(one) for one in lists[0]] == mine[::-1]
        else:
            mine, theirs = await both("delete_thread", thread_id)
            made.clear()
        assert mine == theirs, step
        return len(mine) if isinstance(mine, list) else 0

    async def operate_all() -> int:
        return sum([await operate(step) for step in range(70)])

    assert asyncio.run(operate_all()) > 10


class State(TypedDict):
    log: Annotated[list[str], operator.add]


@pytest.mark.parametrize("durability", ["async", "exit"])
def test_a_graph_has_the_history_that_it_has_in_memory(url: str, durability: str) -> None:
    def note(name: str) -> Any:
        return lambda _: {"log": [name]}

    builder: Any = StateGraph(State)
    builder.add_node("sub", chain(State, one=note("one"), ask=lambda _: {"log": [interrupt("?")]}).compile())
    builder.add_node("each", lambda sent: {"log": [f"{sent['n']} after {len(sent['log'])}"]})
    builder.add_node("a", note("a")).add_node("join", note("join")).add_node("last", note("last"), defer=True)
    builder.add_edge(START, "a").add_edge(START, "sub").add_edge(["a", "sub"], "join").add_edge("a", "last")
    builder.add_conditional_edges("join", lambda state: [Send("each", {**state, "n": n}) for n in range(2)])

    def history(saver: Any) -> list[Any]:
        graph, config = builder.compile(checkpointer=saver), {"configurable": {"thread_id": str(uuid.uuid4())}}
        graph.invoke({"log": ["in"]}, config, durability=durability)
        outputs = [graph.invoke(Command(resume="yes"), config, durability=durability)]
        graph.update_state(config, {"log": ["more"]}, "a")
        outputs.append(graph.invoke(None, config, durability=durability))
        for old in [one for one in graph.get_state_history(config) if one.next and one.metadata["step"] >= 0][::-1]:
            outputs.append(graph.invoke(None, old.config, durability=durability)["log"])
        return outputs + [(one.values, one.next, one.metadata["step"]) for one in graph.get_state_history(config)]

    assert history(HoldshortSaver(url=url)) == history(InMemorySaver())
