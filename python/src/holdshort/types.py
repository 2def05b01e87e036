"""What the HTTP API takes and gives.

Written by `npx tsx scripts/generate-python.ts` from the OpenAPI document. Do not edit it.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import TYPE_CHECKING, Literal, TypeAlias, TypedDict

from ._json import Fields, Json, JsonObject

if TYPE_CHECKING:
    from typing_extensions import NotRequired


class FieldError(TypedDict):
    path: str
    """A JSON Pointer to the field at fault."""
    message: str


class Effect(TypedDict):
    name: str
    ref: NotRequired[Json]
    """What the outside system calls it, such as a message id."""
    result: NotRequired[Json]
    """Handed back to a stage that runs again under the same effect key."""
    agent: str
    seq: int


class Problem(TypedDict):
    title: str
    status: int
    code: str
    detail: str
    errors: NotRequired[list[FieldError]]
    review_id: NotRequired[str]
    seq: NotRequired[int]
    """The session's seq now."""
    epoch: NotRequired[int]
    """The session's epoch now."""
    approval_id: NotRequired[str]
    """With second_person_needed: what the second person confirms."""
    effects: NotRequired[list[Effect]]
    """With effects_undecided: those that it would cross."""
    decided_by: NotRequired[str]
    """With already_decided: who won."""
    action: NotRequired[str]
    """With already_decided: what they chose."""


class UserContext(TypedDict):
    user_id: str
    originating_task: str
    source: NotRequired[str]


class SessionSummary(TypedDict):
    session_id: str
    pipeline: str | None
    pipeline_version: str
    user_context: UserContext
    status: Literal["running", "waiting", "completed", "rejected", "cancelled"]
    seq: int
    epoch: int
    next: list[str]
    """The stages that are due."""
    review_id: str | None
    """The oldest open review."""
    created_at: str
    updated_at: str
    about: str | None
    """What the run was about, where its originating_task does not say. It follows a few seconds after a write."""
    step_count: int


class ListSessionsAnswer(TypedDict):
    items: list[SessionSummary]
    next_cursor: str | None


class StepLogItemError(TypedDict):
    message: str
    type: NotRequired[str]


class StepLogItem(TypedDict):
    agent: str
    step_index: int
    status: Literal["passed", "failed", "skipped"]
    timestamp: str
    seq: int
    error: NotRequired[StepLogItemError]
    discarded: NotRequired[Literal[True]]
    """A person turned its change down."""


class VerdictRun(TypedDict):
    kind: Literal["run"]
    arguments: JsonObject


class VerdictResult(TypedDict):
    kind: Literal["result"]
    result: Json
    """Stands for the call, which does not run."""


class VerdictAnswer(TypedDict):
    kind: Literal["answer"]
    answer: Json
    """As it was sent, or true where none was."""


class VerdictDeny(TypedDict):
    kind: Literal["deny"]
    reason: str | None


Verdict: TypeAlias = VerdictRun | VerdictResult | VerdictAnswer | VerdictDeny


class Decision(TypedDict):
    review_id: str
    action: Literal["approve", "retry", "skip", "reject"]
    actor: str
    note: str | None
    answer: Json
    verdict: Verdict | None
    """For a call or question: what its agent is to do."""
    revert_to: int | None
    timestamp: str
    seq: int | None


class SessionUsageByAgentItem(TypedDict):
    input_tokens: int
    output_tokens: int
    total_tokens: int
    agent: str


class SessionUsage(TypedDict):
    input_tokens: int
    output_tokens: int
    total_tokens: int
    by_agent: list[SessionUsageByAgentItem]
    """The first 50 that spent any."""


class Budget(TypedDict):
    steps: NotRequired[int]
    """The most steps, failed ones included."""
    tokens: NotRequired[int]
    """The most tokens, in and out together."""


class Session(TypedDict):
    session_id: str
    pipeline: str | None
    pipeline_version: str
    user_context: UserContext
    status: Literal["running", "waiting", "completed", "rejected", "cancelled"]
    seq: int
    epoch: int
    next: list[str]
    """The stages that are due."""
    review_id: str | None
    """The oldest open review."""
    created_at: str
    updated_at: str
    step_log: list[StepLogItem]
    payload: JsonObject
    payload_note: NotRequired[str]
    """Says so, where an import did not record the payload as it was here."""
    review_ids: list[str]
    """Every open review, oldest first."""
    decision: Decision | None
    """The latest decision."""
    cannot: NotRequired[list[Literal["revert", "fork", "keep_effects", "take_long_answers", "take_long_edits", "edit_past_calls", "add_arguments", "edit_copies", "edit", "cancel", "resume"]]]
    """Where a framework drives it, or it was traced: what cannot be done."""
    runs: NotRequired[list[str]]
    """Where that framework names its runs: those that are under way."""
    usage: NotRequired[SessionUsage]
    """The tokens spent in it, those of steps that a revert abandoned included."""
    budget: NotRequired[Budget]
    """Its own, where it was started with one. Its pipeline's applies as well."""
    over_budget: NotRequired[Literal[True]]
    """Its budget is used up, so nothing more may run without a yes."""
    stalled: NotRequired[Literal[True]]
    """It waits only because its process is silent, so a resume may go on."""


class ChangeAnswer(TypedDict):
    session_id: str
    pipeline: str | None
    pipeline_version: str
    user_context: UserContext
    status: Literal["running", "waiting", "completed", "rejected", "cancelled"]
    seq: int
    epoch: int
    next: list[str]
    """The stages that are due."""
    review_id: str | None
    """The oldest open review."""
    created_at: str
    updated_at: str
    step_log: list[StepLogItem]
    payload: JsonObject
    payload_note: NotRequired[str]
    """Says so, where an import did not record the payload as it was here."""
    review_ids: list[str]
    """Every open review, oldest first."""
    decision: Decision | None
    """The latest decision."""
    cannot: NotRequired[list[Literal["revert", "fork", "keep_effects", "take_long_answers", "take_long_edits", "edit_past_calls", "add_arguments", "edit_copies", "edit", "cancel", "resume"]]]
    """Where a framework drives it, or it was traced: what cannot be done."""
    runs: NotRequired[list[str]]
    """Where that framework names its runs: those that are under way."""
    usage: NotRequired[SessionUsage]
    """The tokens spent in it, those of steps that a revert abandoned included."""
    budget: NotRequired[Budget]
    """Its own, where it was started with one. Its pipeline's applies as well."""
    over_budget: NotRequired[Literal[True]]
    """Its budget is used up, so nothing more may run without a yes."""
    stalled: NotRequired[Literal[True]]
    """It waits only because its process is silent, so a resume may go on."""
    effects: NotRequired[list[Effect]]
    """In a dry run: the effects that it would cross."""


ReviewEscalation = TypedDict("ReviewEscalation", {
    "from": 'str | None',
    "at": 'str',
})


class ReviewRuling(TypedDict):
    rule: str
    outcome: Literal["pending", "decided", "routed", "unjudged", "capped", "left"]
    note: str | None
    """Why the rule did not decide."""
    routed_by: str | None
    """The rule whose routing applies."""


class StepError(TypedDict):
    message: str
    type: NotRequired[str | None]
    stack: NotRequired[str | None]
    errors: NotRequired[list[FieldError]]
    """The fields at fault, where the agent knows them."""


class GivenAnswer(TypedDict):
    review_id: str
    title: str
    verdict: Verdict
    refused: NotRequired[Literal[True]]
    """The node's own schema refused it, so any retry asks again."""


class CardField(TypedDict):
    label: str
    path: str
    """A JSON Pointer into the card's source."""
    value: Json
    editable: bool
    missing: NotRequired[Literal[True]]
    """There is no such value, and `value` is null."""
    before: NotRequired[Json]
    """Where the subject is a change: the value that it replaces."""
    reason: NotRequired[str]
    """Why this value made the gate hold."""
    schema: NotRequired[JsonObject | bool]
    """What an edit of it must fit."""


class Card(TypedDict):
    title: str
    source: Literal["payload", "arguments", "data"]
    """An edit of the payload is the decision's `patch`; one of a call's arguments is its `answer`."""
    fields: list[CardField]


class Call(TypedDict):
    name: str
    arguments: JsonObject
    parameters: NotRequired[JsonObject | bool]
    """What edited arguments must fit."""
    allow: NotRequired[list[Literal["approve", "edit", "respond", "skip"]]]
    """What a person may do with it. Default: all."""


