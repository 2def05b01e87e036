"""Only the graph knows which tasks are due. The server says whether a person must let them run."""

from collections.abc import Iterator, Sequence
from typing import Any, TypeAlias

from langchain_core.runnables import RunnableConfig
from langgraph.pregel import Pregel
from langgraph.types import StateSnapshot

from ..types import DueTask, StepErrorInput
from ._link import Link

# Pregel is invariant in its state, context, input and output, and nothing here depends on them.
Graph: TypeAlias = Pregel[Any, Any, Any, Any]
Nodes: TypeAlias = str | Sequence[str] | None


async def due_tasks(
    link: Link, graph: Graph, thread_id: str, before: Nodes = None, after: Nodes = None
) -> list[DueTask]:
    """`before` and `after` are a run's own breakpoints."""
    config: RunnableConfig = {"configurable": {"thread_id": thread_id}}
    state = await link.call(graph.get_state, graph.aget_state, config, subgraphs=True)
    return list(_tasks_in(graph, state, before, after))


def _tasks_in(graph: Graph, state: StateSnapshot, before: Nodes = None, after: Nodes = None) -> Iterator[DueTask]:
    where = state.config["configurable"]
    for task in state.tasks:
        subgraph = next((one for _, one in graph.get_subgraphs(namespace=task.name)), None)
        if isinstance(subgraph, Pregel) and isinstance(task.state, StateSnapshot) and task.state.tasks:
            yield from _tasks_in(subgraph, task.state)
            continue
        yield {
            "ns": where.get("checkpoint_ns", ""),
            "checkpoint": where["checkpoint_id"],
            "id": task.id,
            "name": task.name,
            "path": task.path[:2],
            "interrupts": [raised.id for raised in task.interrupts],
            "interrupt_before": list(before or graph.interrupt_before_nodes),
            "interrupt_after": list(after or graph.interrupt_after_nodes),
        }


def has_breakpoints(graph: Graph) -> bool:
    graphs = [graph, *(one for _, one in graph.get_subgraphs(recurse=True) if isinstance(one, Pregel))]
    return any(one.interrupt_before_nodes or one.interrupt_after_nodes for one in graphs)


def error_of(error: BaseException) -> StepErrorInput:
    return {"type": type(error).__name__, "message": str(error) or type(error).__name__}
