from __future__ import annotations

from decimal import Decimal
from typing import Annotated

from desk import Desk, begun
from langchain.tools import InjectedState, ToolRuntime
from langchain_core.messages import AIMessage
from langchain_core.runnables import RunnableConfig
from langchain_core.tools import InjectedToolCallId, tool
from langchain_core.utils.function_calling import convert_to_openai_tool
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.prebuilt import ToolNode

from holdshort import Client, requires_approval


def refund(
    amount: Decimal,
    runtime: ToolRuntime,
    config: RunnableConfig,
    call_id: Annotated[str, InjectedToolCallId],
    state: Annotated[dict[str, object], InjectedState],
    reason: str = "damaged",
) -> str:
    """Refunds an order.

    Args:
        amount: In euros.
    """
    return f"{amount!r} {runtime.tool_call_id} {config['configurable']['shop']} {call_id} {list(state)} {reason}"


def test_a_tool_has_the_same_schema_and_its_injected_arguments_pass_unseen(client: Client) -> None:
    desk = Desk(client)
    held = tool(requires_approval(refund, **desk.given(key=lambda runtime: runtime.tool_call_id)), parse_docstring=True)
    assert convert_to_openai_tool(held) == convert_to_openai_tool(tool(refund, parse_docstring=True))

    graph = StateGraph(MessagesState).add_node("tools", ToolNode([held])).add_edge(START, "tools").compile()
    message = AIMessage("", tool_calls=[{"id": "c-1", "name": "refund", "args": {"amount": 900}}])
    result = begun(lambda: graph.invoke({"messages": [message]}, {"configurable": {"shop": "north"}}))
    call = desk.decide(action="approve", answer={"amount": 100.1, "reason": "late"})["call"]
    assert call
    assert call["arguments"] == {"amount": 900, "reason": "damaged"}
    assert result.result()["messages"][-1].content == "Decimal('100.1') c-1 north c-1 ['messages'] late"
