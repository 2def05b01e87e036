"""A thread of a graph, with a person at the dashboard. Each run has a saver of its own, as a new process would."""

import asyncio
import uuid
from collections.abc import Callable
from typing import Any

import pytest
from langchain_core.runnables import RunnableConfig
from langgraph.graph import START, StateGraph

from holdshort import Client
from holdshort.langgraph import HoldshortSaver, aresume_graph, resume_graph


def chain(state: Any, *nodes: Callable[..., Any], **named: Any) -> Any:
    builder: Any = StateGraph(state)
    steps = [(node.__name__, node) for node in nodes] + list(named.items())
    return builder.add_sequence(steps).add_edge(START, steps[0][0])


def replace(path: str, value: object) -> Any:
    return [{"op": "replace", "path": path, "value": value}]


class Thread:
    def __init__(self, url: str, client: Client, is_async: bool) -> None:
        self.url, self.client, self.is_async, self.id = url, client, is_async, str(uuid.uuid4())
        self.config: RunnableConfig = {"configurable": {"thread_id": self.id}}
        self.options: dict[str, Any] = {}
        self.compile: Callable[[HoldshortSaver], Any]

    def of(self, builder: Any, **options: Any) -> "Thread":
        self.compile = lambda saver: builder.compile(checkpointer=saver, **options)
        return self

    @property
    def graph(self) -> Any:
        return self.compile(HoldshortSaver(url=self.url, **self.options))

    def invoke(self, given: object, **options: Any) -> Any:
        if self.is_async:
            return asyncio.run(self.graph.ainvoke(given, self.config, **options))
        return self.graph.invoke(given, self.config, **options)

    def resume(self) -> Any:
        if self.is_async:
            return asyncio.run(aresume_graph(self.graph, self.config, timeout=60))
        return resume_graph(self.graph, self.config, timeout=60)

    @property
    def session(self) -> Any:
        return self.client.sessions.get(self.id)

    @property
    def steps(self) -> list[str]:
        return [f"{step['agent']} {step['status']}" for step in self.session["step_log"]]

    @property
    def review(self) -> Any:
        return self.client.reviews.get(self.session["review_id"])

    def decide(self, action: Any, **more: Any) -> None:
        self.client.reviews.decide(self.review, action=action, **more)

    def edit(self, patch: Any) -> None:
        self.client.sessions.change(self.session, patch=patch)


@pytest.fixture(params=["sync", "async"])
def thread(request: pytest.FixtureRequest, url: str, client: Client) -> Thread:
    return Thread(url, client, request.param == "async")
