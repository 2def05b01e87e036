import { useQuery } from "@tanstack/react-query";
import { clsx } from "clsx";
import {
  AlarmClock,
  CheckCheck,
  ChevronDown,
  Inbox,
  type LucideIcon,
  UserRound,
  Users,
  UsersRound,
  Wrench,
} from "lucide-react";
import { memo, type ReactNode, useState } from "react";
import { useTRPC } from "@/components/api/trpc.ts";
import { allOfCause, type FixTarget } from "@/components/reviews/bulk/fix-context.ts";
import { type Filters, goTo, queueUrl } from "@/components/reviews/location.ts";
import { CauseLink } from "@/components/reviews/queue/rail-cause.tsx";
import { causeName, neighbourCause } from "@/components/reviews/queue/rail-causes.ts";
import { type Causes, useCauses } from "@/components/reviews/queue/rail-data.ts";
import { QueueLink } from "@/components/reviews/queue-link.tsx";
import { ShortcutHint } from "@/components/shortcuts/shortcut-hint.tsx";
import { useShortcut } from "@/components/shortcuts/use-shortcut.tsx";
import { Button, ButtonLink } from "@/components/ui/button.tsx";
import { Dialog } from "@/components/ui/dialog.tsx";
import { Select } from "@/components/ui/fields.tsx";
import { REVIEW_KIND_LOOKS } from "@/components/ui/status.tsx";
import { REVIEW_KINDS } from "@/core/protocol/constants.ts";

const VIEWS = [
  { label: "All", icon: Inbox, status: "open", view: null, counted: "open" },
  { label: "Mine", icon: UserRound, status: "open", view: "mine", counted: "mine" },
  { label: "Overdue", icon: AlarmClock, status: "open", view: "overdue", counted: "overdue" },
  { label: "Needs a second person", icon: Users, status: "open", view: "second_person", counted: "second_person" },
  { label: "Decided", icon: CheckCheck, status: "decided", view: null, counted: null },
] as const;

interface RailProps {
  filters: Filters;
  /** A phone gives the whole screen to a review. */
  hasSelection: boolean;
  onFix: (target: FixTarget) => void;
}

function causeUrl(filters: Filters, cause: string | null): string {
  return queueUrl({ ...filters, status: "open", view: null, cause });
}

/** A pane on a wide screen, and a bar that opens it on a narrow one. */
export const Rail = memo(function Rail({ filters, hasSelection, onFix }: RailProps): ReactNode {
  const causes = useCauses(filters);
  const [isOpen, setOpen] = useState(false);
  function move(direction: 1 | -1): void {
    // The address is ahead of the render when shortcuts come quickly.
    const from = new URLSearchParams(location.search).get("cause");
    const to = neighbourCause(causes.items, from, direction);
    if (to !== from) goTo(causeUrl(filters, to));
  }
  useShortcut({ shortcut: "shift+j", description: "Next cause", group: "The queue" }, () => move(1));
  useShortcut({ shortcut: "shift+k", description: "Previous cause", group: "The queue" }, () => move(-1));

  const current = causes.items.find(({ cause }) => cause === filters.cause);
  const view = VIEWS.find(({ status, view }) => status === filters.status && view === filters.view);
  return (
    <>
      <div className="hidden w-64 shrink-0 flex-col border-r bg-canvas xl:flex 2xl:w-80">
        <Pane filters={filters} causes={causes} onFix={onFix} />
      </div>
      <div className={clsx("flex shrink-0 gap-2 border-b bg-canvas p-2 xl:hidden", hasSelection && "max-md:hidden")}>
        <button
          type="button"
          aria-haspopup="dialog"
          onClick={() => setOpen(true)}
          className="flex h-8 min-w-0 flex-1 items-center gap-2 rounded-md border border-line-strong bg-raised px-2.5 text-left hover:bg-hover md:max-w-xl"
        >
          <span className="text-muted">View</span>
          <span className="flex-1 truncate font-medium">
            {filters.team && `${filters.team}: `}
            {filters.cause === null ? view?.label : current ? causeName(current).replaceAll("`", "") : "One cause"}
          </span>
          <ChevronDown aria-hidden className="size-4 shrink-0 text-faint" />
        </button>
        {current && current.count > 0 && (
          <Button needs="operate" onClick={() => onFix({ cause: current.cause })}>
            {allOfCause(current)} {current.count.toLocaleString("en")}
          </Button>
        )}
      </div>
      {isOpen && (
        <Dialog title="Views and causes" size="sm" onClose={() => setOpen(false)}>
          <div className="-mx-2 -mb-3">
            <Pane filters={filters} causes={causes} onLeave={() => setOpen(false)} />
          </div>
        </Dialog>
      )}
    </>
  );
});

interface PaneProps {
  filters: Filters;
  causes: Causes;
  onFix?: RailProps["onFix"];
  onLeave?: () => void;
}