class ConflictValuesItem(TypedDict):
    agent: str
    value: NotRequired[Json]
    """Absent if it removed the key."""


class Conflict(TypedDict):
    path: str
    """A JSON Pointer into the payload."""
    values: list[ConflictValuesItem]


class CriterionResult(TypedDict):
    id: str
    text: str
    status: Literal["passed", "failed", "needs_tick"]
    reason: NotRequired[str]


class ArtifactCheck(TypedDict):
    delegation_id: str
    agent: str
    stage: NotRequired[str]
    results: list[CriterionResult]


class PatchItemAdd(TypedDict):
    op: Literal["add", "replace", "test"]
    path: str
    value: Json


class PatchItemRemove(TypedDict):
    op: Literal["remove"]
    path: str


PatchItemMove = TypedDict("PatchItemMove", {
    "op": 'Literal["move", "copy"]',
    "from": 'str',
    "path": 'str',
})


Patch: TypeAlias = list[PatchItemAdd | PatchItemRemove | PatchItemMove]


class SuggestionRepairMendOutputConvertItem(TypedDict):
    path: str
    to: Literal["number", "boolean", "object", "array", "string"]


class SuggestionRepairMendOutput(TypedDict):
    patch: NotRequired[Patch]
    convert: NotRequired[list[SuggestionRepairMendOutputConvertItem]]
    """Changes a value's type, as from \"82\" to 82, after the patch."""


class SuggestionRepair(TypedDict):
    action: Literal["approve", "retry", "skip", "reject"]
    mend_output: NotRequired[SuggestionRepairMendOutput]
    """Takes the failed step's output after all, with these changes to it, if it then meets the contract."""
    restore: NotRequired[list[str]]
    """Payload paths to set back to their last value."""
    patch: NotRequired[Patch]
    convert: NotRequired[list[SuggestionRepairMendOutputConvertItem]]
    """Changes a value's type, as from \"82\" to 82, after the patch."""


class Change(TypedDict):
    path: str
    """A JSON Pointer into the payload."""
    change: Literal["added", "changed", "removed"]
    before: NotRequired[Json]
    after: NotRequired[Json]


class Suggestion(TypedDict):
    title: str
    repair: SuggestionRepair
    diff: list[Change]


class Candidate(TypedDict):
    session_id: str
    pipeline: str | None
    status: Literal["running", "waiting", "completed", "rejected", "cancelled"]
    next: list[str]
    user_context: UserContext
    updated_at: str
    reasons: list[str]


class Review(TypedDict):
    review_id: str
    session_id: str | None
    pipeline: str | None
    kind: Literal["failed_step", "broken_handoff", "approval", "question", "flagged", "merge_conflict", "stalled", "migration"]
    status: Literal["open", "decided"]
    cause: str
    title: str
    preview: str
    """One line with the first values of its card."""
    about: str | None
    """What the run was about, where its originating_task does not say. It follows a few seconds after a write."""
    section: Literal["live", "history"]
    """History is imported or traced, and is listed after live work."""
    agent: str | None
    created_at: str
    due_at: str | None
    claimed_by: str | None
    """Null once the claim has expired."""
    claimed_until: str | None
    assigned_to: str | None
    priority: Literal["urgent", "high", "normal", "low"]
    team: str | None
    reserved: bool
    """Only the members of its team may decide it."""
    escalate_to: str | None
    """The team that gets it once it is overdue."""
    escalation: ReviewEscalation | None
    """Set once it has been escalated to `team`."""
    ruling: ReviewRuling | None
    """What the rules made of it as it opened."""
    decision: Decision | None
    summary: str
    """Why the run stopped, in a plain sentence."""
    seq: int | None
    """The entry that opened it."""
    session: Session | None
    errors: list[FieldError]
    error: StepError | None
    answers: NotRequired[list[GivenAnswer]]
    """What the failed node had been told. See ask_again."""
    output: Json
    """A failed step's output, which was not applied."""
    raw: str | None
    """The request as it was received."""
    card: Card
    data: Json
    call: Call | None
    response_schema: JsonObject | bool | None
    conflicts: list[Conflict]
    proposal: JsonObject | None
    """An output that goes into the payload only on approval."""
    delegation: NotRequired[ArtifactCheck]
    """Where the proposal is an artifact: how it met its criteria."""
    budget: NotRequired[Budget]
    """Where it asks whether a run may spend more: the limits that it has reached."""
    suggestions: list[Suggestion]
    """Repairs that pass the contract, best first."""
    default_action: Literal["approve", "retry", "skip", "reject"] | None
    """Taken at due_at if nobody has decided."""
    choices: list[str]
    """Where going on leaves a choice of stages: those, the default first."""
    actions: list[Literal["approve", "retry", "skip", "reject"]]
    denial: Literal["approve", "retry", "skip", "reject"] | None
    """For an approval or a question: the action that says no."""
    outcomes: dict[str, str]
    """What each action would do next."""
    effects: list[Effect]
    """What this stage has already done to the outside world on this visit."""
    attachable: bool
    """It keeps a handoff that can be attached to a session."""
    candidates: list[Candidate]
    """The sessions that such a handoff most likely belongs to, best first."""
    input_schema: JsonObject | bool | None
    """What the stage that is due needs of the payload."""


class ReviewSummary(TypedDict):
    review_id: str
    session_id: str | None
    pipeline: str | None
    kind: Literal["failed_step", "broken_handoff", "approval", "question", "flagged", "merge_conflict", "stalled", "migration"]
    status: Literal["open", "decided"]
    cause: str
    title: str
    preview: str
    """One line with the first values of its card."""
    about: str | None
    """What the run was about, where its originating_task does not say. It follows a few seconds after a write."""
    section: Literal["live", "history"]
    """History is imported or traced, and is listed after live work."""
    agent: str | None
    created_at: str
    due_at: str | None
    claimed_by: str | None
    """Null once the claim has expired."""
    claimed_until: str | None
    assigned_to: str | None
    priority: Literal["urgent", "high", "normal", "low"]
    team: str | None
    reserved: bool
    """Only the members of its team may decide it."""
    escalate_to: str | None
    """The team that gets it once it is overdue."""
    escalation: ReviewEscalation | None
    """Set once it has been escalated to `team`."""
    ruling: ReviewRuling | None
    """What the rules made of it as it opened."""
    decision: Decision | None


class ListReviewsAnswer(TypedDict):
    items: list[ReviewSummary]
    next_cursor: str | None


class DecisionAnswer(TypedDict):
    review: Review
    session: Session | None
    diff: list[Change]
    """What the decision does to the payload."""
    effects: list[Effect]
    """The recorded effects that its edit or revert crosses."""
    dry_run: bool


class PipelineVersionStagesItemHoldBeforeShowItem(TypedDict):
    path: str
    label: NotRequired[str]


class PipelineVersionStagesItemHoldBefore(TypedDict):
    at: Literal["before", "after"]
    when: NotRequired[JsonObject | bool]
    """Holds only a payload that fits this schema, or that it cannot judge."""
    if_missing: NotRequired[Literal["hold", "pass"]]
    """Where a field that `when` tests is missing. Default: hold."""
    title: NotRequired[str]
    """The card's title, with pointers into the payload: Refund {/amount}."""
    show: NotRequired[list[str | PipelineVersionStagesItemHoldBeforeShowItem]]
    """The card's fields. Default: what `when` and the stage's input name, or after a stage its change."""
    editable: NotRequired[list[str]]
    """The only paths that its decision may change. Default: any."""
    on_deny: NotRequired[str]
    """The stage, or $end, where the run goes on after a skip. Default: the next."""
    deadline_ms: NotRequired[int]
    """After this long the review is overdue."""
    default: NotRequired[Literal["approve", "skip", "reject"]]
    """The action taken at the deadline."""
    team: NotRequired[str]
    reserved: NotRequired[bool]
    """Only the members of `team` may decide it."""
    assigned_to: NotRequired[str]
    priority: NotRequired[Literal["urgent", "high", "normal", "low"]]
    escalate_to: NotRequired[str]
    """The team that gets it once it is overdue."""
    due_at: NotRequired[str]
    """When its review is overdue."""


