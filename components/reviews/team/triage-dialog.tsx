import { useMutation, useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { useActor } from "@/components/api/me.ts";
import { useRefresh } from "@/components/api/refresh.ts";
import { useTRPC } from "@/components/api/trpc.ts";
import { PRIORITY_LOOKS } from "@/components/reviews/team/badges.tsx";
import { Checkbox, Select, TextInput } from "@/components/ui/fields.tsx";
import { FormDialog } from "@/components/ui/form-dialog.tsx";
import { NameInput } from "@/components/ui/name-input.tsx";
import { useToast } from "@/components/ui/toast.tsx";
import { countOf } from "@/components/ui/words.ts";
import { PRIORITIES } from "@/core/protocol/constants.ts";
import type { ReviewSummary } from "@/core/protocol/reviews/review.ts";
import type { TriageAnswer } from "@/core/protocol/reviews/teamwork.ts";

const UNCHANGED = "Leave as it is";
const HOUR_MS = 3_600_000;
const DUE_HOURS: Record<string, number> = { "In 1 hour": 1, "In 4 hours": 4, "In 1 day": 24, "In 1 week": 168 };

interface TriageDialogProps {
  reviews: ReviewSummary[];
  onClose: () => void;
  onDone?: () => void;
}

function report({ changed, deadlines_kept, closed }: TriageAnswer): string {
  return [
    `Changed ${countOf(changed, "review")}.`,
    deadlines_kept &&
      `The due time stays on ${countOf(deadlines_kept, "review")}, where the pipeline sets a deadline that decides by itself.`,
    closed && `${closed} had closed meanwhile.`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** Sends only what was chosen, so that it does not undo what someone else has just set. */
export function TriageDialog({ reviews, onClose, onDone = onClose }: TriageDialogProps): ReactNode {
  const refresh = useRefresh("reviews");
  const toast = useToast();
  const actor = useActor();
  const [priority, setPriority] = useState("");
  const [assignee, setAssignee] = useState("");
  const [name, setName] = useState("");
  const [due, setDue] = useState("");
  const [time, setTime] = useState("");
  const [team, setTeam] = useState<TeamChoice>();
  const [next, setNext] = useState<TeamChoice>();
  const [reserved, setReserved] = useState<boolean>();
  const hasTeam = team === undefined ? reviews.every((review) => review.team !== null) : team !== null;
  const triage = useMutation(
    useTRPC().teamwork.triage.mutationOptions({
      onSuccess(answer) {
        toast(report(answer), answer.deadlines_kept || answer.closed ? "info" : "good");
        void refresh();
        onDone();
      },
    }),
  );

  function save(): void {
    const hours = DUE_HOURS[due];
    const dueAt = hours ? new Date(Date.now() + hours * HOUR_MS) : due === "at" ? new Date(time) : undefined;
    const cleared = {
      assigned_to: assignee === "none",
      due_at: due === "none",
      team: team === null,
      escalate_to: next === null,
    };
    triage.mutate({
      review_ids: reviews.map((review) => review.review_id),
      priority: PRIORITIES.find((known) => known === priority),
      assigned_to: assignee === "me" ? actor : assignee === "named" ? name.trim() : undefined,
      due_at: dueAt?.toISOString(),
      team: team?.trim(),
      reserved: hasTeam ? reserved : undefined,
      escalate_to: next?.trim(),
      clear: (Object.keys(cleared) as (keyof typeof cleared)[]).filter((field) => cleared[field]),
    });
  }

  const lacksDue = due === "none" || (due === "" && reviews.some(({ due_at }) => due_at === null));
  const isChanged = priority || assignee || due || [team, next, reserved].some((value) => value !== undefined);
  const isIncomplete =
    team?.trim() === "" ||
    next?.trim() === "" ||
    (assignee === "named" && !name.trim()) ||
    (due === "at" && Number.isNaN(Date.parse(time)));
  return (
    <FormDialog
      title={`Triage ${countOf(reviews.length, "review")}`}
      description="The queue is ordered by priority, then age."
      size="sm"
      onClose={onClose}
      submit="Save"
      sending={triage}
      disabled={isIncomplete || !isChanged}
      onSubmit={save}
    >
      <Select
        label="Priority"
        data-autofocus
        blank={UNCHANGED}
        options={PRIORITIES}
        labelOf={(one) => PRIORITY_LOOKS[one].label}
        value={priority}
        onValue={setPriority}
      />
      <TeamField label="Team" none="No team" value={team} onValue={setTeam} />
      {hasTeam && (
        <Checkbox
          label="Only the team's members may decide"
          checked={reserved ?? reviews.every((review) => review.reserved)}
          onValue={setReserved}
        />
      )}
      <Select label="Assignee" value={assignee} blank={UNCHANGED} onValue={setAssignee}>
        <option value="me">Me ({actor})</option>
        <option value="named">Someone else…</option>
        <option value="none">Nobody</option>
      </Select>
      {assignee === "named" && <TextInput label="Their name" value={name} onValue={setName} />}
      <Select label="Due" value={due} blank={UNCHANGED} onValue={setDue}>
        {Object.keys(DUE_HOURS).map((label) => (
          <option key={label}>{label}</option>
        ))}
        <option value="at">At a set time…</option>
        <option value="none">No due time</option>
      </Select>
      {due === "at" && <TextInput label="Local time" type="datetime-local" value={time} onValue={setTime} />}
      <TeamField label="Escalate to" none="No escalation" value={next} onValue={setNext} />
      {next && lacksDue && <p className="text-warn text-xs">A review is escalated only once it has a due time.</p>}
    </FormDialog>
  );
}

/** A name, null for none, or undefined to leave it. */
type TeamChoice = string | null | undefined;

interface TeamFieldProps {
  label: string;
  none: string;
  value: TeamChoice;
  onValue: (value: TeamChoice) => void;
}

function TeamField({ label, none, value, onValue }: TeamFieldProps): ReactNode {
  const known = useQuery(useTRPC().teams.list.queryOptions(undefined, { staleTime: 0 })).data?.items ?? [];
  const [chosen, setChosen] = useState("");
  function choose(option: string): void {
    setChosen(option);
    onValue(option === "" ? undefined : option === "none" ? null : option.slice("team:".length));
  }
  return (
    <>
      <Select label={label} value={chosen} blank={UNCHANGED} onValue={choose}>
        {known.map(({ name, set_up }) => (
          <option key={name} value={`team:${name}`}>
            {set_up ? name : `${name} (not set up)`}
          </option>
        ))}
        <option value="team:">Another team…</option>
        <option value="none">{none}</option>
      </Select>
      {chosen === "team:" && (
        <NameInput
          known={known.filter(({ set_up }) => set_up).map(({ name }) => name)}
          label="The team's name"
          maxLength={100}
          value={value ?? ""}
          onValue={onValue}
        />
      )}
    </>
  );
}