function Pane({ filters, causes, onFix, onLeave }: PaneProps): ReactNode {
  const { data: counts } = useQuery(useTRPC().reviews.counts.queryOptions());
  const pipelines = [...new Set([filters.pipeline, ...causes.items.map(({ pipeline }) => pipeline)])];
  // Most pipelines need no second person, so that view shows only while it is of use.
  const views = VIEWS.filter(({ view }) => view !== "second_person" || view === filters.view || counts?.second_person);
  const teams = [...(counts?.teams ?? [])];
  if (filters.team && !teams.some(({ name }) => name === filters.team))
    teams.push({ name: filters.team, open: 0, yours: false });
  const narrow = (change: Partial<Filters>): void => goTo(queueUrl({ ...filters, cause: null, ...change }));
  const current = causes.items.find(({ cause, count }) => cause === filters.cause && count > 0);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: it only hears the clicks of its links, which Enter sends too
    <nav
      aria-label="Causes"
      className="flex min-h-0 flex-1 flex-col"
      onClick={({ target }) => target instanceof Element && target.closest("a") && onLeave?.()}
    >
      <div className="space-y-px p-2">
        {views.map(({ label, icon, status, view, counted }) => (
          <ViewLink
            key={label}
            href={queueUrl({ ...filters, status, view, team: counted ? null : filters.team, cause: null })}
            icon={icon}
            label={label}
            current={
              filters.status === status && filters.view === view && filters.cause === null && !(counted && filters.team)
            }
            count={counted ? counts?.[counted] : undefined}
          />
        ))}
      </div>
      {teams.length > 0 && (
        <ul aria-label="Teams" className="max-h-44 shrink-0 space-y-px overflow-y-auto border-t p-2">
          {teams.map(({ name, open, yours }) => (
            <li key={name}>
              <ViewLink
                href={queueUrl({ ...filters, status: "open", view: null, team: name, cause: null })}
                icon={UsersRound}
                label={yours ? `${name} (yours)` : name}
                current={filters.team === name}
                count={open}
              />
            </li>
          ))}
        </ul>
      )}
      <div className="grid grid-cols-2 gap-1.5 border-t p-2">
        <Select
          label="Kind"
          hideLabel
          blank="All kinds"
          options={REVIEW_KINDS}
          labelOf={(kind) => REVIEW_KIND_LOOKS[kind].label}
          value={filters.kind ?? ""}
          onValue={(kind) => narrow({ kind: kind || null })}
        />
        <Select
          label="Pipeline"
          hideLabel
          blank="All pipelines"
          options={pipelines.flatMap((name) => name || []).sort()}
          value={filters.pipeline ?? ""}
          onValue={(name) => narrow({ pipeline: name || null })}
        />
      </div>
      <p className="flex items-center gap-1 px-4 py-1 font-medium text-faint text-xs">
        <span className="flex-1">Causes</span>
        <ShortcutHint shortcut="shift+j" inline />
        <ShortcutHint shortcut="shift+k" inline />
      </p>
      <div
        className="relative min-h-0 flex-1 space-y-px overflow-y-auto px-2 pb-2"
        onPointerEnter={() => causes.setPointedAt(true)}
        onPointerLeave={() => causes.setPointedAt(false)}
        onPointerUp={({ pointerType }) => pointerType === "touch" && causes.setPointedAt(false)}
      >
        <ul aria-label="Causes" className="space-y-px">
          {causes.items.map((each) => (
            <li key={each.cause}>
              <CauseLink cause={each} href={causeUrl(filters, each.cause)} current={each.cause === filters.cause} />
            </li>
          ))}
        </ul>
        {causes.error ? (
          <div className="flex items-center justify-between gap-2 px-2 py-1 text-muted text-xs">
            The causes could not be loaded.
            <Button size="sm" onClick={causes.reload}>
              Reload
            </Button>
          </div>
        ) : (
          causes.items.length === 0 && (
            <p className="px-2 py-1 text-muted text-xs">
              {causes.isLoaded ? "Open reviews are grouped here by what went wrong." : "Loading causes…"}
            </p>
          )
        )}
        {causes.loadMore && (
          <Button variant="ghost" size="sm" onClick={causes.loadMore}>
            Show more causes
          </Button>
        )}
      </div>
      <div className="flex h-12 shrink-0 items-center justify-between gap-2 border-t px-2">
        <ButtonLink variant="ghost" size="sm" icon={Wrench} href="/fixes">
          Fixes
        </ButtonLink>
        {current && onFix && (
          <Button needs="operate" variant="primary" size="sm" onClick={() => onFix({ cause: current.cause })}>
            {allOfCause(current)} {current.count.toLocaleString("en")}
          </Button>
        )}
      </div>
    </nav>
  );
}

interface ViewLinkProps {
  href: string;
  icon: LucideIcon;
  label: string;
  current: boolean;
  count?: number;
}

function ViewLink({ href, icon: Icon, label, current, count }: ViewLinkProps): ReactNode {
  return (
    <QueueLink
      href={href}
      aria-current={current || undefined}
      className={clsx(
        "flex h-7.5 items-center gap-2 rounded-md px-2 hover:bg-hover",
        current ? "bg-hover font-medium text-ink" : "text-muted",
      )}
    >
      <Icon aria-hidden className={clsx("size-3.5 shrink-0", !current && "text-faint")} />
      <span className="flex-1 truncate">{label}</span>
      {count ? <span className="text-muted text-xs tabular-nums">{count.toLocaleString("en")}</span> : null}
    </QueueLink>
  );
}