class PipelineVersionStagesItemParallelItem(TypedDict):
    name: str
    description: NotRequired[str]
    input: NotRequired[JsonObject | bool]
    """What it needs of the payload."""
    output: NotRequired[JsonObject | bool]
    """What its output must be."""
    writes: NotRequired[list[str]]
    """The only top-level keys that it may change."""
    hold: NotRequired[Literal["before", "after"] | PipelineVersionStagesItemHoldBefore]
    """An approval gate."""
    timeout_ms: NotRequired[int]
    """From when it becomes due, or is leased, to a stalled review."""
    systems: NotRequired[list[str]]
    """Outside systems whose ids it must map as external ids."""


class PipelineVersionStagesItem(TypedDict):
    name: str
    description: NotRequired[str]
    input: NotRequired[JsonObject | bool]
    """What it needs of the payload."""
    output: NotRequired[JsonObject | bool]
    """What its output must be."""
    writes: NotRequired[list[str]]
    """The only top-level keys that it may change."""
    hold: NotRequired[Literal["before", "after"] | PipelineVersionStagesItemHoldBefore]
    """An approval gate."""
    timeout_ms: NotRequired[int]
    """From when it becomes due, or is leased, to a stalled review."""
    systems: NotRequired[list[str]]
    """Outside systems whose ids it must map as external ids."""
    next: NotRequired[list[str]]
    """Default: the following stage. $end completes the session."""
    parallel: NotRequired[list[PipelineVersionStagesItemParallelItem]]
    """Branches that run in its place."""


PipelineVersionMigrate = TypedDict("PipelineVersionMigrate", {
    "from": 'str',
    "patch": 'NotRequired[Patch]',
    "stages": 'NotRequired[dict[str, str]]',
})


class PipelineVersion(TypedDict):
    description: NotRequired[str]
    input: NotRequired[JsonObject | bool]
    """What a session's first payload must be."""
    stages: list[PipelineVersionStagesItem]
    reducers: NotRequired[dict[str, Literal["replace", "append", "union", "merge", "merge_by_id", "sum", "min", "max"]]]
    sensitive: NotRequired[list[str]]
    """Masked for people: JSON Pointers such as /payload/card, with * for any key or index."""
    four_eyes: NotRequired[bool]
    """Every decision and change needs a second person, except to stop a run."""
    budget: NotRequired[Budget]
    """What a session may spend before a person is asked whether it goes on."""
    migrate: NotRequired[PipelineVersionMigrate]
    """How a session of an earlier version becomes one of this."""
    name: str
    version: str
    created_at: str


class ExternalId(TypedDict):
    session_id: str
    system: str
    external_id: str


class ListExternalIdsAnswer(TypedDict):
    items: list[ExternalId]
    next_cursor: str | None


class PositionCopiesItem(TypedDict):
    graph: str
    keys: list[str]
    """The payload keys that they come from."""


class PositionAnswersItem(TypedDict):
    agent: str | None
    key: str
    approved: bool
    answer: Json
    note: str | None
    actor: str
    verdict: NotRequired[Verdict]
    data: NotRequired[Json]
    """The question's data, which is all that the answer covers."""


class PositionBranchesItemResult(TypedDict):
    output: JsonObject
    removed: NotRequired[list[str]]
    base: int
    """The checkpoint that the branch read."""
    outdated: NotRequired[list[str]]
    """After a fork or migration: its keys that had changed since it read them."""


class PositionBranchesItem(TypedDict):
    name: str
    result: PositionBranchesItemResult | None


Position = TypedDict("Position", {
    "stage": 'str | None',
    "ended": 'Literal["completed", "rejected", "cancelled"] | None',
    "copies": 'NotRequired[list[PositionCopiesItem]]',
    "from": 'NotRequired[str]',
    "origins": 'NotRequired[JsonObject]',
    "visits": 'JsonObject',
    "cleared": 'list[str]',
    "ruled": 'NotRequired[list[str]]',
    "asked": 'NotRequired[list[str]]',
    "answers": 'list[PositionAnswersItem]',
    "branches": 'list[PositionBranchesItem]',
})


class EntryHeldItem(TypedDict):
    agent: str
    seq: int
    """The entry that made it; 0 where a fork inherited it."""
    step_index: NotRequired[int]
    review_id: NotRequired[str]
    """The review that last asked about it."""
    required: NotRequired[Literal[True]]
    """It needs an approval, whatever the gate now makes of the payload."""
    conflicts: NotRequired[list[Conflict]]
    undo: NotRequired[Patch]
    """What takes it out of the payload. A branch's result is not in it yet."""
    position: NotRequired[Position]
    """Where the run stood before it."""


class EntryCall(TypedDict):
    call_id: str
    scope: str
    """Stands for its effect key."""
    started_with: NotRequired[JsonObject]
    """Its arguments, where this is its start."""
    result: NotRequired[Json]
    error: NotRequired[str]


class ReviewOpeningEarlier(TypedDict):
    data: Json


class ReviewOpeningRouting(TypedDict):
    team: NotRequired[str]
    reserved: NotRequired[bool]
    """Only the members of `team` may decide it."""
    assigned_to: NotRequired[str]
    priority: NotRequired[Literal["urgent", "high", "normal", "low"]]
    escalate_to: NotRequired[str]
    """The team that gets it once it is overdue."""


class ReviewOpening(TypedDict):
    review_id: str
    kind: Literal["failed_step", "broken_handoff", "approval", "question", "flagged", "merge_conflict", "stalled", "migration"]
    subject: Literal["failed_step", "passed_step", "gate", "question", "session", "merge", "migration", "proposal"]
    title: str
    agent: str | None
    errors: NotRequired[list[FieldError]]
    data: NotRequired[Json]
    call: NotRequired[Call]
    earlier: NotRequired[ReviewOpeningEarlier]
    """What was shown when the same question was last answered."""
    response_schema: NotRequired[JsonObject | bool]
    """A JSON Schema, draft 2020-12."""
    key: NotRequired[str]
    run: NotRequired[str]
    """The engine's run that waits for it."""
    answers: NotRequired[list[GivenAnswer]]
    """What the failed node had been told. See ask_again."""
    call_id: NotRequired[str]
    """The call, made through POST /calls, that its decision is for."""
    rounds_numbers: NotRequired[Literal[True]]
    """Whoever makes that call holds numbers as doubles."""
    branch: NotRequired[Literal[True]]
    """It holds its own branch and the merge, but not the other branches."""
    conflicts: NotRequired[list[Conflict]]
    proposal: NotRequired[JsonObject]
    """An output that goes into the payload only on approval."""
    delegation: NotRequired[ArtifactCheck]
    budget: NotRequired[Budget]
    """The limits that the run has reached, where it asks whether to go past them."""
    migrate_to: NotRequired[str]
    moves: NotRequired[Patch]
    """The fields that migrations have moved since its step failed."""
    due_at: NotRequired[str]
    default_action: NotRequired[Literal["approve", "retry", "skip", "reject"]]
    routing: NotRequired[ReviewOpeningRouting]
    """Whom its question or gate has asked for."""
    needs_person: NotRequired[Literal[True]]
    """Its agent is in doubt, so no rule decides it."""
    user_may_approve: NotRequired[Literal[True]]
    """Its agent may pass on a yes from the session's own user."""
    actions: NotRequired[list[Literal["approve", "retry", "skip", "reject"]]]
    """The only decisions that its engine can carry out, besides reject."""


class EntryForkedFrom(TypedDict):
    session_id: str
    seq: int


class EntryUsed(TypedDict):
    steps: int
    tokens: int


class EntryEffectsItem(TypedDict):
    name: str
    ref: NotRequired[Json]
    """What the outside system calls it, such as a message id."""
    result: NotRequired[Json]
    """Handed back to a stage that runs again under the same effect key."""


class HandoffFacts(TypedDict):
    to: str | None
    shape: Literal["envelope", "metadata", "partial"]
    restored: list[str]
    """The paths that the object lacked and the store supplied."""


class EntryWritersItem(TypedDict):
    key: str
    agents: list[str]


