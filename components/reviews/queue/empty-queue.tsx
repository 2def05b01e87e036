import { Inbox } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useMe } from "@/components/api/me.ts";
import { curlLines, sdkLines } from "@/components/reviews/queue/first-review.ts";
import { DemoOffer } from "@/components/shell/demo.tsx";
import { CopyButton } from "@/components/ui/copy.tsx";
import { EmptyState } from "@/components/ui/states.tsx";

export function EmptyQueue(): ReactNode {
  const [origin] = useState(() => location.origin);
  const needsKey = useMe()?.local === false;
  return (
    <div className="flex min-h-0 min-w-0 flex-1 overflow-y-auto">
      <div className="m-auto w-full max-w-3xl space-y-4 px-4 pb-10">
        <div className="-mb-1">
          <EmptyState icon={Inbox} title="No open reviews">
            <p>A run that fails, loses data in a handoff or asks a question stops here, and waits for you.</p>
          </EmptyState>
        </div>
        <DemoOffer />
        {needsKey && (
          <p className="text-muted">
            Both need an agent&apos;s key in HOLDSHORT_API_KEY. An admin makes one under Settings.
          </p>
        )}
        <Snippet title="Send a failed step with curl" code={curlLines(origin, needsKey)} />
        <Snippet title="Or with the SDK" code={sdkLines(origin)} />
      </div>
    </div>
  );
}

function Snippet({ title, code }: { title: string; code: string }): ReactNode {
  return (
    <figure aria-label={title} className="overflow-hidden rounded-lg border bg-sunken">
      <figcaption className="flex h-9 items-center justify-between border-b pr-1.5 pl-3 font-medium text-muted text-xs">
        {title}
        <CopyButton label="Copy" text={() => code} />
      </figcaption>
      <pre className="wrap-anywhere whitespace-pre-wrap p-3 text-xs leading-5">{code}</pre>
    </figure>
  );
}
