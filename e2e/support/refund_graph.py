"""`start` runs a refund until it pauses, and `resume` goes on. Each node that does its work prints so."""

import sys
from datetime import date
from decimal import Decimal
from typing import Annotated

from langchain_core.messages import AIMessage, AnyMessage, HumanMessage, ToolMessage
from langgraph.graph import START, StateGraph, add_messages
from langgraph.types import interrupt
from pydantic import BaseModel, Field

from holdshort.langgraph import HoldshortSaver, resume_graph


class Refund(BaseModel):
    order: str
    amount: Decimal = Field(gt=0)
    bought_on: date


class State(BaseModel):
    messages: Annotated[list[AnyMessage], add_messages]
    refund: Refund | None = None


def plan(_: State) -> dict[str, object]:
    print("planned")
    asked = AIMessage("", tool_calls=[{"name": "find_order", "args": {"order": "A-17"}, "id": "c1"}])
    found = ToolMessage("A kettle, for 100", tool_call_id="c1", name="find_order")
    refund = Refund(order="A-17", amount=Decimal(900), bought_on=date(2026, 3, 4))
    return {"messages": [asked, found, AIMessage("I will refund 900.")], "refund": refund}


def confirm(state: State) -> None:
    interrupt(f"Refund {state.refund.amount}?")


def pay(state: State) -> None:
    print(f"paid {state.refund.amount!r} after {type(state.messages[-1]).__name__}")


builder = StateGraph(State).add_sequence([plan, confirm, pay]).add_edge(START, "plan")
graph = builder.compile(checkpointer=HoldshortSaver())
config = {"configurable": {"thread_id": "refund-1", "user_id": "u-7", "originating_task": "Refund a kettle"}}
if sys.argv[1] == "start":
    graph.invoke({"messages": [HumanMessage("My kettle leaks.")]}, config)
else:
    resume_graph(graph, config)