Entry = TypedDict("Entry", {
    "seq": 'int',
    "actor": 'str',
    "timestamp": 'str',
    "recorded_at": 'NotRequired[str]',
    "note": 'NotRequired[str]',
    "usage": 'NotRequired[JsonObject]',
    "duration_ms": 'NotRequired[int]',
    "over_budget": 'NotRequired[Budget]',
    "record": 'NotRequired[JsonObject]',
    "base": 'NotRequired[str]',
    "forward_only": 'NotRequired[Literal[True]]',
    "cannot": 'NotRequired[list[Literal["revert", "fork", "keep_effects", "take_long_answers", "take_long_edits", "edit_past_calls", "add_arguments", "edit_copies", "edit", "cancel", "resume"]]]',
    "stalled_after_ms": 'NotRequired[int]',
    "runs": 'NotRequired[list[str]]',
    "traced": 'NotRequired[JsonObject]',
    "user_context": 'NotRequired[UserContext]',
    "first_approved_by": 'NotRequired[str]',
    "patch": 'NotRequired[Patch]',
    "position": 'NotRequired[Position]',
    "to": 'NotRequired[str]',
    "forks": 'NotRequired[list[str]]',
    "branch": 'NotRequired[str]',
    "result": 'NotRequired[PositionBranchesItemResult | None]',
    "discards": 'NotRequired[list[int]]',
    "discards_inherited": 'NotRequired[list[int]]',
    "held": 'NotRequired[list[EntryHeldItem]]',
    "ends": 'NotRequired[Literal["completed", "rejected", "cancelled"]]',
    "ends_when_idle": 'NotRequired[bool]',
    "call": 'NotRequired[EntryCall]',
    "epoch": 'NotRequired[int]',
    "renews": 'NotRequired[list[str]]',
    "keeps": 'NotRequired[list[int]]',
    "repeats": 'NotRequired[list[int]]',
    "delegation": 'NotRequired[ArtifactCheck]',
    "opens": 'NotRequired[list[ReviewOpening]]',
    "amends": 'NotRequired[list[ReviewOpening]]',
    "closes": 'NotRequired[list[str]]',
    "kind": 'Literal["start"] | Literal["step"] | Literal["handoff"] | Literal["edit"] | Literal["revert"] | Literal["decision"] | Literal["merge"] | Literal["migration"] | Literal["review"] | Literal["record"] | Literal["effect"] | Literal["lease_lost"] | Literal["cancel"]',
    "session_id": 'NotRequired[str]',
    "pipeline": 'NotRequired[str | None]',
    "pipeline_version": 'NotRequired[str]',
    "payload": 'NotRequired[JsonObject]',
    "forked_from": 'NotRequired[EntryForkedFrom]',
    "unrecorded": 'NotRequired[Literal[True]]',
    "budget": 'NotRequired[Budget]',
    "used": 'NotRequired[EntryUsed]',
    "patched": 'NotRequired[list[str]]',
    "step_log": 'NotRequired[list[StepLogItem]]',
    "status": 'NotRequired[Literal["passed", "failed", "skipped"]]',
    "step_index": 'NotRequired[int]',
    "output": 'NotRequired[JsonObject]',
    "artifact": 'NotRequired[Json]',
    "unapplied_patch": 'NotRequired[Patch]',
    "violation": 'NotRequired[Literal[True]]',
    "error": 'NotRequired[StepError]',
    "effects": 'NotRequired[list[EntryEffectsItem]]',
    "metadata": 'NotRequired[JsonObject]',
    "retry_at": 'NotRequired[str]',
    "handoff": 'NotRequired[HandoffFacts]',
    "sent_index": 'NotRequired[int]',
    "raw": 'NotRequired[str]',
    "digest": 'NotRequired[str]',
    "review_id": 'NotRequired[str]',
    "parent": 'NotRequired[int]',
    "steps_kept": 'NotRequired[int]',
    "steps_restored": 'NotRequired[list[StepLogItem]]',
    "action": 'NotRequired[Literal["approve", "retry", "skip", "reject"]]',
    "answer": 'NotRequired[Json]',
    "verdict": 'NotRequired[Verdict]',
    "ask_again": 'NotRequired[Literal[True]]',
    "revert_to": 'NotRequired[int]',
    "based_on": 'NotRequired[int]',
    "fix_id": 'NotRequired[str]',
    "rule": 'NotRequired[str]',
    "by_user": 'NotRequired[Literal[True]]',
    "answered": 'NotRequired[PositionAnswersItem]',
    "skips": 'NotRequired[str]',
    "attaches": 'NotRequired[Literal[True]]',
    "grants": 'NotRequired[Literal[True]]',
    "clears": 'NotRequired[str]',
    "writers": 'NotRequired[list[EntryWritersItem]]',
    "from": 'NotRequired[str]',
    "scope": 'NotRequired[str]',
    "stage": 'NotRequired[str]',
    "reason": 'NotRequired[Literal["expired", "released"]]',
    "abandoned": 'bool',
    "summary": 'NotRequired[str]',
})


class ListEntriesAnswer(TypedDict):
    items: list[Entry]
    next_cursor: str | None


class LeaseSession(TypedDict):
    session_id: str
    pipeline: str | None
    pipeline_version: str
    user_context: UserContext
    status: Literal["running", "waiting", "completed", "rejected", "cancelled"]
    seq: int
    epoch: int
    next: list[str]
    """The stages that are due."""
    review_id: str | None
    """The oldest open review."""
    created_at: str
    updated_at: str
    payload: JsonObject
    payload_note: NotRequired[str]
    """Says so, where an import did not record the payload as it was here."""
    review_ids: list[str]
    """Every open review, oldest first."""
    decision: Decision | None
    """The latest decision."""
    cannot: NotRequired[list[Literal["revert", "fork", "keep_effects", "take_long_answers", "take_long_edits", "edit_past_calls", "add_arguments", "edit_copies", "edit", "cancel", "resume"]]]
    """Where a framework drives it, or it was traced: what cannot be done."""
    runs: NotRequired[list[str]]
    """Where that framework names its runs: those that are under way."""
    usage: NotRequired[SessionUsage]
    """The tokens spent in it, those of steps that a revert abandoned included."""
    budget: NotRequired[Budget]
    """Its own, where it was started with one. Its pipeline's applies as well."""
    over_budget: NotRequired[Literal[True]]
    """Its budget is used up, so nothing more may run without a yes."""
    stalled: NotRequired[Literal[True]]
    """It waits only because its process is silent, so a resume may go on."""


class Lease(TypedDict):
    lease_id: str
    stage: str
    attempt: int
    """1, plus the failed steps on this visit since a person last decided."""
    expires_at: str
    effect_key: str
    """The same through crashes and retries, and new on each visit of a loop."""
    effects: list[Effect]
    """Already recorded under this effect key."""
    answers: list[PositionAnswersItem]
    """To the questions that this stage asked on this visit."""
    payload_tag: str
    """Names this lease's payload in `holds`."""
    carries: Literal["payload"]
    session: LeaseSession


class LeaseWithPatchSession(TypedDict):
    session_id: str
    pipeline: str | None
    pipeline_version: str
    status: Literal["running", "waiting", "completed", "rejected", "cancelled"]
    seq: int
    epoch: int
    next: list[str]
    """The stages that are due."""
    review_id: str | None
    """The oldest open review."""
    created_at: str
    updated_at: str
    payload_note: NotRequired[str]
    """Says so, where an import did not record the payload as it was here."""
    review_ids: list[str]
    """Every open review, oldest first."""
    decision: Decision | None
    """The latest decision."""
    cannot: NotRequired[list[Literal["revert", "fork", "keep_effects", "take_long_answers", "take_long_edits", "edit_past_calls", "add_arguments", "edit_copies", "edit", "cancel", "resume"]]]
    """Where a framework drives it, or it was traced: what cannot be done."""
    runs: NotRequired[list[str]]
    """Where that framework names its runs: those that are under way."""
    usage: NotRequired[SessionUsage]
    """The tokens spent in it, those of steps that a revert abandoned included."""
    budget: NotRequired[Budget]
    """Its own, where it was started with one. Its pipeline's applies as well."""
    over_budget: NotRequired[Literal[True]]
    """Its budget is used up, so nothing more may run without a yes."""
    stalled: NotRequired[Literal[True]]
    """It waits only because its process is silent, so a resume may go on."""


class LeaseWithPatch(TypedDict):
    lease_id: str
    stage: str
    attempt: int
    """1, plus the failed steps on this visit since a person last decided."""
    expires_at: str
    effect_key: str
    """The same through crashes and retries, and new on each visit of a loop."""
    effects: list[Effect]
    """Already recorded under this effect key."""
    answers: list[PositionAnswersItem]
    """To the questions that this stage asked on this visit."""
    payload_tag: str
    """Names this lease's payload in `holds`."""
    carries: Literal["patch"]
    session: LeaseWithPatchSession
    base_tag: str
    """One of the request's `holds`."""
    patch: Patch
    """Turns that payload into the session's."""


