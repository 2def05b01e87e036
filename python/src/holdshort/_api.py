"""One method for each route that the package uses.

Written by `npx tsx scripts/generate-python.ts` from the OpenAPI document. Do not edit it.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, cast

from . import types
from ._connection import CallOptions, Connection, segment

if TYPE_CHECKING:
    from typing_extensions import Unpack


class Api(Connection):
    async def list_sessions(self, query: types.ListSessionsQuery | None = None, **options: Unpack[CallOptions]) -> types.ListSessionsAnswer:
        """List sessions, newest first, without their payloads."""
        return cast("types.ListSessionsAnswer", await self.request("GET", "/sessions", options, query=query))

    async def start_session(self, body: types.StartSessionBody, query: types.StartSessionQuery | None = None, **options: Unpack[CallOptions]) -> types.Session:
        """Start a session."""
        return cast("types.Session", await self.request("POST", "/sessions", options, body=body, query=query))

    async def get_session(self, id: str, query: types.GetSessionQuery | None = None, **options: Unpack[CallOptions]) -> types.Session:
        """Read a session, or one of its checkpoints."""
        return cast("types.Session", await self.request("GET", f"/sessions/{segment(id)}", options, query=query))

    async def change_session(self, id: str, body: types.ChangeSessionBody, **options: Unpack[CallOptions]) -> types.ChangeAnswer:
        """Revert or edit a session."""
        return cast("types.ChangeAnswer", await self.request("POST", f"/sessions/{segment(id)}/changes", options, body=body))

    async def fork_session(self, id: str, body: types.ForkSessionBody, **options: Unpack[CallOptions]) -> types.Session:
        """Start a new session from one of this session's checkpoints."""
        return cast("types.Session", await self.request("POST", f"/sessions/{segment(id)}/fork", options, body=body))

    async def cancel_session(self, id: str, body: types.CancelSessionBody, **options: Unpack[CallOptions]) -> types.Session:
        """End a session and close its reviews."""
        return cast("types.Session", await self.request("POST", f"/sessions/{segment(id)}/cancel", options, body=body))

    async def open_review(self, id: str, body: types.OpenReviewBody, **options: Unpack[CallOptions]) -> types.Review:
        """Flag a session, or ask a person a question."""
        return cast("types.Review", await self.request("POST", f"/sessions/{segment(id)}/reviews", options, body=body))

    async def list_reviews(self, query: types.ListReviewsQuery | None = None, **options: Unpack[CallOptions]) -> types.ListReviewsAnswer:
        """List reviews: open ones by priority and age, decided ones by the latest decision."""
        return cast("types.ListReviewsAnswer", await self.request("GET", "/reviews", options, query=query))

    async def create_review(self, body: types.CreateReviewBody, **options: Unpack[CallOptions]) -> types.Review:
        """Ask a person a question, starting a session for it if need be."""
        return cast("types.Review", await self.request("POST", "/reviews", options, body=body))

    async def get_review(self, id: str, **options: Unpack[CallOptions]) -> types.Review:
        """Read a review with its evidence."""
        return cast("types.Review", await self.request("GET", f"/reviews/{segment(id)}", options))

    async def decide_review(self, id: str, body: types.DecideReviewBody, **options: Unpack[CallOptions]) -> types.DecisionAnswer:
        """Decide a review: revert, restore, patch, check the contract and act, in one transaction."""
        return cast("types.DecisionAnswer", await self.request("POST", f"/reviews/{segment(id)}/decision", options, body=body))

    async def get_pipeline_version(self, name: str, version: str, **options: Unpack[CallOptions]) -> types.PipelineVersion:
        """Read a pipeline version."""
        return cast("types.PipelineVersion", await self.request("GET", f"/pipelines/{segment(name)}/versions/{segment(version)}", options))

    async def register_pipeline(self, name: str, version: str, body: types.PipelineDefinition, **options: Unpack[CallOptions]) -> types.PipelineVersion:
        """Register a pipeline version, which then never changes."""
        return cast("types.PipelineVersion", await self.request("PUT", f"/pipelines/{segment(name)}/versions/{segment(version)}", options, body=body))

    async def list_external_ids(self, id: str, query: types.ListExternalIdsQuery | None = None, **options: Unpack[CallOptions]) -> types.ListExternalIdsAnswer:
        """List what outside systems call this session."""
        return cast("types.ListExternalIdsAnswer", await self.request("GET", f"/sessions/{segment(id)}/external-ids", options, query=query))

    async def list_entries(self, id: str, query: types.ListEntriesQuery | None = None, **options: Unpack[CallOptions]) -> types.ListEntriesAnswer:
        """List a session's history, oldest first."""
        return cast("types.ListEntriesAnswer", await self.request("GET", f"/sessions/{segment(id)}/entries", options, query=query))

    async def wait_for_session(self, id: str, query: types.WaitForSessionQuery | None = None, *, until: Callable[[types.Session], bool], seconds: float, **options: Unpack[CallOptions]) -> types.Session:
        """Wait until a session is no longer waiting."""
        return await self.poll(f"/sessions/{segment(id)}/wait", until, seconds, options, query=query)

    async def add_usage(self, id: str, body: types.AddUsageBody, **options: Unpack[CallOptions]) -> None:
        """Record tokens that no step accounts for."""
        await self.request("POST", f"/sessions/{segment(id)}/usage", options, body=body)

    async def heartbeat_session(self, id: str, **options: Unpack[CallOptions]) -> None:
        """For adapters: say that a process is still at work on the session."""
        await self.request("POST", f"/sessions/{segment(id)}/heartbeat", options)

    async def record_step(self, id: str, body: types.RecordStepBody, **options: Unpack[CallOptions]) -> types.StepAnswer:
        """Record an agent's step."""
        return cast("types.StepAnswer", await self.request("POST", f"/sessions/{segment(id)}/steps", options, body=body))

    async def wait_for_review(self, id: str, *, until: Callable[[types.Review], bool], seconds: float, **options: Unpack[CallOptions]) -> types.Review:
        """Wait until a review is decided."""
        return await self.poll(f"/reviews/{segment(id)}/wait", until, seconds, options)

    async def start_call(self, body: types.StartCallBody, **options: Unpack[CallOptions]) -> types.CallAnswer:
        """Have a call approved and recorded as an effect. Repeat it until it says to run, or is done or denied."""
        return cast("types.CallAnswer", await self.request("POST", "/calls", options, body=body))

    async def finish_call(self, id: str, call_id: str, body: types.FinishCallBody, **options: Unpack[CallOptions]) -> types.CallAnswer:
        """Record what a call gave, or that it failed."""
        return cast("types.CallAnswer", await self.request("POST", f"/sessions/{segment(id)}/calls/{segment(call_id)}/result", options, body=body))

    async def withdraw_call(self, id: str, call_id: str, **options: Unpack[CallOptions]) -> None:
        """Close the question about a call that nobody waits for any longer."""
        await self.request("DELETE", f"/sessions/{segment(id)}/calls/{segment(call_id)}/question", options)

    async def send_handoff(self, body: object, query: types.SendHandoffQuery | None = None, **options: Unpack[CallOptions]) -> types.HandoffAnswer:
        """Record the raw object that an agent is about to receive, and get the whole state back."""
        return cast("types.HandoffAnswer", await self.request("POST", "/handoffs", options, body=body, query=query))

    async def lease_stages(self, body: types.LeaseStagesBody, **options: Unpack[CallOptions]) -> types.LeaseStagesAnswer:
        """Lease stages that are due, waiting for some if there are none."""
        return cast("types.LeaseStagesAnswer", await self.request("POST", "/leases", options, body=body))

    async def heartbeat_lease(self, id: str, **options: Unpack[CallOptions]) -> types.HeartbeatLeaseAnswer:
        """Keep a lease for another lease_ms."""
        return cast("types.HeartbeatLeaseAnswer", await self.request("POST", f"/leases/{segment(id)}/heartbeat", options))

    async def release_lease(self, id: str, **options: Unpack[CallOptions]) -> None:
        """Give a lease back, so that another worker can run the stage now."""
        await self.request("DELETE", f"/leases/{segment(id)}", options)

    async def find_answer(self, id: str, body: types.FindAnswerBody, **options: Unpack[CallOptions]) -> types.FoundAnswer:
        """Find the answer that covers a leased stage's question. It changes nothing."""
        return cast("types.FoundAnswer", await self.request("POST", f"/sessions/{segment(id)}/answers", options, body=body))

    async def ask_questions(self, id: str, body: types.AskQuestionsBody, **options: Unpack[CallOptions]) -> types.AskQuestionsAnswer:
        """End a lease with its stage's open questions."""
        return cast("types.AskQuestionsAnswer", await self.request("POST", f"/sessions/{segment(id)}/questions", options, body=body))

    async def record_effect(self, id: str, body: types.RecordEffectBody, **options: Unpack[CallOptions]) -> types.RecordEffectAnswer:
        """Record something done to the outside world. It is kept even where the answer is 409."""
        return cast("types.RecordEffectAnswer", await self.request("POST", f"/sessions/{segment(id)}/effects", options, body=body))

    async def set_external_id(self, id: str, system: str, body: types.SetExternalIdBody, **options: Unpack[CallOptions]) -> types.ExternalId:
        """Say what an outside system calls this session."""
        return cast("types.ExternalId", await self.request("PUT", f"/sessions/{segment(id)}/external-ids/{segment(system)}", options, body=body))

    async def find_by_external_id(self, system: str, external_id: str, **options: Unpack[CallOptions]) -> types.Session:
        """Read the session that an outside system's id stands for."""
        return cast("types.Session", await self.request("GET", f"/external-ids/{segment(system)}/{segment(external_id)}", options))

    async def get_graph_checkpoint(self, id: str, query: types.GetGraphCheckpointQuery | None = None, **options: Unpack[CallOptions]) -> types.GetGraphCheckpointAnswer:
        """For LangGraph: read one checkpoint, with its pending writes."""
        return cast("types.GetGraphCheckpointAnswer", await self.request("GET", f"/threads/{segment(id)}/checkpoint", options, query=query))

    async def list_graph_checkpoints(self, id: str, query: types.ListGraphCheckpointsQuery | None = None, **options: Unpack[CallOptions]) -> types.ListGraphCheckpointsAnswer:
        """For LangGraph: list a thread's checkpoints, newest first."""
        return cast("types.ListGraphCheckpointsAnswer", await self.request("GET", f"/threads/{segment(id)}/checkpoints", options, query=query))

    async def get_channel_deltas(self, id: str, query: types.GetChannelDeltasQuery, **options: Unpack[CallOptions]) -> types.GetChannelDeltasAnswer:
        """For LangGraph: read what a DeltaChannel's value at a checkpoint is made from."""
        return cast("types.GetChannelDeltasAnswer", await self.request("GET", f"/threads/{segment(id)}/deltas", options, query=query))

    async def save_to_thread(self, id: str, body: types.SaveToThreadBody, **options: Unpack[CallOptions]) -> types.ThreadStanding:
        """For LangGraph: save checkpoints and tasks' writes, starting the session if need be."""
        return cast("types.ThreadStanding", await self.request("POST", f"/threads/{segment(id)}/saves", options, body=body))

    async def report_graph_stop(self, id: str, body: types.ReportGraphStopBody, **options: Unpack[CallOptions]) -> types.ReportGraphStopAnswer:
        """For LangGraph: say which tasks are due, so that a review opens if a person must let them run."""
        return cast("types.ReportGraphStopAnswer", await self.request("POST", f"/threads/{segment(id)}/stops", options, body=body))

    async def take_thread_turn(self, id: str, body: types.TakeThreadTurnBody, **options: Unpack[CallOptions]) -> types.TakeThreadTurnAnswer:
        """For LangGraph: take the turn to resume a thread, if people have decided and no other run has it."""
        return cast("types.TakeThreadTurnAnswer", await self.request("POST", f"/threads/{segment(id)}/turns", options, body=body))

    async def leave_thread_turn(self, id: str, resumer: str, body: types.LeaveThreadTurnBody, **options: Unpack[CallOptions]) -> None:
        """For LangGraph: give the turn back."""
        await self.request("POST", f"/threads/{segment(id)}/turns/{segment(resumer)}/end", options, body=body)

    async def get_thread_answers(self, id: str, query: types.GetThreadAnswersQuery, **options: Unpack[CallOptions]) -> types.GetThreadAnswersAnswer:
        """For LangGraph: get the resume value of each interrupt that was just raised again, and has an answer."""
        return cast("types.GetThreadAnswersAnswer", await self.request("GET", f"/threads/{segment(id)}/answers", options, query=query))

    async def forget_thread(self, id: str, **options: Unpack[CallOptions]) -> None:
        """For LangGraph: have the graph forget a thread."""
        await self.request("DELETE", f"/threads/{segment(id)}", options)
