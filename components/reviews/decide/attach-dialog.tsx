import { skipToken, useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { useTRPC } from "@/components/api/trpc.ts";
import { ChangeList } from "@/components/json/changes/change-list.tsx";
import { SessionPicker } from "@/components/reviews/decide/candidates.tsx";
import { ChangedMeanwhile } from "@/components/reviews/decide/changed-meanwhile.tsx";
import { DecidingDialog } from "@/components/reviews/decide/deciding-dialog.tsx";
import type { Preview } from "@/components/reviews/decide/requests.ts";
import { useDecision } from "@/components/reviews/decide/use-decision.ts";
import { type Bound, TextInput } from "@/components/ui/fields.tsx";
import { Section } from "@/components/ui/section.tsx";
import { Loading, Placeholder, ProblemNotice } from "@/components/ui/states.tsx";
import { Tabs } from "@/components/ui/tabs.tsx";
import { useToast } from "@/components/ui/toast.tsx";
import { isJsonObject, type Json, type JsonObject } from "@/core/json/json.ts";
import { valueAt } from "@/core/json/pointer.ts";
import { parseOrNothing } from "@/core/json/text.ts";
import type { AttachRequest } from "@/core/protocol/handoff.ts";
import type { Review } from "@/core/protocol/reviews/review.ts";
import type { SessionHead } from "@/core/protocol/session.ts";

const TARGETS = [
  { value: "existing", label: "An existing session" },
  { value: "new", label: "A new session" },
] as const;

interface AttachDialogProps {
  review: Review;
  sessionId?: string;
  onClose: () => void;
  onDone: () => void;
}

export function AttachDialog({ review, sessionId, onClose, onDone }: AttachDialogProps): ReactNode {
  const toast = useToast();
  // The list must not reorder under the operator as other sessions move.
  const [candidates] = useState(review.candidates);
  const [target, setTarget] = useState<"existing" | "new">("existing");
  const [chosen, setChosen] = useState(sessionId);
  const [context] = useState(() => contextIn(review.raw));
  const [typed, setTyped] = useState({
    user_id: textOf(context.user_id),
    originating_task: textOf(context.originating_task),
    pipeline: review.pipeline ?? "",
    agent: "",
  });
  const bind = (name: keyof typeof typed): Bound => ({
    value: typed[name],
    onValue: (value) => setTyped({ ...typed, [name]: value }),
  });

  const session_id = target === "existing" ? chosen : undefined;
  const head = useQuery(
    useTRPC().sessions.head.queryOptions(session_id === undefined ? skipToken : { session_id }, { staleTime: 0 }),
  );
  // The preview and the request both name the state that the session was in when it was picked.
  const [pinned, setPinned] = useState<{ session_id: string; expected_seq: number }>();
  const seen = pinned?.session_id === session_id ? pinned : undefined;
  if (!seen && session_id && head.data && !head.isFetching) setPinned({ session_id, expected_seq: head.data.seq });

  const where = target === "new" ? newSession(context, typed) : seen;
  const deciding = useDecision({
    review,
    seq: { seen: seen?.expected_seq, now: head.data?.seq },
    request: where && { to: "attach", review_id: review.review_id, ...where, agent: typed.agent.trim() || undefined },
    onFirstApproval: onClose,
    onDone(session) {
      toast(session ? `Attached to ${session.session_id}. ${whatFollows(session)}` : "Attached.");
      onDone();
    },
  });
  const { preview, moved } = deciding;
  return (
    <DecidingDialog
      title="Attach the handoff"
      description="The object is recorded as a step's output, and the run goes on from there."
      size="lg"
      deciding={deciding}
      onClose={onClose}
      onMoveOn={onDone}
      submit={target === "new" ? "Start and attach" : "Attach"}
      disabled={!preview}
      onSubmit={() => deciding.send()}
    >
      <div className="grid grid-cols-1 gap-x-5 gap-y-3 sm:grid-cols-2">
        <div className="space-y-3">
          <Tabs label="Attach to" value={target} onChange={setTarget} items={TARGETS} />
          {target === "existing" ? (
            <SessionPicker candidates={candidates} chosen={chosen} onChoose={setChosen} />
          ) : (
            <>
              <TextInput label="User id" required maxLength={500} {...bind("user_id")} />
              <TextInput label="Originating task" required {...bind("originating_task")} />
              <TextInput label="Pipeline" placeholder="Optional" maxLength={200} {...bind("pipeline")} />
            </>
          )}
          <TextInput
            label="Record as the output of"
            placeholder="Its sender, or the stage that is due"
            maxLength={200}
            {...bind("agent")}
          />
        </div>
        <Section title="What this does to the payload">
          <div className="space-y-2">
            {moved && session_id && (
              <ChangedMeanwhile
                sessionId={session_id}
                {...moved}
                onAccept={() => setPinned({ session_id, expected_seq: moved.to })}
              />
            )}
            <ProblemNotice error={deciding.error ?? head.error} />
            {!where && !session_id && (
              <Placeholder>
                {target === "new" ? "Name the user and the task." : "Pick a session."} The difference shows here before
                anything is saved.
              </Placeholder>
            )}
            {deciding.isChecking && <Loading label="Trying it" />}
            {preview && <ChangeList changes={preview.diff} compact />}
            {preview?.session && <Outcome session={preview.session} />}
          </div>
        </Section>
      </div>
    </DecidingDialog>
  );
}

function newSession(
  context: JsonObject,
  typed: Record<"user_id" | "originating_task" | "pipeline", string>,
): AttachRequest | undefined {
  const user_id = typed.user_id.trim();
  const originating_task = typed.originating_task.trim();
  if (!user_id || !originating_task) return undefined;
  return { user_context: { ...context, user_id, originating_task }, pipeline: typed.pipeline.trim() || undefined };
}

function Outcome({ session }: { session: Preview["session"] & object }): ReactNode {
  const step = session.step_log?.at(-1);
  return (
    <p role="status" className="wrap-anywhere text-muted">
      {step && `It becomes step ${step.step_index}, by ${step.agent}. `}
      {whatFollows(session)}
    </p>
  );
}

/** What the object did say of its user, so that nobody types it again. */
function contextIn(raw: string | null): JsonObject {
  const context = valueAt(parseOrNothing(raw ?? "") ?? null, "/user_context");
  return isJsonObject(context) ? context : {};
}

function textOf(value: Json | undefined): string {
  return typeof value === "string" ? value : "";
}

function whatFollows({ status, next }: SessionHead): string {
  if (status === "waiting") return "The session waits on another review.";
  if (status !== "running") return `The session is ${status}.`;
  return next.length > 0 ? `${next.join(" and ")} ${next.length === 1 ? "runs" : "run"} next.` : "The run goes on.";
}