class StepAnswer(TypedDict):
    seq: int
    epoch: int
    step_index: int
    status: Literal["running", "waiting", "completed", "rejected", "cancelled"]
    review_id: str | None
    """The review that this step opened, or else the session's oldest."""
    next: list[str]
    lease: NotRequired[Lease | LeaseWithPatch]
    """With lease_next, where the step made a stage due that the worker takes."""


class CallAnswer(TypedDict):
    session_id: str
    call_id: str
    status: Literal["run", "waiting", "running", "done", "denied", "failed", "edited"]
    """run: make it now, and send its result. waiting: ask again once review_id is decided. running: another caller is making it, so ask again shortly. failed: its error has been recorded. edited: only with checks_edits; check the arguments, and ask again with checked."""
    review_id: NotRequired[str]
    arguments: NotRequired[JsonObject]
    """With run or edited: what to make it with."""
    edit_seq: NotRequired[int]
    """With edited: the decision that made the edit."""
    edited: NotRequired[bool]
    """With run: whether a person changed them."""
    result: NotRequired[Json]
    """With done: what it gave, or a person's answer in its place."""
    masked: NotRequired[bool]
    """With edited or done: the arguments or the result are masked for your key, so do not use them."""
    reason: NotRequired[str]
    """With denied: what to tell the agent."""


class HandoffAnswer(TypedDict):
    session_id: str
    pipeline: str | None
    pipeline_version: str
    user_context: UserContext
    status: Literal["running", "waiting", "completed", "rejected", "cancelled"]
    seq: int
    epoch: int
    next: list[str]
    """The stages that are due."""
    review_id: str | None
    """The oldest open review."""
    created_at: str
    updated_at: str
    step_log: list[StepLogItem]
    payload: JsonObject
    payload_note: NotRequired[str]
    """Says so, where an import did not record the payload as it was here."""
    review_ids: list[str]
    """Every open review, oldest first."""
    decision: Decision | None
    """The latest decision."""
    cannot: NotRequired[list[Literal["revert", "fork", "keep_effects", "take_long_answers", "take_long_edits", "edit_past_calls", "add_arguments", "edit_copies", "edit", "cancel", "resume"]]]
    """Where a framework drives it, or it was traced: what cannot be done."""
    runs: NotRequired[list[str]]
    """Where that framework names its runs: those that are under way."""
    usage: NotRequired[SessionUsage]
    """The tokens spent in it, those of steps that a revert abandoned included."""
    budget: NotRequired[Budget]
    """Its own, where it was started with one. Its pipeline's applies as well."""
    over_budget: NotRequired[Literal[True]]
    """Its budget is used up, so nothing more may run without a yes."""
    stalled: NotRequired[Literal[True]]
    """It waits only because its process is silent, so a resume may go on."""
    restored: list[str]
    """The paths that the object lacked and the store supplied."""
    unapplied: NotRequired[list[str]]
    """The payload paths whose value in the object the session does not hold. Absent where there are none.."""


class LeaseStagesAnswer(TypedDict):
    items: list[Lease | LeaseWithPatch]


class HeartbeatLeaseAnswer(TypedDict):
    expires_at: str


class FoundAnswer(TypedDict):
    key: str
    status: Literal["yes", "no", "open"]
    """`open`: no answer covers this question, so it must be asked."""
    value: Json
    """With a yes: the value as the person saw or edited it, or their answer. Otherwise null."""


class AskQuestionsAnswer(TypedDict):
    seq: int
    review_ids: list[str]
    """The session's open reviews."""


class RecordEffectAnswer(TypedDict):
    seq: int
    epoch: int


class PendingWrite(TypedDict):
    task: str
    channel: str
    value: Json


class GraphCheckpoint(TypedDict):
    ns: str
    id: str
    parent: NotRequired[str]
    checkpoint: JsonObject
    """Without its id and channel values."""
    metadata: Json
    values: JsonObject
    """By channel. Those of the latest checkpoint hold what people have changed since."""
    unedited: NotRequired[JsonObject]
    """The channels that differ from what was saved, as they were, or null if absent."""
    writes: list[PendingWrite]
    edited_writes: NotRequired[list[PendingWrite]]
    """Writes with a later edit of their channel made in them. Use one where the write would wipe that out."""
    sends: NotRequired[list[Json]]
    """Before version 4: the Sends among its parent's writes."""


class GetGraphCheckpointAnswer(TypedDict):
    seq: int
    epoch: int
    status: Literal["running", "waiting", "completed", "rejected", "cancelled"]
    has_budget: NotRequired[Literal[True]]
    """It has a budget, so wait for each answer before more begins."""
    over_budget: NotRequired[Literal[True]]
    """The budget is used up: send goes_on before anything more begins."""
    held_by: NotRequired[str]
    """The budget's open review. Nothing more may begin until it is approved."""
    found: GraphCheckpoint | None


class ListGraphCheckpointsAnswer(TypedDict):
    items: list[GraphCheckpoint]
    next_cursor: str | None


class GetChannelDeltasAnswer(TypedDict):
    path: NotRequired[str]
    """With a seed: the channel as a pointer."""
    seed: NotRequired[Json]
    """The channel's value at the nearest earlier checkpoint that has one."""
    writes: list[PendingWrite]
    """Those since, oldest first."""


class ThreadStanding(TypedDict):
    seq: int
    epoch: int
    status: Literal["running", "waiting", "completed", "rejected", "cancelled"]
    has_budget: NotRequired[Literal[True]]
    """It has a budget, so wait for each answer before more begins."""
    over_budget: NotRequired[Literal[True]]
    """The budget is used up: send goes_on before anything more begins."""
    held_by: NotRequired[str]
    """The budget's open review. Nothing more may begin until it is approved."""


class ReportGraphStopAnswer(TypedDict):
    seq: int
    epoch: int
    status: Literal["running", "waiting", "completed", "rejected", "cancelled"]
    has_budget: NotRequired[Literal[True]]
    """It has a budget, so wait for each answer before more begins."""
    over_budget: NotRequired[Literal[True]]
    """The budget is used up: send goes_on before anything more begins."""
    held_by: NotRequired[str]
    """The budget's open review. Nothing more may begin until it is approved."""
    holds: bool
    """People must decide before anything more runs."""


class StandInResultsItem(TypedDict):
    channel: str
    tool_call_id: str
    name: str
    content: str


class StandIn(TypedDict):
    ns: str
    checkpoint: str
    task: str
    path: str
    node: str
    is_called: bool
    """It is a task of the functional API, and so has no edges."""
    results: list[StandInResultsItem]
    """The tool messages to write for the calls that it leaves unmade."""


class KeptCall(TypedDict):
    name: str
    arguments: list[Json]
    """Each form in which the model may ask for it again."""
    node: str
    channel: str
    result: Json
    """Its tool message."""
    update: list[PendingWrite]
    """What else its task wrote, as a tool that returns a Command does."""
    goto: list[str]


class ResumeValue(TypedDict):
    id: str
    value: Json


class ResumePlan(TypedDict):
    was_cut_off: bool
    """The turn before was never given back."""
    has_gates: bool
    """The thread has stopped at a breakpoint before."""
    asks_in_order: bool
    """A plain interrupt() is waiting, which takes its answer by its place."""
    stand_ins: list[StandIn]
    """The failed tasks that people have gone past."""
    kept_calls: list[KeptCall]
    """The calls that count as done, and must not run again."""
    bound_at: NotRequired[str]
    """The checkpoint at which calls wait that take their verdicts by id."""
    verdicts: list[ResumeValue]
    """For the interrupts whose ids are made from their calls."""
    results: list[ResumeValue]
    """What approved tools have returned, by their interrupts' ids."""


class TakeThreadTurnAnswer(TypedDict):
    seq: int
    epoch: int
    status: Literal["running", "waiting", "completed", "rejected", "cancelled"]
    has_budget: NotRequired[Literal[True]]
    """It has a budget, so wait for each answer before more begins."""
    over_budget: NotRequired[Literal[True]]
    """The budget is used up: send goes_on before anything more begins."""
    held_by: NotRequired[str]
    """The budget's open review. Nothing more may begin until it is approved."""
    plan: NotRequired[ResumePlan]
    """The caller has the turn. Without it, wait for an entry after `seq`."""
    wait_ms: NotRequired[int]
    """Ask again after this long even if no entry comes."""


class GetThreadAnswersAnswer(TypedDict):
    seq: int
    values: list[ResumeValue]


