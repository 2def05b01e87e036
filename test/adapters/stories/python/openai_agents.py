"""`requires_approval` on the tools of OpenAI Agents. It keeps nothing, so each process goes through the plan anew."""

import json
from contextlib import suppress
from typing import Any

from agents import Agent, MaxTurnsExceeded, Model, ModelResponse, Runner, Usage, function_tool, set_tracing_disabled
from agents.tool_context import ToolContext
from openai.types.responses import ResponseFunctionToolCall, ResponseOutputMessage, ResponseOutputText
from story import USAGE, Job

from holdshort import AsyncClient, requires_approval
from holdshort._api import Api

set_tracing_disabled(True)
_jobs: dict[str | None, Job] = {}
_schemas: dict[str, object] = {}
_poll = Api.poll


def _settling_poll(api: Api, *args: Any) -> Any:
    """The program stays alive while it waits, so the story goes on once it does."""
    _jobs[api.url].settle()
    return _poll(api, *args)


Api.poll = _settling_poll


class Planned(Model):
    """A call's id is its place in the plan, as it is where a program replays its model's answers."""

    def __init__(self, job: Job) -> None:
        self.job = job

    async def get_response(self, system_instructions: Any, input: Any, *_: Any, **__: Any) -> ModelResponse:
        results = [item["output"] for item in input if item.get("type") == "function_call_output"]
        calls = [
            ResponseFunctionToolCall(
                type="function_call", call_id=str(at), name=call["tool"], arguments=json.dumps(call["args"])
            )
            for at, call in enumerate(self.job.next_calls(results) or [], len(results))
        ]
        text = ResponseOutputText(type="output_text", text="Done", annotations=[])
        done = ResponseOutputMessage(id="m", type="message", role="assistant", status="completed", content=[text])
        return ModelResponse(output=calls or [done], usage=Usage(), response_id=None)

    def stream_response(self, *_: Any, **__: Any) -> Any:
        raise NotImplementedError


async def start(job: Job) -> None:
    _jobs[job.url] = job

    async def refund(call: ToolContext, sum: int) -> object:
        return job.world.run("refund", {"sum": sum})

    def look_up(call: ToolContext, what: str) -> object:
        return job.world.run("look_up", {"what": what})

    def tool(function: Any) -> Any:
        held = requires_approval(
            when=lambda: function is refund,
            key=lambda call: call.tool_call_id,
            session_id=job.id,
            done=False,
            pipeline=job.pipeline,
            budget=job.budget,
            in_doubt_after=0,
            url=job.url,
            retry_for=0,
        )
        made = function_tool(held(function) if job.url else function, failure_error_function=None)
        if function.__name__ not in _schemas:
            _schemas[function.__name__] = function_tool(function).params_json_schema
        assert made.params_json_schema == _schemas[made.name]
        return made

    agent = Agent(name="support", model=Planned(job), tools=[tool(refund), tool(look_up)])
    with suppress(MaxTurnsExceeded):
        await Runner.run(agent, "Help", max_turns=job.most_turns or 100)
    if job.url:
        client = AsyncClient(url=job.url, retry_for=0)
        await client.sessions.step(job.id, agent="program", status="passed", done=True, usage=USAGE)
        job.world.spend()


resume = start
