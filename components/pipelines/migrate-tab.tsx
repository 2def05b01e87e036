import { ArrowRightLeft } from "lucide-react";
import { useQueryState } from "nuqs";
import { type ReactNode, useState } from "react";
import { Button } from "@/components/ui/button.tsx";
import { NoteField, Select } from "@/components/ui/fields.tsx";
import { FormDialog } from "@/components/ui/form-dialog.tsx";
import { EmptyState, ProblemNotice } from "@/components/ui/states.tsx";
import { countOf } from "@/components/ui/words.ts";
import { gotFirstApproval } from "@/core/protocol/admin/audit.ts";
import { MigrationResults } from "./migration-results.tsx";
import { type MigrationProgress, useMigration } from "./use-migration.ts";
import type { VersionsProps } from "./versions-tab.tsx";

export function MigrateTab(props: VersionsProps): ReactNode {
  const [named, setFrom] = useQueryState("from");
  const others = props.versions.filter(({ version }) => version !== props.version);
  const from = others.find(({ version }) => version === named)?.version;
  if (others.length === 0) {
    return (
      <EmptyState icon={ArrowRightLeft} title="There is no other version">
        <p>
          A session stays on the version that it started on. Register another, and you can move sessions to it here.
        </p>
      </EmptyState>
    );
  }
  // A dry run stands only for the versions that it was made with.
  return <Migration key={`${from}\n${props.version}`} {...props} versions={others} from={from} onFrom={setFrom} />;
}

interface MigrationProps extends VersionsProps {
  from: string | undefined;
  onFrom: (version: string | null) => void;
}

function Migration({ name, version, versions, from, onFrom }: MigrationProps): ReactNode {
  const { progress, start, stop } = useMigration(name, from, version);
  const [confirming, setConfirming] = useState(false);
  const [note, setNote] = useState("");
  const unfinished = versions
    .filter((one) => from === undefined || one.version === from)
    .reduce((sum, { running, waiting }) => sum + running + waiting, 0);
  const busy = progress?.status === "running";
  const covered = progress?.results.length ?? 0;
  const refused = progress?.results.filter(({ outcome }) => outcome === "refused").length ?? 0;
  const ready = progress?.dry && progress.status === "done" && covered > refused;

  function migrate(): void {
    setConfirming(false);
    void start({ dry: false, expected: covered, note: note.trim() || undefined });
  }
  return (
    <>
      <div>
        <h2 className="wrap-anywhere font-semibold">Move unfinished sessions to version {version}</h2>
        <p className="text-muted">
          {countOf(unfinished, "session")} to move. The dry run comes first, and changes nothing.
        </p>
      </div>
      <div className="flex flex-wrap items-end gap-2">
        <div className="w-52">
          <Select
            label="From"
            blank="Every other version"
            options={versions.map((one) => one.version)}
            labelOf={(one) => `Version ${one}`}
            value={from ?? ""}
            disabled={busy}
            onValue={(one) => onFrom(one || null)}
          />
        </div>
        <Button
          needs="operate"
          variant={ready ? "secondary" : "primary"}
          disabled={busy}
          onClick={() => start({ dry: true, expected: unfinished })}
        >
          Dry run
        </Button>
        {ready && (
          <Button variant="primary" icon={ArrowRightLeft} onClick={() => setConfirming(true)}>
            Migrate {countOf(covered - refused, "session")}
          </Button>
        )}
        {busy && <Button onClick={stop}>Stop</Button>}
      </div>
      <div className="space-y-2">
        <p role="status" className="font-medium">
          {progress && report(progress, refused)}
        </p>
        {progress && busy && (
          <progress
            aria-label="Progress"
            value={covered}
            max={Math.max(progress.expected, covered, 1)}
            className="block h-2 w-full accent-accent"
          />
        )}
        <ProblemNotice error={progress?.error ?? null} />
      </div>
      {progress && <MigrationResults results={progress.results} />}
      {confirming && (
        <FormDialog
          title={`Migrate to version ${version}?`}
          size="sm"
          onClose={() => setConfirming(false)}
          description="Each session is checked again as it moves, as are any that started since the dry run. A revert undoes its migration."
          cancel="Not now"
          submit="Migrate"
          onSubmit={migrate}
        >
          {refused > 0 && (
            <p>
              {countOf(refused, "session")} will not move. One whose state does not fit is left whole, and waits for a
              review.
            </p>
          )}
          <NoteField label="Note (optional)" value={note} onValue={setNote} />
        </FormDialog>
      )}
    </>
  );
}

function report({ dry, status, results, expected }: MigrationProgress, refused: number): string {
  const covered = results.length;
  const waiting = results.filter(gotFirstApproval).length;
  const second = waiting > 0 ? `${waiting.toLocaleString("en")} waiting for a second person, ` : "";
  const tally = `${(covered - refused).toLocaleString("en")} ${dry ? "would migrate" : "migrated"}, ${second}${(refused - waiting).toLocaleString("en")} refused.`;
  if (status === "running") {
    const soFar = `${covered.toLocaleString("en")} of ${countOf(Math.max(expected, covered), "session")}`;
    return `${dry ? "Trying" : "Migrating"}: ${soFar}. Leaving this tab stops it.`;
  }
  if (status === "stopped") return `Stopped part of the way: ${tally} A new dry run shows what is left.`;
  if (covered === 0) return "There is no unfinished session to move.";
  return `${dry ? "Dry run" : "Done"}: ${tally}`;
}