class ListSessionsQuery(TypedDict):
    limit: NotRequired[int]
    """Default 50, at most 200."""
    cursor: NotRequired[str | None]
    stages: NotRequired[Literal["none"]]
    """Only those without a pipeline, or on a version without stages."""
    status: NotRequired[Literal["running", "waiting", "completed", "rejected", "cancelled"]]
    pipeline: NotRequired[str]
    pipeline_version: NotRequired[str]
    user_id: NotRequired[str]
    since: NotRequired[str | datetime]
    """Started at or after."""
    until: NotRequired[str | datetime]
    """Started before."""
    q: NotRequired[str]
    """Words, or phrases in double quotes, in the ids, the user_context or the payload."""


class StartSessionBody(TypedDict):
    session_id: NotRequired[str]
    user_context: UserContext
    pipeline: NotRequired[str]
    pipeline_version: NotRequired[str]
    """Default: the pipeline's newest. Without a pipeline, a free label."""
    payload: NotRequired[Fields]
    budget: NotRequired[Budget]
    """For a session that starts here. Its pipeline's applies as well."""
    timestamp: NotRequired[str | datetime]


class StartSessionQuery(TypedDict):
    unknown_pipeline: NotRequired[Literal["register"]]
    """Registers a name that is new, without stages."""


class GetSessionQuery(TypedDict):
    at: NotRequired[int]
    """The seq of a checkpoint."""
    last_steps: NotRequired[int]
    """Gives only this many of the newest steps in step_log."""


class PatchInputItemAdd(TypedDict):
    op: Literal["add", "replace", "test"]
    path: str
    value: object


PatchInput: TypeAlias = Sequence[PatchInputItemAdd | PatchItemRemove | PatchItemMove]


class ChangeSessionBody(TypedDict):
    expected_seq: NotRequired[int]
    revert_to: NotRequired[int]
    patch: NotRequired[PatchInput]
    effects: NotRequired[Literal["same", "new"]]
    """For stages that run again: keep their effect keys, or give them new ones. Required to cross an effect."""
    note: NotRequired[str]
    dry_run: NotRequired[bool]


class ForkSessionBody(TypedDict):
    at: NotRequired[int]
    """The checkpoint. Default: the head."""
    session_id: NotRequired[str]
    """For the new session."""
    patch: NotRequired[PatchInput]
    hold: NotRequired[bool]
    """Starts it flagged, so that nothing runs before a person says so."""
    note: NotRequired[str]


class CancelSessionBody(TypedDict):
    expected_seq: NotRequired[int]
    note: NotRequired[str]


class CallInput(TypedDict):
    name: str
    arguments: Fields
    parameters: NotRequired[Fields | bool]
    """What edited arguments must fit."""
    allow: NotRequired[Sequence[Literal["approve", "edit", "respond", "skip"]]]
    """What a person may do with it. Default: all."""


class OpenReviewBody(TypedDict):
    kind: NotRequired[Literal["flagged", "question"]]
    title: str
    note: NotRequired[str]
    data: NotRequired[object]
    call: NotRequired[CallInput]
    """The tool call that a question is about."""
    response_schema: NotRequired[Fields | bool]
    """A JSON Schema, draft 2020-12."""
    agent: NotRequired[str]
    """Who asks."""
    key: NotRequired[str]
    """The answer comes back under this key with the stage's next lease."""
    epoch: NotRequired[int]
    lease_id: NotRequired[str]
    """Asking ends this lease."""
    team: NotRequired[str]
    reserved: NotRequired[bool]
    """Only the members of `team` may decide it."""
    assigned_to: NotRequired[str]
    priority: NotRequired[Literal["urgent", "high", "normal", "low"]]
    escalate_to: NotRequired[str]
    """The team that gets it once it is overdue."""
    due_at: NotRequired[str | datetime]
    """When its review is overdue."""


class ListReviewsQuery(TypedDict):
    limit: NotRequired[int]
    """Default 50, at most 200."""
    cursor: NotRequired[str | None]
    status: NotRequired[Literal["open", "decided"]]
    session_id: NotRequired[str]
    pipeline: NotRequired[str]
    cause: NotRequired[str]
    kind: NotRequired[Literal["failed_step", "broken_handoff", "approval", "question", "flagged", "merge_conflict", "stalled", "migration"]]
    section: NotRequired[Literal["live", "history"]]
    """History is imported or traced, and is listed after live work."""
    priority: NotRequired[Literal["urgent", "high", "normal", "low"]]
    assigned_to: NotRequired[str]
    team: NotRequired[str]
    """Those that are with this team, or were escalated from it."""
    rule: NotRequired[str]
    """The rule that its `ruling` names."""
    view: NotRequired[Literal["mine", "overdue", "second_person"]]
    """Open reviews that you have claimed or were assigned, that are past due, or that have a first approval."""
    q: NotRequired[str]
    """Words, or phrases in double quotes, in the review's title, error or id, or in its session."""


class CreateReviewBody(TypedDict):
    kind: NotRequired[Literal["question"]]
    title: str
    note: NotRequired[str]
    data: NotRequired[object]
    call: NotRequired[CallInput]
    """The tool call that a question is about."""
    response_schema: NotRequired[Fields | bool]
    """A JSON Schema, draft 2020-12."""
    agent: NotRequired[str]
    """Who asks."""
    key: NotRequired[str]
    """The answer comes back under this key with the stage's next lease."""
    epoch: NotRequired[int]
    team: NotRequired[str]
    reserved: NotRequired[bool]
    """Only the members of `team` may decide it."""
    assigned_to: NotRequired[str]
    priority: NotRequired[Literal["urgent", "high", "normal", "low"]]
    escalate_to: NotRequired[str]
    """The team that gets it once it is overdue."""
    due_at: NotRequired[str | datetime]
    """When its review is overdue."""
    session_id: NotRequired[str]
    """It is started if there is none. Default: a new one."""
    pipeline: NotRequired[str]
    """For a session that starts here: a pipeline without stages, or a new name."""
    budget: NotRequired[Budget]
    """For a session that starts here. Its pipeline's applies as well."""
    user_context: NotRequired[Fields]
    """For a session that starts here."""
    done: NotRequired[bool]
    """Whether the session completes once nothing in it is open. Default: true where this starts it."""
    callback_url: NotRequired[str]
    """Where the verdict is posted once the review ends. An admin must have listed its host."""


class DecideReviewBodyMendOutput(TypedDict):
    patch: NotRequired[PatchInput]
    convert: NotRequired[Sequence[SuggestionRepairMendOutputConvertItem]]
    """Changes a value's type, as from \"82\" to 82, after the patch."""


class DecideReviewBody(TypedDict):
    action: Literal["approve", "retry", "skip", "reject"]
    mend_output: NotRequired[DecideReviewBodyMendOutput]
    """Takes the failed step's output after all, with these changes to it, if it then meets the contract."""
    restore: NotRequired[Sequence[str]]
    """Payload paths to set back to their last value."""
    patch: NotRequired[PatchInput]
    convert: NotRequired[Sequence[SuggestionRepairMendOutputConvertItem]]
    """Changes a value's type, as from \"82\" to 82, after the patch."""
    expected_seq: NotRequired[int]
    """Required, unless the review has no session."""
    revert_to: NotRequired[int]
    pick: NotRequired[Mapping[str, str]]
    """For each path in conflict, the agent whose value to keep."""
    ticks: NotRequired[Sequence[str]]
    """The ids of an artifact's criteria that the person confirms."""
    answer: NotRequired[object]
    """For a call: an object is its new arguments, and a text is its result."""
    ask_again: NotRequired[bool]
    """With retry: takes back the review's answers, so the node asks afresh."""
    next: NotRequired[str]
    """Where going on leaves a choice of stages."""
    effects: NotRequired[Literal["same", "new"]]
    """For stages that run again: keep their effect keys, or give them new ones. Required to cross an effect."""
    note: NotRequired[str]
    dry_run: NotRequired[bool]


