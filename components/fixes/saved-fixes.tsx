import { useInfiniteQuery, useMutation } from "@tanstack/react-query";
import { Trash2, Zap } from "lucide-react";
import { type ReactNode, useState } from "react";
import { everyPage, PAGED } from "@/components/api/pages.ts";
import { useRefresh } from "@/components/api/refresh.ts";
import { useTRPC, useTRPCClient } from "@/components/api/trpc.ts";
import { PagedList } from "@/components/fixes/paged-list.tsx";
import { describeRepair } from "@/components/fixes/words.ts";
import { Badge } from "@/components/ui/badge.tsx";
import { Button, ButtonLink, DialogButton } from "@/components/ui/button.tsx";
import { TextInput } from "@/components/ui/fields.tsx";
import { FormDialog } from "@/components/ui/form-dialog.tsx";
import { fixHref } from "@/components/ui/links.ts";
import { Notice } from "@/components/ui/notice.tsx";
import { Sentence } from "@/components/ui/sentence.tsx";
import { useEdited } from "@/components/ui/use-edited.tsx";
import type { SavedFix } from "@/core/protocol/reviews/fix.ts";

const DEFAULT_CAP = 20;
const LARGEST_CAP = 100_000;

export function SavedFixes(): ReactNode {
  const list = useInfiniteQuery(useTRPC().fixes.saved.infiniteQueryOptions({}, PAGED));
  return (
    <PagedList title="Saved fixes" list={list} empty="Save a fix, and it is offered whenever its cause returns.">
      {(saved) => <Row key={saved.saved_fix_id} saved={saved} />}
    </PagedList>
  );
}

function Row({ saved }: { saved: SavedFix }): ReactNode {
  const { saved_fix_id, name, daily_cap } = saved;

  return (
    <li className="flex flex-wrap items-center gap-x-3 gap-y-2 px-3 py-2.5">
      <div className="wrap-anywhere min-w-0 flex-1 basis-64 space-y-0.5">
        <p className="flex flex-wrap items-center gap-x-2 font-medium">
          {name}
          {daily_cap !== null && (
            <Badge tone="accent" icon={Zap}>
              By itself, up to {daily_cap.toLocaleString("en")} a day
            </Badge>
          )}
        </p>
        <p className="line-clamp-2">
          <Sentence text={describeRepair(saved.repair)} />
        </p>
        <p className="line-clamp-2 text-muted text-xs">
          {saved.created_by} · {saved.pipeline && `${saved.pipeline} · `}
          <Sentence text={saved.title} />
        </p>
      </div>
      <div className="flex items-center gap-1.5">
        {daily_cap !== null && (
          <ButtonLink variant="ghost" size="sm" href={fixHref(saved_fix_id)}>
            Report
          </ButtonLink>
        )}
        {saved.for_people && daily_cap === null ? (
          <span className="text-muted text-xs">A person decides each of these</span>
        ) : (
          <DialogButton
            needs="administer"
            size="sm"
            icon={Zap}
            dialog={(close) => <AutomateDialog saved={saved} onClose={close} />}
          >
            {daily_cap === null ? "Let it apply by itself" : "Change or turn off"}
          </DialogButton>
        )}
        <DialogButton
          needs="operate"
          variant="ghost"
          size="sm"
          icon={Trash2}
          aria-label={`Delete ${name}`}
          dialog={(close) => <DeleteDialog saved={saved} onClose={close} />}
        />
      </div>
    </li>
  );
}

interface SavedDialogProps {
  saved: SavedFix;
  onClose: () => void;
}

function useFinish(onClose: () => void): () => Promise<void> {
  const refresh = useRefresh("fixes");
  return () => refresh().then(onClose);
}

function AutomateDialog({ saved: { saved_fix_id, name, repair, daily_cap }, onClose }: SavedDialogProps): ReactNode {
  const client = useTRPCClient();
  const edited = useEdited<{ daily_cap: number | null }>(
    { daily_cap },
    { daily_cap: "The most reviews in 24 hours" },
    async () =>
      (await everyPage((page) => client.fixes.saved.query(page))).find((one) => one.saved_fix_id === saved_fix_id),
  );
  const { expected, onError } = edited;
  const automate = useMutation(useTRPC().fixes.automate.mutationOptions({ onError, onSuccess: useFinish(onClose) }));
  const [text, setText] = useState(String(daily_cap ?? DEFAULT_CAP));
  const cap = Number(text);
  const isValid = Number.isInteger(cap) && cap >= 1 && cap <= LARGEST_CAP;
  return (
    <FormDialog
      title={`Let “${name}” apply by itself`}
      description="It takes the unclaimed reviews of its cause, those open now too, with no preview and no trial. It takes a session only once, and the timeline names the fix."
      size="sm"
      onClose={onClose}
      submit={daily_cap === null ? "Turn on" : "Save"}
      sending={{ ...automate, error: edited.otherwise(automate.error) }}
      disabled={!isValid}
      onSubmit={() => automate.mutate({ saved_fix_id, daily_cap: cap, expected })}
      actions={
        daily_cap !== null && (
          <Button disabled={automate.isPending} onClick={() => automate.mutate({ saved_fix_id })}>
            Turn off
          </Button>
        )
      }
    >
      {repair.action === "retry" && (
        <Notice tone="warn" icon={Zap}>
          It runs the stage again without asking, so an effect that the stage has already had may be repeated.
        </Notice>
      )}
      <TextInput
        label="The most reviews in 24 hours"
        data-autofocus
        inputMode="numeric"
        aria-invalid={!isValid}
        value={text}
        onValue={setText}
      />
      {!isValid && (
        <p className="text-bad text-xs">Give a whole number from 1 to {LARGEST_CAP.toLocaleString("en")}.</p>
      )}
      {edited.notice}
    </FormDialog>
  );
}

function DeleteDialog({ saved: { saved_fix_id, name }, onClose }: SavedDialogProps): ReactNode {
  const remove = useMutation(useTRPC().fixes.deleteSaved.mutationOptions({ onSuccess: useFinish(onClose) }));
  return (
    <FormDialog
      title={`Delete “${name}”?`}
      description="It is no longer offered or applied. What it has done stays in the timelines."
      size="sm"
      onClose={onClose}
      submit="Delete"
      variant="danger"
      sending={remove}
      onSubmit={() => remove.mutate({ saved_fix_id })}
    />
  );
}
