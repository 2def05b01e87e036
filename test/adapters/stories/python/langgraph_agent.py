"""The stories' agent, made by LangChain's `create_agent`. Every other run is asynchronous."""

import asyncio
import itertools
from typing import Any

from langchain.agents import AgentState, create_agent
from langchain.agents.middleware import HumanInTheLoopMiddleware, before_model
from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage
from langchain_core.outputs import ChatGeneration, ChatResult
from langchain_core.tools import tool
from langgraph.checkpoint.memory import InMemorySaver
from story import CHECK, Job

from holdshort.langgraph import HoldshortSaver, aresume_graph, resume_graph

_call_ids = itertools.count()


class State(AgentState):
    card: str


def results_in(messages: list[Any]) -> list[Any]:
    """Those since the last thing that the user said, in the order of their calls."""
    since = max(place for place, message in enumerate(messages) if message.type == "human")
    results = [message for message in messages[since:] if message.type == "tool"]
    return sorted(results, key=lambda message: int(message.tool_call_id.removeprefix("call-")))


def turns_left(plan: list[Any], messages: list[Any]) -> list[Any]:
    done, left = len(results_in(messages)), []
    for turn in plan:
        done -= 0 if turn == CHECK else len(turn)
        if done < 0 or (turn == CHECK and done == 0):
            left.append(turn)
    return left


class PlannedModel(BaseChatModel):
    job: Any

    @property
    def _llm_type(self) -> str:
        return "planned"

    def bind_tools(self, *_: Any, **__: Any) -> "PlannedModel":
        return self

    def _generate(self, messages: list[Any], *_: Any, **__: Any) -> ChatResult:
        calls = next((turn for turn in turns_left(self.job.plan, messages) if turn != CHECK), [])
        if not calls:
            self.job.world.finish([one.artifact or one.content for one in results_in(messages)])
        made = [{"id": f"call-{next(_call_ids)}", "name": call["tool"], "args": call["args"]} for call in calls]
        message = AIMessage("" if calls else "Done", tool_calls=made, usage_metadata=self.job.world.spend())
        return ChatResult(generations=[ChatGeneration(message=message)])


def agent_of(job: Job) -> Any:
    @tool
    def refund(sum: int) -> object:
        """Refunds a sum."""
        return job.world.run("refund", {"sum": sum})

    @tool(response_format="content_and_artifact")
    def look_up(what: str) -> tuple[str, object]:
        """Looks something up."""
        found = job.world.run("look_up", {"what": what})
        return (found, None) if isinstance(found, str) else ("attached", found)

    @before_model(state_schema=State)
    def check(state: State, _: Any) -> None:
        if turns_left(job.plan, state["messages"])[:1] == [CHECK]:
            job.world.check(state["card"])

    limits = {"pipeline": job.pipeline, "budget": job.budget, "stalled_after": (job.stalled_after_ms or 30_000) / 1000}
    return create_agent(
        PlannedModel(job=job),
        [refund, look_up],
        middleware=[check, HumanInTheLoopMiddleware({"refund": True})],
        checkpointer=HoldshortSaver(url=job.url, retry_for=0, **limits) if job.url else InMemorySaver(),
    )


def config_of(job: Job) -> Any:
    # A turn is four nodes: the check, the model, the approval and the tools.
    return {"configurable": {"thread_id": job.id}, "recursion_limit": 4 * (job.most_turns or 100)}


def is_async(job: Job) -> bool:
    return int(job.id.split("-")[1]) % 2 == 1


def start(job: Job) -> None:
    agent, state = agent_of(job), {"messages": [{"role": "user", "content": "Help"}], **job.state}
    if is_async(job):
        asyncio.run(agent.ainvoke(state, config_of(job)))
    else:
        agent.invoke(state, config_of(job))


def resume(job: Job) -> None:
    if is_async(job):
        asyncio.run(aresume_graph(agent_of(job), config_of(job)))
    else:
        resume_graph(agent_of(job), config_of(job))
