import { useQueries } from "@tanstack/react-query";
import { useReview } from "@/components/api/evidence.ts";
import { useTRPC } from "@/components/api/trpc.ts";
import { useSettled } from "@/components/api/use-settled.ts";
import { offersOf } from "./from-review.ts";
import type { RuleForm } from "./rule-form.ts";

const TYPING_PAUSE_MS = 400;

/** The fields of a review that the form applies to, if one is found. A card shows their labels, and a rule needs their names. */
export function useKnownFields(form: RuleForm, isWanted: boolean): string[] {
  const { reviews } = useTRPC();
  const pipeline = useSettled(form.pipeline.trim(), TYPING_PAUSE_MS);
  const agent = useSettled(form.agent.trim(), TYPING_PAUSE_MS);
  const call = useSettled(form.call.trim(), TYPING_PAUSE_MS);
  const enabled = isWanted && form.on === "review" && pipeline + agent + call !== "";
  const narrowing = { pipeline: pipeline || undefined, kind: form.kind || undefined, q: call || undefined };
  const lists = useQueries({
    queries: (["open", "decided"] as const).map((status) =>
      reviews.list.queryOptions({ ...narrowing, status }, { enabled, staleTime: "static", gcTime: 0 }),
    ),
  });
  const found = lists.flatMap(({ data }) => data?.items ?? []).find((one) => !agent || one.agent === agent);
  const sample = useReview((enabled && found?.review_id) || null).data;
  return sample && (!call || sample.call?.name === call) ? offersOf(sample).map(({ row }) => row.field) : [];
}