class PipelineDefinitionStagesItemHoldBefore(TypedDict):
    at: Literal["before", "after"]
    when: NotRequired[Fields | bool]
    """Holds only a payload that fits this schema, or that it cannot judge."""
    if_missing: NotRequired[Literal["hold", "pass"]]
    """Where a field that `when` tests is missing. Default: hold."""
    title: NotRequired[str]
    """The card's title, with pointers into the payload: Refund {/amount}."""
    show: NotRequired[Sequence[str | PipelineVersionStagesItemHoldBeforeShowItem]]
    """The card's fields. Default: what `when` and the stage's input name, or after a stage its change."""
    editable: NotRequired[Sequence[str]]
    """The only paths that its decision may change. Default: any."""
    on_deny: NotRequired[str]
    """The stage, or $end, where the run goes on after a skip. Default: the next."""
    deadline_ms: NotRequired[int]
    """After this long the review is overdue."""
    default: NotRequired[Literal["approve", "skip", "reject"]]
    """The action taken at the deadline."""
    team: NotRequired[str]
    reserved: NotRequired[bool]
    """Only the members of `team` may decide it."""
    assigned_to: NotRequired[str]
    priority: NotRequired[Literal["urgent", "high", "normal", "low"]]
    escalate_to: NotRequired[str]
    """The team that gets it once it is overdue."""
    due_at: NotRequired[str | datetime]
    """When its review is overdue."""


class PipelineDefinitionStagesItemParallelItem(TypedDict):
    name: str
    description: NotRequired[str]
    input: NotRequired[Fields | bool]
    """What it needs of the payload."""
    output: NotRequired[Fields | bool]
    """What its output must be."""
    writes: NotRequired[Sequence[str]]
    """The only top-level keys that it may change."""
    hold: NotRequired[Literal["before", "after"] | PipelineDefinitionStagesItemHoldBefore]
    """An approval gate."""
    timeout_ms: NotRequired[int]
    """From when it becomes due, or is leased, to a stalled review."""
    systems: NotRequired[Sequence[str]]
    """Outside systems whose ids it must map as external ids."""


class PipelineDefinitionStagesItem(TypedDict):
    name: str
    description: NotRequired[str]
    input: NotRequired[Fields | bool]
    """What it needs of the payload."""
    output: NotRequired[Fields | bool]
    """What its output must be."""
    writes: NotRequired[Sequence[str]]
    """The only top-level keys that it may change."""
    hold: NotRequired[Literal["before", "after"] | PipelineDefinitionStagesItemHoldBefore]
    """An approval gate."""
    timeout_ms: NotRequired[int]
    """From when it becomes due, or is leased, to a stalled review."""
    systems: NotRequired[Sequence[str]]
    """Outside systems whose ids it must map as external ids."""
    next: NotRequired[Sequence[str]]
    """Default: the following stage. $end completes the session."""
    parallel: NotRequired[Sequence[PipelineDefinitionStagesItemParallelItem]]
    """Branches that run in its place."""


PipelineDefinitionMigrate = TypedDict("PipelineDefinitionMigrate", {
    "from": 'str',
    "patch": 'NotRequired[PatchInput]',
    "stages": 'NotRequired[Mapping[str, str]]',
})


class PipelineDefinition(TypedDict):
    description: NotRequired[str]
    input: NotRequired[Fields | bool]
    """What a session's first payload must be."""
    stages: NotRequired[Sequence[PipelineDefinitionStagesItem]]
    """Without any, any agent may log any step."""
    reducers: NotRequired[Mapping[str, Literal["replace", "append", "union", "merge", "merge_by_id", "sum", "min", "max"]]]
    sensitive: NotRequired[Sequence[str]]
    """Masked for people: JSON Pointers such as /payload/card, with * for any key or index."""
    four_eyes: NotRequired[bool]
    """Every decision and change needs a second person, except to stop a run."""
    budget: NotRequired[Budget]
    """What a session may spend before a person is asked whether it goes on."""
    migrate: NotRequired[PipelineDefinitionMigrate]
    """How a session of an earlier version becomes one of this."""


class ListExternalIdsQuery(TypedDict):
    cursor: NotRequired[str | None]


ListEntriesQuery = TypedDict("ListEntriesQuery", {
    "limit": 'NotRequired[int]',
    "cursor": 'NotRequired[str | None]',
    "from": 'NotRequired[int]',
    "summaries": 'NotRequired[Literal["none"]]',
})


class WaitForSessionQuery(TypedDict):
    after_seq: NotRequired[int]
    """Waits for an entry after this one instead, whatever the status."""
    last_steps: NotRequired[int]
    """Gives only this many of the newest steps in step_log."""


class AddUsageBody(TypedDict):
    agent: str
    usage: Fields
    """Token counts, as a model's provider gives them."""


class StepErrorInput(TypedDict):
    message: str
    type: NotRequired[str | None]
    stack: NotRequired[str | None]
    errors: NotRequired[Sequence[FieldError]]
    """The fields at fault, where the agent knows them."""


class RecordStepBodyEffectsItem(TypedDict):
    name: str
    ref: NotRequired[object]
    """What the outside system calls it, such as a message id."""
    result: NotRequired[object]
    """Handed back to a stage that runs again under the same effect key."""


class RecordStepBodyLeaseNext(TypedDict):
    worker: str
    """A name for this process, shown on the timeline if it loses a lease."""
    stages: NotRequired[Sequence[str]]
    """Default: all of them."""
    lease_ms: NotRequired[int]
    """Life without a heartbeat. Default 30000."""
    holds: NotRequired[Sequence[str]]
    """The payload_tag of each payload that the worker has kept."""


class RecordStepBody(TypedDict):
    agent: str
    status: Literal["passed", "failed", "skipped"]
    output: NotRequired[Fields]
    """Its top-level keys go into the payload through their reducers."""
    patch: NotRequired[PatchInput]
    error: NotRequired[StepErrorInput]
    effects: NotRequired[Sequence[RecordStepBodyEffectsItem]]
    note: NotRequired[str]
    usage: NotRequired[Fields]
    metadata: NotRequired[Fields]
    timestamp: NotRequired[str | datetime]
    duration_ms: NotRequired[int]
    hold: NotRequired[bool]
    """Whether to open a review. Default: true for a failed step."""
    next: NotRequired[str]
    """Where the stage has a choice."""
    done: NotRequired[bool]
    """Completes a session that has no pipeline."""
    expected_seq: NotRequired[int]
    epoch: NotRequired[int]
    base_seq: NotRequired[int]
    """The checkpoint that the agent read."""
    lease_id: NotRequired[str]
    """The step ends this lease."""
    timed_out: NotRequired[bool]
    """With a failed step that is held: its review is of kind stalled."""
    retry_in_ms: NotRequired[int]
    """With a failed step that is not held: when to lease the stage again."""
    lease_next: NotRequired[RecordStepBodyLeaseNext]
    """Also lease the stage that this step makes due, in the same commit."""


class StartCallBodyCall(TypedDict):
    name: str
    arguments: Fields
    parameters: NotRequired[Fields | bool]
    """What edited arguments must fit."""
    allow: NotRequired[Sequence[Literal["approve", "edit", "respond", "skip"]]]
    """What a person may do with it. Default: all."""


class StartCallBodyChecked(TypedDict):
    edit_seq: int
    fault: NotRequired[str]
    """Why it cannot run. The person is asked again, and is told this."""


class StartCallBody(TypedDict):
    session_id: NotRequired[str]
    """It is started if there is none. Default: a new one."""
    pipeline: NotRequired[str]
    """For a session that starts here: a pipeline without stages, or a new name."""
    budget: NotRequired[Budget]
    """For a session that starts here. Its pipeline's applies as well."""
    user_context: NotRequired[Fields]
    """For a session that starts here."""
    done: NotRequired[bool]
    """Whether the session completes once nothing in it is open. Default: true where this starts it."""
    data: NotRequired[object]
    team: NotRequired[str]
    reserved: NotRequired[bool]
    """Only the members of `team` may decide it."""
    assigned_to: NotRequired[str]
    priority: NotRequired[Literal["urgent", "high", "normal", "low"]]
    escalate_to: NotRequired[str]
    """The team that gets it once it is overdue."""
    due_at: NotRequired[str | datetime]
    """When its review is overdue."""
    key: str
    """Your id for this call, such as the framework's. A repeat finds the same call."""
    call: StartCallBodyCall
    title: NotRequired[str]
    """Default: Allow NAME?."""
    when: NotRequired[Fields | bool]
    """Asks only about arguments that fit this schema, or that it cannot judge. False only records the call. Arguments that do not fit call.parameters are always asked about."""
    doubt: NotRequired[str]
    """Why you cannot judge the call. A person is then asked, and is told this."""
    checks_edits: NotRequired[bool]
    """Gives you an edit to check before the call counts as started."""
    checked: NotRequired[StartCallBodyChecked]
    """What you found of the edit that the status `edited` gave you."""
    rounds_numbers: NotRequired[bool]
    """Refuses an edit with a number that a double cannot hold."""
    in_doubt_after_ms: NotRequired[int]
    """How old a start without a result must be for this repeat to ask a person about it. Default: 2000."""


