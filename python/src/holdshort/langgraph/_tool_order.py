"""`interrupt()` takes its answer by its place, so tools that ask at the same time could get each other's."""

from langchain_core.runnables import RunnableConfig, RunnableLambda
from langgraph.prebuilt import ToolNode

from ._kept import Node, as_commands


def one_call_at_a_time(node: ToolNode) -> Node:
    def inputs(state: object) -> list[object]:
        if isinstance(state, list):
            return [state]
        calls, _ = node._parse_input(state)  # type: ignore[arg-type]
        alone = [{"__type": "tool_call_with_context", "tool_call": call, "state": state} for call in calls]
        return [*alone] if len(alone) > 1 else [state]

    def run(state: object, config: RunnableConfig) -> object:
        return _joined([node.invoke(one, config) for one in inputs(state)])

    async def arun(state: object, config: RunnableConfig) -> object:
        return _joined([await node.ainvoke(one, config) for one in inputs(state)])

    return RunnableLambda(run, arun, name=node.name)


def _joined(outputs: list[object]) -> object:
    return outputs[0] if len(outputs) == 1 else [command for one in outputs for command in as_commands(one)]
