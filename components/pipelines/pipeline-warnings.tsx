import { useMutation, useQuery } from "@tanstack/react-query";
import { ShieldAlert } from "lucide-react";
import type { ReactNode } from "react";
import { useMay } from "@/components/api/me.ts";
import { messageOf, useTRPC } from "@/components/api/trpc.ts";
import { Button } from "@/components/ui/button.tsx";
import { Link } from "@/components/ui/link.tsx";
import { pipelineHref } from "@/components/ui/links.ts";
import { useToast } from "@/components/ui/toast.tsx";

const POLL_MS = 30_000;

/** Tells admins, on every page, of a version that holds less than the one before it. */
export function PipelineWarnings(): ReactNode {
  const { pipelines } = useTRPC();
  const toast = useToast();
  const enabled = useMay("administer");
  const { data = [], refetch } = useQuery(
    pipelines.warnings.queryOptions(undefined, { enabled, refetchInterval: POLL_MS }),
  );
  const acknowledge = useMutation(
    pipelines.acknowledge.mutationOptions({
      async onSuccess() {
        // The focus would go with the last warning's button.
        if (data.length === 1) document.querySelector<HTMLElement>("header a")?.focus();
        await refetch();
      },
      onError: (error) => toast(messageOf(error), "bad"),
    }),
  );
  const [first, ...rest] = data;
  if (!enabled || !first) return null;
  const { name, version, actor, changes } = first;
  return (
    <aside
      aria-label="Pipeline warning"
      className="flex shrink-0 flex-wrap items-center gap-x-2.5 gap-y-1.5 border-b bg-warn-soft px-4 py-2"
    >
      <ShieldAlert aria-hidden className="size-4 shrink-0 text-warn" />
      <p className="wrap-anywhere max-h-24 min-w-56 flex-1 overflow-y-auto">
        {actor} registered version {version} of{" "}
        <Link href={pipelineHref(name)} className="font-medium underline">
          {name}
        </Link>
        , which may let more through without people: {changes.join("; ")}.
        {rest.length > 0 && <span className="text-muted"> More warnings follow this one.</span>}
      </p>
      <Button size="sm" busy={acknowledge.isPending} onClick={() => acknowledge.mutate({ name, version })}>
        Acknowledge
      </Button>
    </aside>
  );
}
