import { useQueryState } from "nuqs";
import { type ReactNode, useMemo } from "react";
import { ChangeList } from "@/components/json/changes/change-list.tsx";
import { Badge } from "@/components/ui/badge.tsx";
import { Select } from "@/components/ui/fields.tsx";
import { Link } from "@/components/ui/link.tsx";
import { sessionsHref } from "@/components/ui/links.ts";
import { firstFailed, Placeholder, Unloaded } from "@/components/ui/states.tsx";
import { RelativeTime } from "@/components/ui/time.tsx";
import type { VersionSummary } from "@/core/protocol/pipeline-overview.ts";
import { describeChanges } from "@/core/session/history/changes.ts";
import { useDefinition } from "./queries.ts";
import { comparable } from "./stages.ts";
import { atLeast } from "./words.ts";

export interface VersionsProps {
  name: string;
  version: string;
  /** Newest first. */
  versions: VersionSummary[];
}

export function VersionsTab({
  name,
  version,
  versions,
  onChoose,
}: VersionsProps & { onChoose: (version: string) => void }): ReactNode {
  const [named, setBase] = useQueryState("compare");
  const others = versions.filter((one) => one.version !== version);
  const previous = others[versions.findIndex((one) => one.version === version)] ?? others.at(-1);
  const base = (others.find((one) => one.version === named) ?? previous)?.version;
  return (
    <div className="grid items-start gap-6 lg:grid-cols-[24rem_1fr]">
      <ul aria-label="Versions" className="max-h-[70dvh] divide-y overflow-y-auto rounded-lg border">
        {versions.map((one, index) => (
          <li key={one.version} className="px-3 py-2 has-aria-pressed:bg-accent-soft">
            <button
              type="button"
              aria-pressed={one.version === version}
              onClick={() => onChoose(one.version)}
              className="flex min-h-6 w-full items-center gap-2 text-left"
            >
              <span className="truncate font-medium">Version {one.version}</span>
              {index === 0 && <Badge>Latest</Badge>}
              <span className="ml-auto text-faint text-xs">
                <RelativeTime time={one.created_at} />
              </span>
            </button>
            <span className="flex gap-3 text-muted text-xs">
              {(["running", "waiting"] as const).map((status) => (
                <Link key={status} href={sessionsHref(name, one.version, status)} className="py-1 hover:underline">
                  {atLeast(one[status], one.capped)} {status}
                </Link>
              ))}
            </span>
          </li>
        ))}
      </ul>
      {base === undefined ? (
        <Placeholder>This is the only version. Register another, and what changed shows here.</Placeholder>
      ) : (
        <div className="min-w-0 space-y-3">
          <div className="flex flex-wrap items-end justify-between gap-3">
            <h2 className="wrap-anywhere font-semibold">
              From version {base} to {version}
            </h2>
            <div className="w-44">
              <Select
                label="Compare with"
                options={others.map((one) => one.version)}
                labelOf={(one) => `Version ${one}`}
                value={base}
                onValue={setBase}
              />
            </div>
          </div>
          <VersionDiff name={name} from={base} to={version} />
        </div>
      )}
    </div>
  );
}

function VersionDiff({ name, from, to }: { name: string; from: string; to: string }): ReactNode {
  const before = useDefinition(name, from);
  const after = useDefinition(name, to);
  const changes = useMemo(
    () => before.data && after.data && describeChanges(comparable(before.data), comparable(after.data)),
    [before.data, after.data],
  );
  if (!changes) return <Unloaded {...firstFailed(before, after)} label="Comparing" />;
  if (changes.length === 0)
    return <p className="text-muted">The two versions declare the same stages and contracts.</p>;
  return <ChangeList changes={changes} label="Changes between the versions" />;
}