class FinishCallBody(TypedDict):
    result: NotRequired[object]
    """What the call gave."""
    error: NotRequired[StepErrorInput | None]
    """Why it failed."""


class SendHandoffQuery(TypedDict):
    to: NotRequired[str]
    """The agent that is about to receive the object."""
    pipeline: NotRequired[str]
    """For a new session, where the object names none."""


class LeaseStagesBody(TypedDict):
    worker: str
    """A name for this process, shown on the timeline if it loses a lease."""
    pipeline: str
    versions: Sequence[str]
    """A final * matches every version that starts with the rest."""
    stages: NotRequired[Sequence[str]]
    """Default: all of them."""
    limit: NotRequired[int]
    """Default 1."""
    lease_ms: NotRequired[int]
    """Life without a heartbeat. Default 30000."""
    wait_ms: NotRequired[int]
    """How long to wait for work. Default 0."""
    holds: NotRequired[Sequence[str]]
    """The payload_tag of each payload that the worker has kept."""


class StageQuestion(TypedDict):
    kind: Literal["ask", "approve"]
    title: str
    key: NotRequired[str]
    """Finds the answer when the stage runs again. Default: made from the title."""
    value: NotRequired[object]
    """What is to be approved, or the data that is shown beside an ask."""
    schema: NotRequired[Fields | bool]
    """What an edit of the value, or the answer to an ask, must fit."""
    errors: NotRequired[Sequence[FieldError]]
    """Why the worker could not use the value that it was given."""
    team: NotRequired[str]
    reserved: NotRequired[bool]
    """Only the members of `team` may decide it."""
    assigned_to: NotRequired[str]
    priority: NotRequired[Literal["urgent", "high", "normal", "low"]]
    escalate_to: NotRequired[str]
    """The team that gets it once it is overdue."""
    due_at: NotRequired[str | datetime]
    """When its review is overdue."""


class FindAnswerBody(TypedDict):
    agent: str
    lease_id: str
    epoch: NotRequired[int]
    question: StageQuestion
    earlier: NotRequired[Sequence[str]]
    """The `key` of each question that this attempt has looked up before."""


class AskQuestionsBody(TypedDict):
    agent: str
    lease_id: str
    epoch: NotRequired[int]
    questions: Sequence[StageQuestion]
    answered: NotRequired[Sequence[str]]
    """The `key` of each answer that this attempt has used."""


class RecordEffectBody(TypedDict):
    name: str
    ref: NotRequired[object]
    """What the outside system calls it, such as a message id."""
    result: NotRequired[object]
    """Handed back to a stage that runs again under the same effect key."""
    agent: str
    epoch: NotRequired[int]
    lease_id: NotRequired[str]


class SetExternalIdBody(TypedDict):
    external_id: str


class GetGraphCheckpointQuery(TypedDict):
    ns: NotRequired[str]
    """The checkpoint_ns. The root graph's is empty."""
    id: NotRequired[str]
    """Default: the latest."""
    run: NotRequired[Literal["begins", "begins_with_input", "goes_on"]]
    """A run will write on what it reads. One that begins is refused if it would override a person."""
    above: NotRequired[str]
    """For a run's subgraph: the oldest id in its checkpoint_map."""
    resumer: NotRequired[str]
    """A random id for one resume of the thread."""


class ListGraphCheckpointsQuery(TypedDict):
    limit: NotRequired[int]
    """Default 50, at most 200."""
    cursor: NotRequired[str | None]
    ns: NotRequired[str]
    """The checkpoint_ns. The root graph's is empty."""
    graphs: NotRequired[Literal["all"]]
    """Those of every ns."""
    id: NotRequired[str]
    before: NotRequired[str]
    """Only those whose ids sort before this."""
    filter: NotRequired[str]
    """A JSON object, whose every key the metadata must have with that value."""


class GetChannelDeltasQuery(TypedDict):
    ns: NotRequired[str]
    """The checkpoint_ns. The root graph's is empty."""
    id: NotRequired[str]
    """Default: the latest."""
    channel: str


class ChannelValue(TypedDict):
    channel: str
    value: NotRequired[object]
    patch: NotRequired[PatchInput]
    """In place of `value`: adds, removes and replaces, rooted at the channel's value."""


class CheckpointSave(TypedDict):
    op: Literal["checkpoint"]
    ns: str
    """The checkpoint_ns. The root graph's is empty."""
    id: str
    parent: NotRequired[str]
    checkpoint: Fields
    """Without its id and channel values."""
    metadata: object
    channels: Sequence[ChannelValue]
    """Each that has a value. With neither `value` nor `patch`, it is the parent's."""
    new_versions: Sequence[str]
    """The channels that have a new version."""


class TaskWrite(TypedDict):
    channel: str
    value: NotRequired[object]
    patch: NotRequired[PatchInput]
    """In place of `value`: adds, removes and replaces, rooted at the channel's value."""
    index: int


class WritesSave(TypedDict):
    op: Literal["writes"]
    ns: str
    """The checkpoint_ns. The root graph's is empty."""
    checkpoint: str
    task: str
    path: str
    name: NotRequired[str]
    """For a task of the functional API, whose path does not say."""
    writes: Sequence[TaskWrite]
    stood_in: NotRequired[Literal[True]]
    """They only take the graph past a task that a person went past."""
    duration_ms: NotRequired[int]
    usage: NotRequired[Fields]
    """The task's tokens. Default: those on the messages that it has made."""
    counted: NotRequired[Sequence[str]]
    """The ids of its messages whose tokens are reported elsewhere."""


class SaveToThreadBody(TypedDict):
    epoch: NotRequired[int]
    """That of the read which the run began from."""
    resumer: NotRequired[str]
    """A random id for one resume of the thread."""
    seq: NotRequired[int]
    """The last that the caller has seen, which tells a replica that it is behind."""
    user_context: NotRequired[UserContext]
    """Needed to start the session."""
    pipeline: NotRequired[str]
    """For a session that starts here: a pipeline without stages."""
    budget: NotRequired[Budget]
    """For a session that starts here. Its pipeline's applies as well."""
    stalled_after_ms: NotRequired[int]
    """How long the caller's process may be silent."""
    rounds_numbers: NotRequired[Literal[True]]
    """Answers and edits that a double would round are to be refused."""
    saves: Sequence[CheckpointSave | WritesSave]


class DueTask(TypedDict):
    ns: str
    """The checkpoint_ns. The root graph's is empty."""
    checkpoint: str
    id: str
    name: str
    path: Sequence[object]
    interrupts: Sequence[str]
    """The ids of those that it has raised."""
    interrupt_before: Sequence[str]
    """Nodes of its graph, or \"*\" for all."""
    interrupt_after: Sequence[str]
    """Nodes of its graph, or \"*\" for all."""


class ReportGraphStopBody(TypedDict):
    epoch: NotRequired[int]
    """That of the read which the run began from."""
    resumer: NotRequired[str]
    """A random id for one resume of the thread."""
    when: Literal["ended", "aborted", "resuming", "cut_off"]
    """A run has ended or been aborted, a resume is about to run, or it follows one that was cut off."""
    seq: NotRequired[int]
    """For a run that is over: the last that it saw."""
    due: Sequence[DueTask]
    """The tasks that are due, each in the innermost graph that has begun."""
    error: NotRequired[StepErrorInput]
    """What the run threw."""


class TakeThreadTurnBody(TypedDict):
    resumer: str
    """A random id for one resume of the thread."""
    stalled_after_ms: int
    """How long the caller's process may be silent."""
    take_over_after_ms: NotRequired[int]
    """How long to wait for a run that saves nothing."""
    rests_at: NotRequired[int]
    """The seq of the caller's own last save, if that run has ended."""
    waited_at: NotRequired[int]
    """The seq of the last answer, if its `wait_ms` passed with no entry."""


class LeaveThreadTurnBody(TypedDict):
    stalled_after_ms: int
    """How long the caller's process may be silent."""


class GetThreadAnswersQuery(TypedDict):
    since: int
    """Only for the interrupts that were raised after this seq."""
    as_of: int
    """The seq at which the turn was taken. Later decisions do not count."""
