from collections.abc import Sequence
from contextlib import suppress
from typing import TypeVar

from langchain_core.runnables import RunnableConfig
from langgraph.types import StateUpdate

from .._errors import HoldshortError
from .._io import run_blocking
from ._link import Link, thread_of
from ._names import RUN, TURN
from ._resume import saver_of
from ._stops import Graph, due_tasks

G = TypeVar("G", bound=Graph)


def watch_graph(graph: G) -> G:
    """Makes `update_state` ask for an approval where it leaves work to do. It gives back the same object.

    The saver itself sees everywhere that a run stops.
    """
    saver, own = saver_of(graph), type(graph)

    async def report(link: Link, given: RunnableConfig, saved: RunnableConfig) -> RunnableConfig:
        if not given.get("configurable", {}).keys() & {RUN, TURN}:
            # A stop that goes unreported stalls.
            with suppress(HoldshortError):
                due = await due_tasks(link, graph, thread_of(saved))
                await link.api.report_graph_stop(thread_of(saved), {"when": "ended", "due": due})
        return saved

    def update(self: G, config: RunnableConfig, supersteps: Sequence[Sequence[StateUpdate]]) -> RunnableConfig:
        return run_blocking(report(saver.blocking, config, own.bulk_update_state(self, config, supersteps)))

    async def aupdate(self: G, config: RunnableConfig, supersteps: Sequence[Sequence[StateUpdate]]) -> RunnableConfig:
        return await report(saver.asynchronous, config, await own.abulk_update_state(self, config, supersteps))

    # A class, since `with_config` makes its copy from the graph's class and passes all of its attributes.
    methods = {"bulk_update_state": update, "abulk_update_state": aupdate, "__module__": own.__module__}
    graph.__class__ = type(own.__name__, (own,), methods)
    return graph
