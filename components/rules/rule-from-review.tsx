import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useTRPC } from "@/components/api/trpc.ts";
import { Dialog } from "@/components/ui/dialog.tsx";
import { Unloaded } from "@/components/ui/states.tsx";
import { formFrom, offersOf, type Sample } from "./from-review.ts";
import { RuleDialog } from "./rule-dialog.tsx";

export function RuleFromReview({ review, onClose }: { review: Sample; onClose: () => void }): ReactNode {
  const { data, error, refetch } = useQuery(useTRPC().rules.list.queryOptions(undefined, { gcTime: 0 }));
  if (data)
    return <RuleDialog rules={data.rules} start={formFrom(review)} offers={offersOf(review)} onClose={onClose} />;
  return (
    <Dialog title="New rule" size="xl" onClose={onClose}>
      <Unloaded error={error} refetch={refetch} label="Loading the rules" />
    </Dialog>
  );
}
