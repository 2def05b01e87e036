import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useTRPC } from "@/components/api/trpc.ts";
import { RawText } from "@/components/json/raw-text.tsx";
import { StateView } from "@/components/json/tree/state-view.tsx";
import { Disclosure } from "@/components/ui/disclosure.tsx";
import { Section } from "@/components/ui/section.tsx";
import { Unloaded } from "@/components/ui/states.tsx";
import type { Json } from "@/core/json/json.ts";
import type { Delegation } from "@/core/protocol/delegation.ts";
import type { Review } from "@/core/protocol/reviews/review.ts";
import { CriteriaList } from "./criteria-list.tsx";
import { describeSaving } from "./saving.ts";

/** How the artifact that a review is about met its criteria. A later artifact may have replaced it. */
export function DelegationCriteria({ review }: { review: Review }): ReactNode {
  const { delegation: check, review_id, status, decision } = review;
  if (!check) return null;
  const ticked = check.results.map((result) =>
    result.status === "needs_tick" && decision?.action === "approve"
      ? { ...result, status: "passed" as const, reason: `Ticked by ${decision.actor}` }
      : result,
  );
  if (status === "open") return <CriteriaList results={ticked} reviewId={review_id} />;
  return <CriteriaList results={ticked} title="Criteria, for the artifact as it was sent" />;
}

export function DelegationPrompt({ id }: { id: string }): ReactNode {
  return <WithDelegation id={id} show={(delegation) => <Prompt delegation={delegation} />} />;
}

export function DelegationDetail({ id }: { id: string }): ReactNode {
  const show = (delegation: Delegation): ReactNode => (
    <div className="space-y-4">
      <CriteriaList results={delegation.results} />
      {delegation.artifact !== null && <ArtifactView into={delegation.into} artifact={delegation.artifact} />}
      <Prompt delegation={delegation} />
    </div>
  );
  return <WithDelegation id={id} show={show} />;
}

function WithDelegation({ id, show }: { id: string; show: (delegation: Delegation) => ReactNode }): ReactNode {
  const { data, error, refetch } = useQuery(useTRPC().delegations.get.queryOptions({ delegation_id: id }));
  if (data) return show(data);
  return <Unloaded error={error} refetch={refetch} label="Loading the delegation" />;
}

function ArtifactView({ into, artifact }: { into: string; artifact: Json }): ReactNode {
  return (
    <Section title="Artifact" actions={`For ${into}`}>
      {typeof artifact === "string" ? <RawText text={artifact} /> : <StateView value={artifact} label="Artifact" />}
    </Section>
  );
}

function Prompt({ delegation }: { delegation: Delegation }): ReactNode {
  return (
    <Section title="Prompt" actions={describeSaving(delegation.tokens)}>
      <Disclosure title="What the sub-agent was given">
        <RawText text={delegation.prompt} />
      </Disclosure>
    </Section>
  );
}
