import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useTRPC } from "@/components/api/trpc.ts";
import { DelegationCriteria } from "@/components/delegations/delegation-evidence.tsx";
import { ChangeList } from "@/components/json/changes/change-list.tsx";
import { DecisionNotice } from "@/components/reviews/evidence/decision-notice.tsx";
import { firstFailed, Unloaded } from "@/components/ui/states.tsx";
import { labelsFor } from "@/core/cards/words.ts";
import type { Json, JsonObject } from "@/core/json/json.ts";
import { childPointer, valueAt } from "@/core/json/pointer.ts";
import type { Review } from "@/core/protocol/reviews/review.ts";
import { describeChanges } from "@/core/session/history/changes.ts";
import { CardFields } from "../card/card-fields.tsx";
import { changesBeside, editsIn, fieldsOfCall, type ShownField, withEdits } from "../card/edits.ts";
import { CardBody, CardFrame } from "./card-frame.tsx";

/** What was decided. Where that was an approval, the values are those that went on, beside any that they replaced. */
export function DecidedCard({ review }: { review: Review }): ReactNode {
  const { card, decision, session_id } = review;
  const { verdict, action, seq } = decision ?? {};
  const ran = verdict?.kind === "run" && fieldsOfCall(review, verdict.arguments);
  return (
    <CardFrame review={review}>
      <CardBody>
        <DecisionNotice review={review} />
        {card.source === "payload" && action === "approve" && session_id !== null && typeof seq === "number" ? (
          <ApprovedFields review={review} session_id={session_id} seq={seq} />
        ) : (
          <CardFields fields={ran || card.fields} />
        )}
        <DelegationCriteria review={review} />
      </CardBody>
    </CardFrame>
  );
}

/** The stored card is cut short and lacks what an edit replaced, so the values come from the session's history. */
function ApprovedFields({ review, session_id, seq }: { review: Review; session_id: string; seq: number }): ReactNode {
  const { sessions } = useTRPC();
  const entry = useQuery(sessions.entry.queryOptions({ session_id, seq }));
  const decided = entry.data?.entry;
  const { based_on = seq, result } = decided?.kind === "decision" ? decided : {};
  const before = useQuery(sessions.payload.queryOptions({ session_id, at: based_on }, { enabled: entry.isSuccess }));
  const after = useQuery(sessions.payload.queryOptions({ session_id, at: seq }));
  const failed = firstFailed(entry, before, after);
  if (failed.error || !before.data || !after.data) return <Unloaded {...failed} label="Loading what was approved" />;
  if (result) return <CardFields fields={fieldsOfResult(review, result.output)} />;

  const { proposal } = review;
  const asked = review.card.fields.map((field) => {
    const proposed = proposal ? proposedAt(field.path, proposal, before.data) : undefined;
    const value = proposed === undefined ? valueAt(proposal ? after.data : before.data, field.path) : proposed;
    return { ...field, value: value ?? null, missing: value === undefined || undefined };
  });
  const others = changesBeside(asked, describeChanges(before.data, after.data));
  return (
    <>
      <CardFields fields={withEdits(asked, editsIn(asked, after.data))} />
      {others.length > 0 && <ChangeList changes={others} label="Other changes" compact />}
    </>
  );
}

/** What the agent proposed for a field, where that can be told: a reducer may have moved it down a list. */
function proposedAt(path: string, proposal: JsonObject, earlier: JsonObject): Json | undefined {
  const had = valueAt(earlier, path.split("/", 2).join("/"));
  return Array.isArray(had) && had.length > 0 ? undefined : valueAt(proposal, path);
}

/** A branch's result is in no payload until the merge. */
function fieldsOfResult({ card }: Review, output: JsonObject): ShownField[] {
  return Object.entries(output).map(([key, value]) => {
    const path = childPointer("", key);
    const label = card.fields.find((field) => field.path === path)?.label ?? labelsFor([path]).join();
    return { label, path, value, editable: false };
  });
}
