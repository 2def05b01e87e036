"""Runs a graph whose every step adds a message of 1 KB. It prints the seconds, and the bytes that it holds itself."""

import json
import operator
import secrets
import sys
import time
import uuid
from typing import Annotated, TypedDict

from langchain_core.messages import AIMessage
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import END, START, StateGraph

from holdshort.langgraph import HoldshortSaver


class State(TypedDict):
    messages: Annotated[list[AIMessage], operator.add]


def run(steps: int, url: str | None = None) -> dict[str, float]:
    texts = [secrets.token_urlsafe(768) for _ in range(steps)]
    builder = StateGraph(State).add_edge(START, "work")
    builder.add_node("work", lambda state: {"messages": [AIMessage(texts[len(state["messages"])])]})
    builder.add_conditional_edges("work", lambda state: "work" if len(state["messages"]) < steps else END)
    memory = InMemorySaver()
    graph = builder.compile(checkpointer=HoldshortSaver(url=url) if url else memory)
    config = {"configurable": {"thread_id": str(uuid.uuid4())}, "recursion_limit": steps + 9}
    began = time.perf_counter()
    graph.invoke({"messages": []}, config, durability="sync")
    seconds = time.perf_counter() - began
    assert [message.content for message in graph.get_state(config).values["messages"]] == texts
    return {"seconds": seconds, "bytes": sum(len(blob) for _, blob in memory.blobs.values())}


# The first run pays for what LangGraph and httpx load late.
run(3, *sys.argv[2:])
print(json.dumps(run(int(sys.argv[1]), *sys.argv[2:])))
