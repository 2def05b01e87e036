import { useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import { FlaskConical, Play, Trash2 } from "lucide-react";
import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { useMay } from "@/components/api/me.ts";
import { useRefresh } from "@/components/api/refresh.ts";
import { messageOf, useTRPC } from "@/components/api/trpc.ts";
import { Button } from "@/components/ui/button.tsx";
import { ProblemNotice } from "@/components/ui/states.tsx";
import { useToast } from "@/components/ui/toast.tsx";

/** Shown only on an empty database. */
export function DemoOffer(): ReactNode {
  const trpc = useTRPC();
  const { data: demo } = useQuery(trpc.demo.status.queryOptions());
  const start = useMutation(trpc.demo.start.mutationOptions({ onSuccess: useRefresh() }));
  const mayStart = useMay("administer");
  if (!mayStart || !demo?.available || !demo.empty || demo.active) return null;
  return (
    <div className="space-y-3 rounded-lg border border-accent/25 bg-accent-soft p-4">
      <div className="flex flex-wrap items-center gap-x-6 gap-y-3">
        <div className="min-w-56 flex-1">
          <h3 className="font-semibold">See it work first</h3>
          <p className="text-muted">
            A support agent that asks before a large refund, and a sales pipeline whose runs really fail. Both go on as
            you decide. The demo needs no API key, and one click removes it.
          </p>
        </div>
        <Button variant="primary" icon={Play} busy={start.isPending} onClick={() => start.mutate()}>
          Start the demo
        </Button>
      </div>
      <ProblemNotice error={start.error} />
    </div>
  );
}

export function DemoBar(): ReactNode {
  const trpc = useTRPC();
  const queryClient = useQueryClient();
  const toast = useToast();
  const router = useRouter();
  const { data: demo } = useQuery(trpc.demo.status.queryOptions());
  const remove = useMutation(
    trpc.demo.remove.mutationOptions({
      async onSuccess() {
        toast("The demo's data was removed.");
        await queryClient.resetQueries();
        // What is on screen may be gone. Any sooner, and the queue could open another of its old rows.
        const [, section, id] = location.pathname.split("/");
        if (id) router.push(`/${section}`);
      },
      onError: (error) => toast(messageOf(error), "bad"),
    }),
  );
  if (!demo?.active) return null;
  return (
    <div className="flex items-center md:mr-1 md:gap-1 md:border-r md:pr-2">
      <span className="hidden items-center gap-1.5 text-faint text-xs 2xl:flex">
        <FlaskConical aria-hidden className="size-3.5" />
        The demo is running
      </span>
      <Button
        needs="administer"
        variant="ghost"
        size="sm"
        icon={Trash2}
        aria-label="Remove demo"
        busy={remove.isPending}
        onClick={() => remove.mutate()}
      >
        <span>
          <span className="max-lg:hidden">Remove </span>demo
        </span>
      </Button>
    </div>
  );
}
